// Bulk files as large as Scryfall's: the corpus's cards, in copies of one of its real objects.
import { createHash } from 'node:crypto';
import { createWriteStream, existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { readGzippedJsonLines } from '../test/support/json-lines.js';
import { serveFiles } from './serving/bulk-files.mjs';
import { CORPUS, SHARED } from './serving/lab.mjs';

export const REAL_PRINTINGS = 118_000;
const LANGUAGES = ['de', 'fr', 'it', 'es', 'pt', 'ja', 'ko', 'ru', 'zhs', 'zht'];
const TRANSLATIONS_OF_A_PRINTING = 4;
const PRINTINGS_IN_A_SET = 250;
const TAGS = 4600;
/** One printing in so many gets a new picture on the second day. */
const RESCANNED = 500;
const FACTS = `oracle_id name layout mana_cost cmc type_line oracle_text power toughness loyalty colors color_indicator
  color_identity keywords artist`.split(/\s+/);
const LOOKS =
  `highres_image image_status games reserved foil nonfoil finishes oversized promo reprint variation set_type
  digital rarity card_back_id artist_ids border_color frame full_art textless booster story_spotlight`.split(/\s+/);

const idOf = (seed) =>
  createHash('md5')
    .update(seed)
    .digest('hex')
    .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');

/** Other letters for each language, from its own script where it has one, so that no two texts are the same. */
function translated(text = '', language) {
  const shift = LANGUAGES.indexOf(language) + 1;
  const first = { ru: 0x430, ja: 0x3041, ko: 0xac00, zhs: 0x4e00, zht: 0x5e00 }[language] ?? 0x61;
  const codes = new Uint16Array(text.length).map((_, at) => text.charCodeAt(at));
  return Buffer.from(
    codes.map((code) => (code >= 0x61 && code <= 0x7a ? first + ((code + shift) % 26) : code)).buffer,
  ).toString('utf16le');
}

/** The fields as JSON, without the braces. Rows are joined from such parts, which is many times quicker than objects. */
const part = (fields) => JSON.stringify(fields).slice(1, -1);

function* printings({ share, day, inEveryLanguage }) {
  const corpus = readGzippedJsonLines(CORPUS[0]);
  const cards = corpus.slice(0, Math.round(corpus.length * share));
  const sample = JSON.parse(readFileSync(`${SHARED}/data/scryfall/samples/cards/normal.en.fury-sliver.json`, 'utf8'));
  const fieldsWhere = (test) => part(Object.fromEntries(Object.entries(sample).filter(([key]) => test(key))));
  const links = fieldsWhere((key) => /uris?$/.test(key));
  const looks = fieldsWhere((key) => LOOKS.includes(key));
  const nowhere = Object.fromEntries(Object.keys(sample.legalities).map((format) => [format, 'not_legal']));
  const noPrices = part({ prices: Object.fromEntries(Object.keys(sample.prices).map((currency) => [currency, null])) });
  for (let at = 0; at < REAL_PRINTINGS * share; at += 1) {
    const card = cards[at % cards.length];
    const set = Math.floor(at / PRINTINGS_IN_A_SET);
    const aroundId = links
      .replaceAll(sample.oracle_id, card.oracle_id)
      .replace(/fury.{1,3}?sliver/gi, encodeURIComponent(card.name))
      .replace(/\?\d{10}/g, `?${1_700_000_000 + (at % RESCANNED === 0 ? day : 0)}`)
      .split(sample.id);
    const inEvery = part({
      ...Object.fromEntries(FACTS.map((field) => [field, card[field]])),
      ...{ set: `s${set}`, set_id: idOf(`set ${set}`), set_name: `Set ${set}`, collector_number: `${at % 1000}` },
      released_at: `${1994 + (set % 32)}-0${1 + (set % 9)}-15`,
      legalities: { ...nowhere, ...card.legalities },
      illustration_id: idOf(`art ${at}`),
      flavor_text: cards[(at * 7) % cards.length].oracle_text?.slice(0, 200),
      edhrec_rank: (at % cards.length) + day,
    });
    const row = (lang, number, own) => {
      const id = idOf(`${at}/${lang}`);
      const start = `"object":"card","id":"${id}","multiverse_ids":[${at * 10 + number}],"lang":"${lang}"`;
      return `{${start},${aroundId.join(id)},${inEvery},${looks},${own}}`;
    };
    const prices = { ...sample.prices, usd: `${at % 50}.0${day}`, eur: `${at % 40}.${day}0` };
    yield row('en', 0, part({ mtgo_id: at, tcgplayer_id: at, cardmarket_id: at, card_faces: card.card_faces, prices }));
    for (let index = 1; inEveryLanguage && index <= TRANSLATIONS_OF_A_PRINTING; index += 1) {
      const lang = LANGUAGES[(set + index) % LANGUAGES.length];
      const printed = (face) => ({
        printed_name: translated(face.name, lang),
        printed_type_line: translated(face.type_line, lang),
        printed_text: translated(face.oracle_text, lang),
      });
      const card_faces = card.card_faces?.map((face) => ({ ...face, ...printed(face) }));
      yield row(lang, index, `${part(card_faces ? { card_faces } : printed(card))},${noPrices}`);
    }
  }
}

function* ofCards({ share }, type) {
  const corpus = readGzippedJsonLines(CORPUS[0]);
  const ids = corpus.slice(0, Math.round(corpus.length * share)).map((card) => card.oracle_id);
  const known = new Set(ids);
  if (type === 'rulings') yield* readGzippedJsonLines(CORPUS[1]).filter((ruling) => known.has(ruling.oracle_id));
  for (let tag = 0; type === 'oracle_tags' && tag < TAGS * share; tag += 1) {
    const taggings = Array.from({ length: 50 }, (_, at) => ({ oracle_id: ids[(tag * 53 + at * 97) % ids.length] }));
    yield { object: 'tag', type: 'oracle', id: idOf(`tag ${tag}`), slug: `tag-${tag}`, taggings };
  }
}

async function saved(path, rows) {
  function* lines() {
    let text = '';
    for (const row of rows) {
      text += `${typeof row === 'string' ? row : JSON.stringify(row)}\n`;
      if (text.length < 2 ** 18) continue;
      yield text;
      text = '';
    }
    yield text;
  }
  if (existsSync(path)) return path;
  await pipeline(lines, createGzip({ level: 1 }), createWriteStream(`${path}.part`));
  renameSync(`${path}.part`, path);
  return path;
}

/** `share` is of the real size. Returns the mock's address. */
export async function serveDay(folder, { share, day }) {
  const files = {};
  for (const [type, rows, dayOfFile] of [
    ['default_cards', printings({ share, day }), day],
    // Its English rows, which have the prices, are passed over, so one file does for both days.
    ['all_cards', printings({ share, day: 1, inEveryLanguage: true }), 1],
    ['rulings', ofCards({ share }, 'rulings'), 1],
    ['oracle_tags', ofCards({ share }, 'oracle_tags'), 1],
  ])
    files[type] = await saved(join(folder, `${type}-${share}-${dayOfFile}.jsonl.gz`), rows);
  return serveFiles(files, day);
}
