import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { decodeText } from '../../src/formats/open/text.js';
import { MAX_SHEET_BYTES, makeSheet, parseSheet, sheetFileHints } from '../../src/formats/sheet.js';
import { encode } from './files.js';

const starter = new URL('../../starter/sheets/', import.meta.url);
const sheets = readdirSync(starter).map((name) => readFileSync(new URL(name, starter), 'utf8'));
const DATE = /^(\d\d)\/(\d\d)\/(\d{4})$/gm;
const wrap = (text: string, width: number) =>
  text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, 'g'), '$1\n');
const texts = (text: string) => parseSheet(text).paragraphs.map((paragraph) => paragraph.text);

test('the starter sheets have 65 paragraphs, and are written back as they are', () => {
  expect(sheets.flatMap(texts)).toHaveLength(65);
  for (const text of sheets) expect(makeSheet(parseSheet(text))).toBe(`${text}\n`);
});

test('gives dates and lines', () => {
  expect(parseSheet('\nTitle\n\n01/02/2024\n\nOne\ntwo.\n\nThree.\n2014-11-24\nFour.\n')).toEqual({
    title: 'Title',
    titleLine: 2,
    paragraphs: [
      { date: '2024-02-01', text: 'One two.', line: 6 },
      { date: '2024-02-01', text: 'Three.', line: 9 },
      { date: '2014-11-24', text: 'Four.', line: 11 },
    ],
  });
});

test.each<[string, (text: string) => string]>([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['extra blank lines', (text) => `\n\n${text.replaceAll('\n', '\n \n')}\n\n`],
  ['no blank lines', (text) => text.replaceAll('\n\n', '\n')],
  ['trailing spaces', (text) => text.replaceAll('\n', ' \t\u00A0\n')],
  ['no-break spaces', (text) => text.replaceAll(' ', '\u00A0')],
  ['NFD', (text) => text.normalize('NFD')],
  ['dotted dates', (text) => text.replace(DATE, '$1.$2.$3')],
  ['Russian dates', (text) => text.replace(DATE, '$1.$2.$3 г.')],
  ['ISO dates', (text) => text.replace(DATE, '$3-$2-$1')],
  ['short dates', (text) => text.replace(DATE, (_, day, month, year) => `${+day}.${+month}.${year}`)],
  ['wraps at hyphens', (text) => text.replace(/(?<=\p{L})-(?=\p{L})/gu, '-\n')],
  ['double-spaced wraps', (text) => wrap(text, 50).replaceAll('\n', '\n\n')],
  ['Windows-1251', (text) => decodeText(encode(text, 'windows-1251'))],
])('reads the same with %s', (_, change) => {
  for (const text of sheets) expect(makeSheet(parseSheet(change(text)))).toBe(`${text}\n`);
});

test('reads the same wrapped at any width', () => {
  for (let width = 30; width <= 100; width++) {
    for (const text of sheets) expect(texts(wrap(text, width))).toEqual(texts(text));
  }
});

test.each(['20 сентября 2024 года', 'September 20, 2024', '20-Sep-2024', '2024年9月20日', '20/09/2024:'])(
  'reads the date %s',
  (date) => {
    expect(parseSheet(`T\n${date}\nText.`).paragraphs[0]!.date).toBe('2024-09-20');
  },
);

test.each([
  ['No full stop\n', 'No full stop'],
  ['It is a\n2/2.', 'It is a 2/2.'],
  ['See rule\n702.37.', 'See rule 702.37.'],
  ['It grows.\n+1/+1.', 'It grows. +1/+1.'],
  ['It is face down.\n2/2.', 'It is face down. 2/2.'],
  ['裏向きの\nカード。', '裏向きのカード。'],
  ['Spontanzauber-\noder Hexereikarte.', 'Spontanzauber- oder Hexereikarte.'],
  ['Coût\u00A0: «\u00A0mue\u00A0».', 'Coût\u00A0: «\u00A0mue\u00A0».'],
])('keeps the paragraph %j', (written, text) => {
  expect(texts(`T\n\n20/09/2024\n\n${written}`)).toEqual([text]);
});

const after = (rest: string) => `T\n\n01/02/2024\n\nText.\n\n${rest}`;

test.each([
  [' \n', 'a.txt: the file is empty'],
  ['Title\n', 'line 1: expected a date and a paragraph'],
  ['20/09/2024\n\nText.', "line 1: expected the card's name"],
  ['T\n\nText.\n\n20/09/2024\n\nText.', 'line 3: expected a date'],
  [after('09/20/2024\n\nText.'), 'line 7: the date 09/20/2024 can only be month first'],
  [after('09/20/2024\nText.\n20/09/2024\nText.'), 'line 7: the date 09/20/2024 is impossible: there is no month 20'],
  [after('29/02/2023\n\nText.'), 'line 7: the date 29/02/2023 is impossible: month 2 of 2023 has no day 29'],
  [after('20/09/0224\n\nText.'), 'line 7: the date 20/09/0224 is impossible: the year'],
  [after('20/09/2024\n\n21/09/2024\n\nText.'), 'line 7: the date 20/09/2024 has no paragraph'],
  [after('20/09/2024\n'), 'line 7: the file is cut off'],
  [after('20/0'), 'line 7: the file is cut off'],
  [after('20/09/2024\n\nHalf a sente'), 'line 9: the file is cut off'],
  [after('20/09/2024\n\nWhole. (And half.'), 'line 9: the file is cut off'],
  [after('20/09/2024\n\nWrapped and\ncut at a\n'), 'line 10: the file is cut off'],
  ['x'.repeat(MAX_SHEET_BYTES + 1), '1 MB at most'],
])('refusal %#', (text, message) => {
  expect(() => parseSheet(text, 'a.txt')).toThrow(message);
});

test.each([
  '20/09/24',
  '2O/09/2024',
  '20/09/20244',
  '20//09/2024',
  '20/09',
  '20092024',
  '20 Septembr 2024',
  '20/09/2024 Text.',
])('never takes %s for text', (line) => {
  expect(() => parseSheet(after(`${line}\n\nText.`))).toThrow('line 7: expected a date');
  expect(() => parseSheet(`T\n01/02/2024\nText.\n${line}\nText.`)).toThrow('line 4: expected a date');
});

test('a starter sheet cut anywhere is refused, unless the cut follows a sentence', () => {
  const text = sheets[1]!;
  const accepted = [...text]
    .map((_, end) => text.slice(0, end))
    .filter((cut) => {
      try {
        return parseSheet(cut);
      } catch {
        return false;
      }
    });
  expect(accepted.length).toBeGreaterThan(0);
  expect(accepted.filter((cut) => !/\.\)?\s*$/.test(cut))).toEqual([]);
});

test.each([
  ['sheets/lightform.ru.txt', 'lightform', 'ru'],
  ['fugitive-codebreaker.pt-BR.txt.gz', 'fugitive codebreaker', 'pt-BR'],
  ['Lightform.zh_cn (2).TXT', 'Lightform', 'zh-CN'],
  ['lightform.txt', 'lightform', undefined],
  ['lightform.old.txt', 'lightform.old', undefined],
])('the name %s', (path, card, locale) => {
  expect(sheetFileHints(path)).toEqual({ card, locale });
});
