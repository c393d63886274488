import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { jsonLines, uuidOf } from '../support/publisher-files.js';
import { QUICKEST, useServer } from '../support/unmorph.js';
import { getJson, wholeCard } from './synced.js';

const DATES = ['2021-01-01', '2022-01-01', '2023-01-01'];
const CASES = 120;
const FIELDS = `layout typeLine oracleText manaValue producedMana gameChanger edhrecRank legalities { format status }
  faces { oracleText } names { text locale } printedText(locale: "de") { faces { name text } }
  printings { collectorNumber locale releasedAt prices { usd } } printing { collectorNumber locale }`;

const maybe = <T>(...values: T[]) => fc.constantFrom(undefined, ...values);

/** Few values, so that rows often tie, contradict each other, or are one printing told twice. */
const row = fc.record({
  file: fc.nat(DATES.length - 1),
  number: fc.nat(3),
  german: maybe('Elch', 'Hirsch', 'Reh'),
  isReversible: fc.constantFrom(false, false, true),
  released_at: fc.constantFrom('2001-01-01', '2011-01-01'),
  oracle_text: fc.constantFrom('Trample', 'Reach'),
  legalities: maybe({}, { modern: 'legal' }, { modern: 'banned', legacy: 'legal' }),
  game_changer: maybe(true, false),
  edhrec_rank: maybe(1, 2),
  usd: fc.constantFrom('1.00', '2.00'),
});

/** Two orders of the same rows. */
const orders = fc
  .array(row, { minLength: 2, maxLength: 8 })
  .chain((rows) => fc.tuple(fc.constant(rows), fc.shuffledSubarray(rows, { minLength: rows.length })));

function objectOf(name: string, { file: _, number, german, isReversible, usd, ...facts }: any) {
  const printed = german && { printed_name: `${name} ${german}`, printed_text: facts.oracle_text };
  const card = wholeCard(name, {
    ...facts,
    ...printed,
    lang: german ? 'de' : 'en',
    collector_number: `${number}`,
    prices: { usd },
  });
  const face = { name, oracle_id: uuidOf(name), type_line: 'Creature', oracle_text: 'Flying', ...printed };
  const reversible = { layout: 'reversible_card', name: `${name} // ${name}`, oracle_id: undefined };
  return isReversible ? { ...card, ...reversible, card_faces: [face, face] } : card;
}

describe('the same rows in another order', () => {
  const [first, second] = [useServer(QUICKEST, 'empty'), useServer(QUICKEST, 'empty')];
  // Each case is a card of its own, so that all of them share a few imports.
  const cases = fc.sample(orders, { seed: 13, numRuns: CASES });
  const nameOf = (index: number) => `Elk ${index}`;

  async function importInto(server: typeof first, order: 0 | 1, files: number[]) {
    for (const file of files) {
      const rows = cases.flatMap((each, at) =>
        each[order].filter((one) => one.file === file).map((one) => objectOf(nameOf(at), one)),
      );
      await server().import(server().file('cards.jsonl', jsonLines(rows)), '--as-of', DATES[file]);
    }
  }

  async function cardIn(server: typeof first, name: string) {
    const { uri: _, ...object } = await getJson(server(), `/cards/${uuidOf(name)}`);
    return { name, object, ...(await server().query(`{ card(id: "${uuidOf(name)}") { ${FIELDS} } }`)).card };
  }

  test('give the same cards, printings and names', async () => {
    await importInto(first, 0, [0, 1, 2]);
    await importInto(second, 1, [2, 0, 1]);
    for (const at of cases.keys()) expect(await cardIn(second, nameOf(at))).toEqual(await cardIn(first, nameOf(at)));
  });
});
