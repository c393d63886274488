// From starting the process until it answers, with all data: the first release beside this one.
import assert from 'node:assert/strict';
import { KIND_NAMES, KINDS, prepared, RELEASES } from './installations.mjs';
import { inLab } from './lab.mjs';
import { median, ROUNDS, timed } from './load.mjs';
import { atLeast, printGoals, printMachine, printTable, short } from './report.mjs';

const [kind] = KINDS;

async function start(lab, env) {
  const server = await lab.startUnmorph(env);
  const cpu = server.cpuMilliseconds / 1000;
  const lookUp = async () => assert.match(await server.text({ path: '/rulings?card=Blitzschlg' }), /Lightning Bolt/);
  const answered = server.startSeconds + (await timed(lookUp)) / 1000;
  const queried = answered + (await timed(() => server.query('{ stats { cards } }'))) / 1000;
  await server.stop();
  return { ready: server.startSeconds, answered, queried, cpu };
}

await inLab(async (lab) => {
  printMachine();
  const envs = [];
  for (const release of RELEASES) envs.push(await prepared(lab, { data: 'names', kind, release }));
  const runs = envs.map(() => []);
  for (let round = 0; round < ROUNDS; round += 1)
    for (const [at, env] of envs.entries()) runs[at].push(await start(lab, env));
  const medians = (key) => runs.map((each) => median(each.map((run) => run[key])));
  printTable(
    [`Seconds, ${KIND_NAMES[kind]}`, '0.1.0', 'Now'],
    [
      ['Until ready', ...medians('ready').map(short)],
      ['Until a mistyped German name is answered', ...medians('answered').map(short)],
      ['Until GraphQL answers too', ...medians('queried').map(short)],
      ['CPU until ready', ...medians('cpu').map(short)],
    ],
  );
  const [before, now] = medians('ready');
  printGoals([atLeast('Time to ready, times sooner', before / now, 1.5)]);
});
