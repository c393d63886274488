// The corpus beside ten times its cards and rulings.
import assert from 'node:assert/strict';
import { withMoreCardsAndRulings } from '../larger-corpus.mjs';
import { CORPUS, inLab } from './lab.mjs';
import { fillCache, race, repliesTo } from './load.mjs';
import { atLeast, atMost, printGoals, printMachine, printTable, rateOf, short, whole } from './report.mjs';
import { Workloads } from './workloads.mjs';

async function install(lab, name, files) {
  const env = { ...(await lab.database(name)), UNMORPH_REQUEST_SECONDS: '300' };
  const imported = await lab.command(env, 'import', ...files);
  const kept = await lab.startSettled(env);
  const fresh = await lab.startSettled({ ...env, UNMORPH_REPLY_CACHE_MB: '0' });
  const workloads = new Workloads(files);
  for (const [at, reply] of (await repliesTo(kept, workloads.card())).entries()) {
    const { card } = JSON.parse(reply).data;
    assert.ok(card?.rulings.length > 0 && card.name === workloads.names[at], workloads.names[at]);
  }
  await fillCache(lab, kept, workloads.card());
  const { stats } = await kept.query('{ stats { cards rulings } }');
  return { imported, kept, fresh, workloads, stats };
}

await inLab(async (lab) => {
  printMachine();
  const sizes = [
    await install(lab, 'small', CORPUS),
    await install(lab, 'large', await withMoreCardsAndRulings(lab.folder, 10)),
  ];
  const [small, large] = sizes;
  const races = [
    ['Card with rulings', ({ kept, workloads }) => ({ server: kept, requests: workloads.card() })],
    ['The same, reply cache off', ({ fresh, workloads }) => ({ server: fresh, requests: workloads.card() })],
    ['Mistyped name', ({ kept, workloads }) => ({ server: kept, requests: (count) => workloads.typos(count) })],
  ];
  const rates = [];
  for (const [title, entrant] of races) rates.push([title, ...(await race(lab, sizes.map(entrant)))]);

  printTable(
    ['', ...sizes.map(({ stats }) => `${whole(stats.cards)} cards, ${whole(stats.rulings)} rulings`)],
    [
      ...rates.map(([title, ...results]) => [`${title}, requests a second`, ...results.map(rateOf)]),
      ['Import, s', ...sizes.map(({ imported }) => short(imported.seconds))],
      ['Import’s peak memory, MB', ...sizes.map(({ imported }) => whole(imported.peakMegabytes))],
      ['Start, s', ...sizes.map(({ kept }) => short(kept.startSeconds))],
      ['Server’s peak memory, MB', ...sizes.map(({ kept }) => whole(kept.peakMegabytes))],
    ],
  );
  printGoals([
    ...rates.map(([title, before, after]) => atLeast(`${title}, rate`, after.rate / before.rate, 0.7)),
    atMost('Import time', large.imported.seconds / small.imported.seconds, 12),
    atMost('Server’s memory', large.kept.peakMegabytes / small.kept.peakMegabytes, 12),
  ]);
});
