// A team's work with the whole corpus translated, over HTTP, on the embedded database.
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { madeUpRussian } from './serving/installations.mjs';
import { CORPUS, inLab } from './serving/lab.mjs';
import { timed } from './serving/load.mjs';
import { atMost, printGoals, printMachine, printTable, short } from './serving/report.mjs';

const SAMPLES = 500;
const SUGGESTIONS = 'query ($id: ID!) { passage(id: $id) { suggestions(locale: "ru") { text score nameSwapped } } }';
const QUEUE = '{ translationQueue(locale: "ru") { totalCount nodes { passage { english } translation { text } } } }';
const SAVE = 'mutation ($input: SaveTranslationInput!) { saveTranslation(input: $input) { __typename } }';

async function measure(what, items, work) {
  const times = [];
  for (const item of items) times.push(await timed(() => work(item)));
  const at = (share) => times.toSorted((a, b) => a - b)[Math.floor(times.length * share)];
  return { what, median: at(0.5), slow: at(0.95), first: times[0] };
}

async function translateEverything(lab, env, server, token) {
  const headers = { authorization: `Bearer ${token}` };
  const exported = await server.text({ path: '/translations/export?locale=ru&format=csv', headers });
  const translated = parse(exported, { bom: true, columns: true })
    .filter(({ translation }) => !translation)
    .map((row) => ({ ...row, translation: madeUpRussian(row.english) }));
  const file = lab.file('rulings.ru.csv', stringify(translated, { header: true }));
  const { result, seconds } = await lab.command(env, 'import', file, '--approve');
  console.log(`${result.approvedTranslations} translations imported in ${short(seconds)} s.`);
  return translated;
}

await inLab(async (lab) => {
  printMachine();
  const env = lab.embedded('team');
  await lab.command(env, 'import', ...CORPUS);
  const server = await lab.startSettled(env);
  const { token } = (await lab.command(env, 'token', 'create', '--name', 'bench', '--role', 'reviewer')).result;
  const translated = await translateEverything(lab, env, server, token);

  // Ids are hashes, so the first ones are a fair sample.
  const sample = translated.toSorted((a, b) => (a.id < b.id ? -1 : 1)).slice(0, SAMPLES);
  let answered = 0;
  const suggestions = await measure('Suggestions for a passage', sample, async ({ id }) => {
    answered += Number((await server.query(SUGGESTIONS, { id }, token)).passage.suggestions.length > 0);
  });
  const queue = await measure('A page of the queue', Array(20).fill(), () => server.query(QUEUE, {}, token));
  const saves = await measure('Save and approve', sample.slice(0, 100), ({ id, translation }) => {
    const input = { passageId: id, locale: 'ru', text: `${translation} Ещё.`, baseVersion: 1, approve: true };
    return server.query(SAVE, { input }, token);
  });

  console.log(`${answered} of ${SAMPLES} passages have a suggestion.`);
  printTable(
    ['', 'Median, ms', '95th percentile', 'The first'],
    [suggestions, queue, saves].map(({ what, median, slow, first }) => [what, ...[median, slow, first].map(short)]),
  );
  printGoals([atMost('Suggestions, median, ms', suggestions.median, 50)]);
});
