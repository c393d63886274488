// The same notes, as different people and programs lay them out.
import { expect, test } from '@jest/globals';
import { readContent } from '../../src/formats/read.js';
import { CONTAINERS } from './containers.js';
import { NOTES } from './made-up.js';

/** Each bullet, after the card that it stands under. */
async function pointsOf(content: string | Uint8Array) {
  const { notes }: any = await readContent(Buffer.from(content), { file: 'notes' });
  return notes.paragraphs
    .filter(({ isPoint }) => isPoint)
    .map(({ block, text }) => [notes.blocks[block]?.find(({ cost }) => cost), text]);
}

const { de, ru } = NOTES;
const plain = String(CONTAINERS.txt(de));
const html = String(CONTAINERS.html(de));

test('a card is its name, cost, size and text', async () => {
  const [name, cost, type, size, ...rest] = de.cards[0].lines;
  const card = { name, cost, size, text: `${[type, ...rest].join('\n')}\n` };
  expect((await pointsOf(plain)).slice(1, 3)).toEqual([
    [undefined, de.general[1]],
    [card, de.cards[0].points[0]],
  ]);
});

test.each([
  ['a blank line after every line', plain.replace(/\n+/g, '\n\n')],
  ['no blank line and no rule', plain.replace(/\n+(-----\n+)?/g, '\n')],
  ['Windows line ends and a byte order mark', `\uFEFF${plain.replaceAll('\n', '\r\n')}`],
  ['round bullets after a tab', plain.replaceAll('* ', '\t•\t')],
  ['no-break spaces', plain.replaceAll(' ', '\u00A0')],
  ['dashes for bullets', plain.replaceAll('* ', '– ')],
  ['costs without braces', plain.replace('{2}{U}', '2U').replace('{1}{W}{W}', '1WW')],
  ['a cost beside the name', plain.replace(/\n(?=(\{.\})+\n)/g, ' ')],
  ['a paragraph for each line of a card', html.replaceAll('<br>', '</p><p>')],
  ['symbols as pictures', html.replace(/\{(.)\}/g, '<img src="s.svg" alt="$1">')],
  ['paragraphs inside the bullets', html.replaceAll('<li>', '<li><p>').replaceAll('</li>', '</p></li>')],
])('notes with %s read the same', async (_, text) => {
  expect(await pointsOf(text)).toEqual(await pointsOf(plain));
});

test('a Cyrillic letter in a symbol is read as the Latin one that it looks like', async () => {
  const text = String(CONTAINERS.txt(ru));
  expect(await pointsOf(text.replaceAll('{T}', '{Т}'))).toEqual(await pointsOf(text));
});
