import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { beforeAll, expect, test } from '@jest/globals';
import { paragraphLanguage } from '../../src/documents/linking/detect-english.js';
import { linkParagraphs } from '../../src/documents/linking/link.js';
import { describeWithData, readJsonLines, sharedPath } from '../support/shared-data.js';

const report = (line: string) => process.env.UNMORPH_TEST_FIGURES && process.stdout.write(`${line}\n`);

// Model-labelled: for each Russian paragraph, its original's place among the card's rulings in the corpus.
const originals = {
  'Abhorrent Oculus': [8, 16, 15, 14, 13, 12, 11, 10, 9, 0, 7, 6, 5, 4, 3, 2, 1],
  'Efreet Weaponmaster': [2, 3, 4],
  'Formless Nurturing': [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
  'Fugitive Codebreaker': [0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12],
  Lightform: [20, 21, 25, 27, 0, 2, 7, undefined, 14],
};

describeWithData('with the corpus', () => {
  let cards, corpus;
  beforeAll(() => {
    cards = readJsonLines('data/scryfall/oracle-cards.jsonl.gz');
    corpus = readJsonLines('data/scryfall/rulings.jsonl.gz');
  });

  test.each(Object.entries(originals))('%s links to its originals, and to nothing without them', (name, places) => {
    const file = new URL(`../../starter/sheets/${name.toLowerCase().replace(' ', '-')}.ru.txt`, import.meta.url);
    const paragraphs = [...readFileSync(file, 'utf8').matchAll(/^(\d\d)\/(\d\d)\/(\d{4})\s+(.+)/gm)]
      .map(([, day, month, year, text], at) => ({ key: `${at}`, date: `${year}-${month}-${day}`, text: text! }))
      .filter(({ text }) => paragraphLanguage(text, 'ru') === 'ru');
    const id = cards.find((card) => card.name === name).oracle_id;
    const rulings = corpus
      .filter((row) => row.oracle_id === id)
      .map((row, at) => ({ key: `${at}`, date: row.published_at, text: row.comment, knownTranslations: [] }));
    const links = linkParagraphs({ locale: 'ru', paragraphs, rulings });
    expect(paragraphs.map(({ key }) => links.get(key))).toEqual(places.map((place) => place?.toString()));
    for (const paragraph of paragraphs) {
      const others = rulings.filter(({ key }) => key !== links.get(paragraph.key));
      expect(linkParagraphs({ locale: 'ru', paragraphs: [paragraph], rulings: others }).size).toBe(0);
    }
  });

  test('rulings read as English', () => {
    const texts = [...new Set<string>(corpus.map((row) => row.comment.trim()))].filter(Boolean);
    const missed = texts.filter((text) => paragraphLanguage(text, 'de') !== 'en');
    report(`not English: ${missed.length} of ${texts.length} ${JSON.stringify(missed)}`);
    expect(missed.length).toBeLessThan(10);
  });
});

describeWithData('with printed card text as sheets of ten paragraphs', () => {
  let cards;
  beforeAll(() => {
    cards = ['KTK', 'DOM', 'ELD'].flatMap(
      (set) => JSON.parse(gunzipSync(readFileSync(sharedPath(`data/mtgjson/${set}.json.gz`))).toString()).data.cards,
    );
    cards = [
      ...new Map(
        cards.filter((card) => card.layout === 'normal' && card.text?.length > 80).map((card) => [card.name, card]),
      ).values(),
    ];
  });

  test.each(
    Object.entries({
      de: 'German',
      es: 'Spanish',
      fr: 'French',
      it: 'Italian',
      pt: 'Portuguese (Brazil)',
      ru: 'Russian',
      ja: 'Japanese',
      ko: 'Korean',
      'zh-Hans': 'Chinese Simplified',
      'zh-Hant': 'Chinese Traditional',
    }),
  )('%s', (locale, language) => {
    const texts = cards
      .map((card) => ({
        key: card.name,
        date: '',
        english: card.originalText ?? card.text,
        text: card.foreignData.find((entry) => entry.language === language)?.text,
      }))
      .filter(({ text }) => text);
    const count = { all: texts.length, right: 0, wrong: 0, orphanLinked: 0, english: 0 };
    for (let at = 0; at < texts.length; at += 10) {
      const paragraphs = texts.slice(at, at + 10);
      const rulings = paragraphs.map((item) => ({ ...item, text: item.english, knownTranslations: [] }));
      for (const [from, to] of linkParagraphs({ locale, paragraphs, rulings }))
        count[from === to ? 'right' : 'wrong']++;
      for (const paragraph of paragraphs) {
        count.orphanLinked += linkParagraphs({
          locale,
          paragraphs: [paragraph],
          rulings: rulings.filter(({ key }) => key !== paragraph.key),
        }).size;
        if (paragraphLanguage(paragraph.text, locale) === 'en') count.english++;
      }
    }
    report(`${locale} ${JSON.stringify(count)}`);
    expect(count.right / count.all).toBeGreaterThan(0.7);
    expect(count.wrong).toBe(0);
    expect(count.orphanLinked / count.all).toBeLessThan(0.02);
    expect(count.english / count.all).toBeLessThan(0.01);
  });
});
