// Files that release 0.1.0 read, and that a format added since could take for its own.
import { expect, test } from '@jest/globals';
import iconv from 'iconv-lite';
import { decodeText } from '../../src/formats/open/text.js';
import { readContent } from '../../src/formats/read.js';
import { passageId } from '../../src/text/ids.js';

const read = (text: string) => readContent(Buffer.from(text));
const sheet = (title: string, date: string, ...paragraphs: string[]) =>
  `${[title, ...paragraphs.flatMap((text) => [date, text])].join('\r\n\r\n')}\r\n`;

const DATES = ['24/11/2014', '24.11.2014 г.', '24 ноября 2014', 'November 24, 2014', '2014年11月24日'];

test.each(['<img src=x onerror=1>Туман', '<b><i>Туман</i></b>', '<h1>Туман</h1>', '<Fog/>'])(
  'a sheet may have the title %s',
  async (title) => {
    for (const date of DATES)
      expect(await read(sheet(title, date, 'Урона нет.'))).toMatchObject({ kind: 'sheet', sheet: { title } });
  },
);

test.each([
  ['bullets', ['• Урона нет.', '• Совсем нет.']],
  ['a list', ['Выберите одно:\n• первое;\n• второе.']],
  ['a cost alone on a line', ['Он стоит\n{2}{W}\nи не больше.']],
])('a sheet with %s is no release notes, however it writes its dates', async (_, texts) => {
  const paragraphs = texts.map(() => ({ date: '2014-11-24' }));
  for (const date of DATES)
    expect(await read(sheet('Туман', date, ...texts))).toMatchObject({ kind: 'sheet', sheet: { paragraphs } });
});

test('release notes may have a date under their title', async () => {
  const notes = 'Заметки\n\n24 ноября 2014\n\nТуман\n{G}\nМгновенное заклинание\nТекст.\n\n• Урона нет.\n';
  expect(await read(notes)).toMatchObject({ kind: 'notes' });
});

test.each([
  'English;Japanese\nIf it is face down, X is 0.;裏向きなら、Xは0である。',
  'card,english,translation\nFog,It costs {2}.,Он стоит {2}.',
  'card,source,ko\nFog,It is a 2/2.,2/2입니다.',
  `id,card,translation\n${passageId('en', 'It is red.')},Fog,それは赤である`,
])('%j is a table of rulings, not of names', async (table) => {
  expect(await read(table)).toMatchObject({ kind: 'translations', units: [{ line: 2 }] });
});

test.each([
  ['L’abilità è così: può farlo.', 'it'],
  ['4 Lealtà Mutevoli', 'en'],
  ["4 Consigner à l'existence", 'en'],
])('%j in Windows-1252 is not taken for Cyrillic', (text, locale) => {
  expect(decodeText(iconv.encode(text, 'cp1252'), { locale })).toBe(text);
});
