import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { casesOf, expectNameCase } from '../support/cases.js';
import { touched } from '../support/publisher-files.js';
import { describeWithData, readJsonLines, sharedPath } from '../support/shared-data.js';
import { rulingsOf, SHEETS, sheetOf } from '../support/sheets.js';
import { filesIn, mtgjsonFiles, QUICKEST, Unmorph, useServer } from '../support/unmorph.js';

const SLOW = 900_000;
const COUNTS = '{ stats { cards rulings passages } coverage(locale: "ru") { translatedPassages translatedRulings } }';

/** The corpus spells one ruling with either kind of quotes, dashes and spaces. Any other difference must show. */
const PLAIN_MARKS = { '‘': "'", '’': "'", '“': '"', '”': '"', '–': '-', '—': '-', '−': '-' };
const plain = (text: string) =>
  Array.from(text.trim().split(/\s+/).join(' '), (mark) => PLAIN_MARKS[mark] ?? mark).join('');

const sheetRulings = (unmorph: Unmorph) => Promise.all(SHEETS.map(({ card }) => rulingsOf(unmorph, card, 'ru')));

/** Every card's English rulings, by oracle id. */
async function allRulings(unmorph: Unmorph, ids: string[]) {
  const found = {};
  for (let start = 0; start < ids.length; start += 100) {
    const fields = ids
      .slice(start, start + 100)
      .map((id, index) => `c${index}: card(id: "${id}") { id rulings { date text } }`);
    for (const card of Object.values<any>(await unmorph.query(`{ ${fields.join(' ')} }`)))
      found[card.id] = card.rulings.map(({ date, text }) => `${date} ${plain(text)}`).sort();
  }
  return found;
}

/** The same from the file: each date and text once, and no blank text. */
function corpusRulings() {
  const byCard: Record<string, string[]> = {};
  for (const { oracle_id, published_at, comment } of readJsonLines('data/scryfall/rulings.jsonl.gz'))
    if (comment.trim())
      byCard[oracle_id] = [...new Set(byCard[oracle_id]).add(`${published_at} ${plain(comment)}`)].sort();
  return byCard;
}

describeWithData('the real corpus', () => {
  describe('after the starter data', () => {
    const unmorph = useServer(QUICKEST, 'corpus');

    test('has every card and ruling once, and spreads the sheets to other cards', async () => {
      const { stats, coverage } = await unmorph().query(COUNTS);
      const texts = Object.values(corpusRulings()).flatMap((rulings) =>
        rulings.map((each) => each.replace(/^\S+ /, '')),
      );
      const cards = readJsonLines('data/scryfall/oracle-cards.jsonl.gz').length;
      expect(stats).toEqual({ cards, rulings: texts.length, passages: new Set(texts).size });

      // A ruling on any card is translated if a sheet's own card serves its text in Russian.
      const inRussian = (await sheetRulings(unmorph()))
        .flat()
        .filter(({ english, isFallback }) => english && !isFallback);
      const translated = new Set(inRussian.map(({ english }) => plain(english)));
      expect(coverage.translatedRulings).toBe(texts.filter((text) => translated.has(text)).length);
      expect(coverage.translatedRulings).toBeGreaterThan(inRussian.length);
      expect(unmorph().log).not.toContain('unmorph sync');
    });

    test('serves each Russian paragraph once, word for word, and all but one as a translation', async () => {
      const served = await sheetRulings(unmorph());
      const found = SHEETS.flatMap(({ paragraphs }, sheet) =>
        paragraphs.map(({ date, text, isRussian }) =>
          served[sheet].filter(
            (each) =>
              each.date === date && (isRussian ? each.text === text : plain(each.english ?? '') === plain(text)),
          ),
        ),
      );
      expect(found.map((matches) => matches.length)).toEqual(Array(65).fill(1));
      expect(found.flat().filter(({ english }) => english === null)).toMatchObject([
        { date: '2014-11-24', text: expect.stringContaining('В некоторых старых выпусках') },
      ]);
    });

    test('two typo fixes and a translation are three changes, and add no ruling', async () => {
      const before = await rulingsOf(unmorph(), 'Lightform', 'ru');
      const translation =
        'Если при разрешении способности в вашей библиотеке нет карт, «Форма» будет положена на кладбище её владельца.';
      const edited = sheetOf('Lightform')
        .content.replace('Поворот перманента', 'Переворот перманента')
        .replace('старых выпусках', 'прежних выпусках')
        .replace(/If you have no cards.*/, translation);
      const report = await unmorph().import(unmorph().file('lightform.ru.txt', edited));
      expect([report.paragraphs.changed, touched(report)]).toEqual([3, 3]);
      const after = await rulingsOf(unmorph(), 'Lightform', 'ru');
      expect(after.map(({ english }) => english)).toEqual(before.map(({ english }) => english));
      // The card has the linked passage under two dates.
      const changed = after.map(({ text }) => text).filter((text, index) => text !== before[index].text);
      expect([changed.length, new Set(changed).size]).toEqual([4, 3]);
      await unmorph().import(sheetOf('Lightform').path);
    });
  });

  describe("with MTGJSON's older files", () => {
    const unmorph = useServer(QUICKEST, 'everything');

    test(
      'has no old wording back, and nothing changes the second time',
      async () => {
        const samples = [
          ...filesIn(sharedPath('data/scryfall/samples/cards')),
          sharedPath('data/scryfall/samples/cards-array.json'),
        ];
        await unmorph().import(...samples, '--as-of', '2018-01-01');
        const expected = corpusRulings();
        expect(await allRulings(unmorph(), Object.keys(expected))).toEqual(expected);

        // The face-down sets, which come in several files of different years.
        const sets = mtgjsonFiles().filter((path) => /KTK|FRF|DSK/i.test(basename(path)));
        const { lastChange } = await (await unmorph().fetch('/readyz')).json();
        expect(touched(await unmorph().import(...SHEETS.map(({ path }) => path), ...sets, ...samples))).toBe(0);
        expect(await (await unmorph().fetch('/readyz')).json()).toMatchObject({ lastChange });
      },
      SLOW,
    );

    test('lets no faulty row outvote a foreign name', async () => {
      const { card } = await unmorph().query('{ card(name: "Plains") { name(locale: "es") } }');
      expect(card.name).toBe('Llanura');
      const list = readFileSync(sharedPath('faults/spanish-basics.txt'), 'utf8');
      const query = 'query ($list: String!) { deck(list: $list) { entries { card { name } } } }';
      const { entries } = (await unmorph().query(query, { list })).deck;
      expect(entries.map(({ card }) => card.name).join()).toBe(
        'Gravedigger,Stone Rain,Island,Plains,Swamp,Forest,Mountain',
      );
    });

    test('passes the name cases, with the names that the older files brought', async () => {
      for (const each of casesOf('names')) await expectNameCase(unmorph(), each);
    });
  });

  test(
    'corpus then sheets, one by one, gives what sheets then corpus gives',
    async () => {
      const [sheetsFirst, corpusFirst] = [
        await Unmorph.create(QUICKEST, 'corpus'),
        await Unmorph.create(QUICKEST, 'corpusAlone'),
      ];
      try {
        for (const { path } of SHEETS.toReversed()) await corpusFirst.import(path);
        const view = async (unmorph: Unmorph) => {
          await unmorph.serve();
          const others = ['Willbender', 'Cloudform', 'Dog Walker', 'Paranormal Analyst'].map((name) =>
            rulingsOf(unmorph, name, 'ru'),
          );
          return [await unmorph.query(COUNTS), await sheetRulings(unmorph), await Promise.all(others)];
        };
        expect(await view(corpusFirst)).toEqual(await view(sheetsFirst));
      } finally {
        await Promise.all([sheetsFirst.remove(), corpusFirst.remove()]);
      }
    },
    SLOW,
  );
});
