// Made-up cards in the publishers' shapes.
import { createHash } from 'node:crypto';

export function uuidOf(seed: string) {
  return createHash('md5')
    .update(seed)
    .digest('hex')
    .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

export function scryfallCard(name: string, fields: object = {}) {
  return {
    object: 'card',
    id: uuidOf(`printing of ${name}`),
    oracle_id: uuidOf(name),
    name,
    lang: 'en',
    layout: 'normal',
    mana_cost: '{1}{G}',
    cmc: 2,
    type_line: 'Creature — Elk',
    oracle_text: 'Trample',
    power: '2',
    toughness: '2',
    colors: ['G'],
    set: 'tst',
    collector_number: '1',
    ...fields,
  };
}

export function scryfallRuling(card: string, comment: string, date = '2020-01-01') {
  return { object: 'ruling', oracle_id: uuidOf(card), source: 'wotc', published_at: date, comment };
}

export function mtgjsonCard(name: string, rulings: string[], fields: object = {}) {
  return {
    name,
    uuid: uuidOf(`MTGJSON's ${name}`),
    identifiers: { scryfallId: uuidOf(`printing of ${name}`), scryfallOracleId: uuidOf(name) },
    layout: 'normal',
    manaCost: '{1}{G}',
    manaValue: 2,
    type: 'Creature — Elk',
    text: 'Trample',
    power: '2',
    toughness: '2',
    colors: ['G'],
    setCode: 'TST',
    number: '1',
    rulings: rulings.map((text) => ({ date: '2020-01-01', text })),
    ...fields,
  };
}

export const mtgjsonSet = (date: string, cards: object[]) =>
  JSON.stringify({ meta: { date, version: '5.2.2' }, data: { code: 'TST', name: 'Test Set', cards } });

export const jsonLines = (rows: object[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

const numbered = (count: number, name: string) => Array.from({ length: count }, (_, index) => `${name} ${index}`);

/** A file of this many cards. */
export const elks = (count: number, name = 'Elk') => jsonLines(numbered(count, name).map((each) => scryfallCard(each)));

/** A file of one ruling for each of them. */
export const elkRulings = (count: number, name = 'Elk') =>
  jsonLines(numbered(count, name).map((each) => scryfallRuling(each, `${each} is green.`)));

/** How many things an import's report says that it touched. */
export function touched(report: any) {
  const sections = ['cards', 'printings', 'names', 'printedTexts', 'rulings', 'paragraphs'].map((name) => report[name]);
  return sections.reduce(
    (sum, { added, changed, withdrawn = 0, removed = 0 }) => sum + added + changed + withdrawn + removed,
    0,
  );
}
