// Two days of `sync` at Scryfall's size, in every language, on the embedded database: npm run bench -- sync
// BENCH_SHARE=0.1 runs a tenth of it.
import assert from 'node:assert/strict';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { serveDay } from './made-up-scryfall.mjs';
import { heapCeiling, inLab } from './serving/lab.mjs';
import { atMost, printGoals, printMachine, printTable, short, whole } from './serving/report.mjs';

const share = Number(process.env.BENCH_SHARE ?? 1);

function megabytesIn(folder) {
  const sizes = readdirSync(folder, { recursive: true }).map((name) => statSync(join(folder, name)).size);
  return sizes.reduce((sum, size) => sum + size) / 2 ** 20;
}

await inLab(async (lab) => {
  printMachine();
  const env = { ...lab.embedded('data'), ...heapCeiling(512) };
  await lab.command(env, 'rulings', 'Lightform');
  const days = [];
  for (const day of [1, 2]) {
    const run = await lab.command(env, 'sync', '--from', await serveDay(lab.kept, { share, day }));
    days.push({ ...run, disk: megabytesIn(env.UNMORPH_DATA) });
    console.log(`Day ${day}: ${short(run.cpuSeconds)} s of CPU, ${whole(run.peakMegabytes)} MB`);
  }
  const [first, second] = days;
  const { printings, foreignPrintings } = first.result;
  assert.equal(second.result.printings.changed, printings.added);

  const server = await lab.startUnmorph({ ...env, ...heapCeiling(1024) });
  await server.untilIdle();
  assert.match(await server.text({ path: '/cards/s0/1' }), /"usd":"1\.02"/);
  assert.match(await server.text({ path: '/cards/s0/1/fr' }), /"printed_name"/);

  const rows = days.map(({ seconds, cpuSeconds, peakMegabytes, disk }, at) => [
    `Day ${at + 1}`,
    ...[seconds, cpuSeconds, peakMegabytes, disk].map(short),
  ]);
  const size = `${whole(printings.added)} printings, and ${whole(foreignPrintings.added)} in other languages`;
  printTable([size, 'Time, s', 'CPU, s', 'Peak memory, MB', 'Data folder, MB'], rows);
  console.log(`\nA server with all of it loaded has held at most ${whole(server.peakMegabytes)} MB.`);
  printGoals([
    atMost('Peak memory of a sync, MB', Math.max(first.peakMegabytes, second.peakMegabytes), 1024),
    atMost("The second day's CPU time, as a share of the first's", second.cpuSeconds / first.cpuSeconds, 0.333),
  ]);
});
