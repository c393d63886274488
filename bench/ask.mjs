// How often `ask` has an answer among its first three, and how long it takes, over HTTP with the reply cache off.
import { ASK, placeOfAnswer, questionSets } from '../test/support/questions.js';
import { KINDS, prepared } from './serving/installations.mjs';
import { inLab } from './serving/lab.mjs';
import { timed } from './serving/load.mjs';
import { atLeast, atMost, printGoals, printMachine, printTable, short } from './serving/report.mjs';

const TITLES = {
  given: 'questions.json',
  tuning: 'more-questions.json',
  heldOut: 'held-out-questions.json',
};

await inLab(async (lab) => {
  printMachine();
  const env = await prepared(lab, { data: 'notes', kind: KINDS[0] });
  const server = await lab.startSettled({ ...env, UNMORPH_REPLY_CACHE_MB: '0' });
  const ask = async ({ question, locale }) => (await server.query(ASK, { question, locale })).ask.answers;
  const firstMilliseconds = await timed(() => ask({ question: 'how does morph work' }));

  const sets = questionSets();
  const scores = {};
  for (const [name, cases] of Object.entries(sets)) {
    const places = [];
    for (const each of cases) {
      places.push(placeOfAnswer(each, await ask(each)));
      // Whoever reads a held-out miss can no longer help tuning for it.
      if (places.at(-1) < 0 && name !== 'heldOut') console.log(`Missed: ${each.question}`);
    }
    const percent = (isCounted) => (100 * places.filter(isCounted).length) / cases.length;
    scores[name] = {
      count: cases.length,
      first: percent((place) => place === 0),
      inThree: percent((place) => place >= 0),
    };
  }

  const times = [];
  const cpuBefore = server.cpuMilliseconds;

  for (const each of Object.values(sets).flat()) times.push(await timed(() => ask(each)));
  const cpu = (server.cpuMilliseconds - cpuBefore) / times.length;
  const at = (share) => times.toSorted((a, b) => a - b)[Math.floor(times.length * share)];

  printTable(
    ['Questions', 'Count', 'Answer first, %', 'Among three, %'],
    Object.entries(scores).map(([name, { count, first, inThree }]) => [
      TITLES[name],
      count,
      short(first),
      short(inThree),
    ]),
  );
  printTable(
    ['Median, ms', '95th percentile', 'CPU, mean', 'The first question'],
    [[at(0.5), at(0.95), cpu, firstMilliseconds].map(short)],
  );
  printGoals([
    atLeast('questions.json, %', scores.given.inThree, 80),
    atLeast('Held out, %', scores.heldOut.inThree, 75),
    atMost('Median, ms', at(0.5), 10),
  ]);
});
