import { describe, expect, test } from '@jest/globals';
import { paragraphLanguage } from '../../src/documents/linking/detect-english.js';
import { linkParagraphs, translationScore } from '../../src/documents/linking/link.js';
import { matchEdits, matchRewordings } from '../../src/documents/linking/rewording.js';
import { english, translations } from './translations.js';

const date = '2020-01-01';
const dated = (texts: string[], on = date) => texts.map((text, at) => ({ key: `${at}`, date: on, text }));
const rulings = dated(english).map((ruling) => ({ ...ruling, knownTranslations: [] as string[] }));
const pairs = (map: Map<string, string>) => [...map].map((pair) => pair.join('>')).sort();
const link = (locale, paragraphs, among = rulings) => pairs(linkParagraphs({ locale, paragraphs, rulings: among }));
const all = ['0>0', '1>1', '2>2', '3>3'];

describe.each(Object.entries(translations))('a sheet in %s', (locale, texts) => {
  test('tells translations from English', () => {
    for (const text of english) expect(paragraphLanguage(text, locale)).toBe('en');
    for (const text of texts) {
      expect(paragraphLanguage(`${text} (${english[0]})`, locale)).toBe(locale);
      expect(paragraphLanguage(`Sword of the Meek: ${text}`, locale)).toBe(locale);
    }
  });
  test('links in any order', () => expect(link(locale, dated(texts).reverse())).toEqual(all));
  test('leaves a paragraph whose original is missing', () => {
    for (const paragraph of dated(texts)) {
      expect(
        link(
          locale,
          [paragraph],
          rulings.filter(({ key }) => key !== paragraph.key),
        ),
      ).toEqual([]);
    }
  });
  test('follows typo fixes and new dates, but not another paragraph', () => {
    const edited = dated(
      texts.map((text) => text.slice(0, 9) + text.slice(10)),
      '2021-01-01',
    );
    expect(pairs(matchEdits(dated(texts), edited))).toEqual(all);
    expect(pairs(matchEdits(dated(texts.slice(0, 2)), dated(texts.slice(2))))).toEqual([]);
  });
});

describe('other evidence', () => {
  const [first = '', , , last = ''] = translations.de!;
  const loose = 'Żeton dostaje tylko to, co wydrukowano.';
  test('another date counts only when the card has no ruling on this one', () => {
    const paragraphs = dated([first], '2021-01-01');
    expect(link('de', paragraphs)).toEqual(['0>0']);
    expect(link('de', paragraphs, [rulings[0]!, { ...rulings[1]!, date: '2021-01-01' }])).toEqual([]);
  });
  test('a known translation decides in any language', () => {
    expect(link('pl', dated([loose]))).toEqual([]);
    expect(link('pl', dated([loose]), [rulings[0]!, { ...rulings[1]!, knownTranslations: [loose] }])).toEqual(['0>1']);
  });
  test('a paragraph links to the English that it replaced, unless it says something else', () => {
    expect(link('pl', [{ key: 'p', date, text: loose, replaces: '1' }])).toEqual(['p>1']);
    expect(link('de', [{ key: 'p', date, text: 'Nur das Gedruckte zählt.', replaces: '1' }])).toEqual(['p>1']);
    expect(link('de', [{ key: 'p', date, text: last, replaces: '1' }])).toEqual(['p>3']);
  });
  test('junk, another number and a toss-up all wait', () => {
    expect(link('de', dated(['Bitte bis Freitag prüfen.', '???', last.replace('2', '5')]))).toEqual([]);
    const twin = { ...rulings[0]!, key: 'twin', text: english[0]!.replace('when', 'as') };
    expect(link('de', dated([first]), [...rulings, twin])).toEqual([]);
  });
  test('a full translation outscores a cut one', () => {
    expect(translationScore(english[0]!, first, 'de')).toBeGreaterThan(
      translationScore(english[0]!, first.slice(0, 70), 'de'),
    );
  });
  test('a paragraph written afresh is an edit', () => {
    const afresh = 'Каждый противник потеряет 2 жизни, даже если существо погибло в бою: способность сработает.';
    expect(pairs(matchEdits(dated(translations.ru!), dated([afresh])))).toEqual(['3>0']);
  });
});

describe('rewordings', () => {
  const [text = ''] = english;
  test.each([
    ['a new date', text],
    ['new words', text.replace('when the spell tries', 'as this spell begins')],
    ['more sentences', `${text} ${english[1]} ${english[2]} ${english[3]}`],
  ])('follows %s', (_, reworded) => {
    expect(pairs(matchRewordings(dated([text]), dated([english[2]!, reworded], '2021-01-01')))).toEqual(['0>1']);
  });
  test('leaves another ruling, and a toss-up', () => {
    expect(matchRewordings(dated([text]), dated(english.slice(1))).size).toBe(0);
    expect(matchRewordings(dated([text]), dated([`${text} Ever.`, `${text} Sorry.`])).size).toBe(0);
  });
});
