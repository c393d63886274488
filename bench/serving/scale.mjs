// The corpus beside ten times its cards and rulings.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { seededRandom } from '../names-data.mjs';
import { CORPUS, inLab } from './lab.mjs';
import { race, repliesTo } from './load.mjs';
import { atLeast, atMost, printGoals, printMachine, printTable, rateOf, short, whole } from './report.mjs';
import { readJsonLines, Workloads } from './workloads.mjs';

const TIMES = 10;

const newId = (id, round) =>
  createHash('md5')
    .update(`${id}${round}`)
    .digest('hex')
    .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');

async function multiply(lab, name, rows, vary) {
  function* lines() {
    for (let round = 0; round < TIMES; round += 1)
      for (const row of rows) yield `${JSON.stringify(round === 0 ? row : vary(row, round))}\n`;
  }
  const path = lab.file(name, '');
  await pipeline(lines, createGzip({ level: 1 }), createWriteStream(path));
  return path;
}

/** New names join the halves of two real ones, and new rulings have new texts, so that nothing is shared for free. */
async function largerCorpus(lab) {
  const [cards, rulings] = CORPUS.map(readJsonLines);
  const random = seededRandom(1);
  const singles = cards.filter(({ name }) => !name.includes('/'));
  const cross = (name) => {
    const other = singles[random(singles.length)].name;
    return name.slice(0, name.length >> 1) + other.slice(other.length >> 1);
  };
  const newCard = ({ multiverse_ids: _, mtgo_id: _mtgo, mtgo_foil_id: _foil, ...card }, round) => {
    const faces = card.card_faces?.map((face) => ({ ...face, name: cross(face.name) }));
    const name = faces?.map((face) => face.name).join(' // ') ?? cross(card.name);
    const ids = { id: newId(card.id, round), oracle_id: newId(card.oracle_id, round), set: `${card.set}${round}` };
    return { ...card, ...ids, name, card_faces: faces };
  };
  const newRuling = (ruling, round) => ({
    ...ruling,
    oracle_id: newId(ruling.oracle_id, round),
    comment: ruling.comment.trim() && `${ruling.comment} ${round}`,
  });
  return [await multiply(lab, 'cards.gz', cards, newCard), await multiply(lab, 'rulings.gz', rulings, newRuling)];
}

async function install(lab, name, files) {
  const env = await lab.database(name);
  const imported = await lab.command(env, 'import', ...files);
  const kept = await lab.startUnmorph(env);
  const fresh = await lab.startUnmorph({ ...env, UNMORPH_REPLY_CACHE_MB: '0' });
  const workloads = new Workloads(files);
  for (const [at, reply] of (await repliesTo(kept, workloads.card())).entries()) {
    const { card } = JSON.parse(reply).data;
    assert.ok(card?.rulings.length > 0 && card.name === workloads.names[at], workloads.names[at]);
  }
  const { stats } = await kept.query('{ stats { cards rulings } }');
  return { imported, kept, fresh, workloads, stats };
}

await inLab(async (lab) => {
  printMachine();
  const sizes = [await install(lab, 'small', CORPUS), await install(lab, 'large', await largerCorpus(lab))];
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
