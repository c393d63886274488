// Files in Scryfall's format with several times the corpus's rows.
import { createHash } from 'node:crypto';
import { createWriteStream, existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { readGzippedJsonLines } from '../test/support/json-lines.js';
import { seededRandom } from './names-data.mjs';
import { CORPUS, SHARED } from './serving/lab.mjs';

const newId = (id, round) =>
  createHash('md5')
    .update(`${id}${round}`)
    .digest('hex')
    .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');

const reprint = (card, round) => ({ ...card, id: newId(card.id, round), set: `${card.set}${round}` });

/** The rows as they are, then varied, round after round. That scatters a card's printings as Scryfall's files do. */
async function multiply(path, rows, times, vary) {
  function* lines() {
    for (let round = 0; round < times; round += 1)
      for (const row of rows) yield `${JSON.stringify(round === 0 ? row : vary(row, round))}\n`;
  }
  await pipeline(lines, createGzip({ level: 1 }), createWriteStream(path));
  return path;
}

export function withMorePrintings(folder, times) {
  return multiply(join(folder, `printings-${times}.jsonl.gz`), readGzippedJsonLines(CORPUS[0]), times, reprint);
}

export const PRICED_PRINTINGS = Math.round(118_000 * Number(process.env.BENCH_SHARE ?? 1));

/** As many rows as Scryfall's default cards, as long as its own. Prices differ by the day, and so do popularity ranks. */
export async function pricedPrintings(folder, day) {
  const path = join(folder, `priced-${PRICED_PRINTINGS}-${day}.jsonl.gz`);
  if (existsSync(path)) return path;
  const cards = readGzippedJsonLines(CORPUS[0]);
  const [sample] = JSON.parse(readFileSync(`${SHARED}/data/scryfall/samples/cards-array.json`, 'utf8'));
  const isFiller = ([key]) => /uris?$|^(?:frame|finishes|border_color|flavor_text|released_at|set_type)$/.test(key);
  const filler = JSON.stringify(Object.fromEntries(Object.entries(sample).filter(isFiller)));
  function* rows() {
    for (let at = 0; at < PRICED_PRINTINGS; at += 1) {
      const [index, round] = [at % cards.length, Math.floor(at / cards.length)];
      const card = round === 0 ? cards[index] : reprint(cards[index], round);
      const prices = { ...sample.prices, usd: `${at % 50}.0${day}`, eur: `${at % 40}.${day}0` };
      yield { ...JSON.parse(filler.replaceAll(sample.id, card.id)), ...card, edhrec_rank: index + day, prices };
    }
  }
  renameSync(await multiply(`${path}.part`, rows(), 1), path);
  return path;
}

/** New names join the halves of two real ones, and new rulings have new texts, so that nothing is shared for free. */
export async function withMoreCardsAndRulings(folder, times) {
  const [cards, rulings] = CORPUS.map(readGzippedJsonLines);
  const random = seededRandom(1);
  const singles = cards.filter(({ name }) => !name.includes('/'));
  const cross = (name) => {
    const other = singles[random(singles.length)].name;
    return name.slice(0, name.length >> 1) + other.slice(other.length >> 1);
  };
  const newCard = ({ multiverse_ids: _, mtgo_id: _mtgo, mtgo_foil_id: _foil, ...card }, round) => {
    const faces = card.card_faces?.map((face) => ({ ...face, name: cross(face.name) }));
    const name = faces?.map((face) => face.name).join(' // ') ?? cross(card.name);
    return { ...reprint(card, round), oracle_id: newId(card.oracle_id, round), name, card_faces: faces };
  };
  const newRuling = (ruling, round) => ({
    ...ruling,
    oracle_id: newId(ruling.oracle_id, round),
    comment: ruling.comment.trim() && `${ruling.comment} ${round}`,
  });
  return [
    await multiply(join(folder, 'cards.jsonl.gz'), cards, times, newCard),
    await multiply(join(folder, 'rulings.jsonl.gz'), rulings, times, newRuling),
  ];
}
