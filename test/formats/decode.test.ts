import { expect, test } from '@jest/globals';
import { decodeText } from '../../src/formats/decode.js';
import { encode } from './files.js';

const russian =
  'Световая форма\r\n\r\nЕё можно перевернуть «лицом вверх», заплатив {2}{W}.\r\nIt doesn’t use the stack.';
const french = 'Forme de lumière\nL’œuvre coûte {2} — « déjà » révélée à l’adversaire.';
const japanese = '光変化\n\n20/09/2024\n\n裏向きのパーマネントは、いつでも表向きにできる。';

test.each([russian, french, japanese, 'Да'])('reads every Unicode form of %j', (text) => {
  for (const marked of [text, `\uFEFF${text}`]) {
    expect(decodeText(Buffer.from(marked))).toBe(text);
    expect(decodeText(Buffer.from(marked, 'utf16le'))).toBe(text);
    expect(decodeText(Buffer.from(marked, 'utf16le').swap16())).toBe(text);
  }
});

test.each([
  [russian, 'windows-1251', 'ru'],
  [russian, 'windows-1251', undefined],
  [russian, 'windows-1251', 'de'],
  [russian, 'x-mac-cyrillic', 'ru'],
  ['Световая форма лежит рубашкой вверх.', 'koi8-r', 'ru'],
  ['Световая форма лежит рубашкой вверх.', 'ibm866', 'ru-RU'],
  [french, 'windows-1252', 'fr'],
  [french, 'windows-1252', undefined],
  [french, 'windows-1252', 'ru'],
  [french, 'macintosh', 'fr'],
  ['É a ação “única” do Æther.', 'windows-1252', undefined],
  ['Możesz odwrócić tę kartę, płacąc koszt.', 'windows-1250', 'pl'],
])('reads %j in %s for the locale %s', (text, codePage, locale) => {
  expect(decodeText(encode(text, codePage), { locale })).toBe(text);
});

test('reads Shift JIS for Japanese, and does not guess it otherwise', () => {
  const bytes = Buffer.from('97a08cfc82ab82cc834a815b836882c582b78142', 'hex');
  expect(decodeText(bytes, { locale: 'ja' })).toBe('裏向きのカードです。');
  expect(() => decodeText(bytes)).toThrow('cannot tell the encoding');
});

test.each([
  ['cut UTF-8', Buffer.from('Да\nНет').subarray(0, -1), 'line 2: the file is cut off'],
  ['a cut first quote', Buffer.from('a\nit’').subarray(0, -1), 'line 2: the file is cut off'],
  ['cut UTF-16', Buffer.from(russian, 'utf16le').subarray(0, -1), 'line 4: the file is cut off'],
  [
    'one bad byte',
    Buffer.concat([Buffer.from('Да\n\n'), Buffer.of(0xff), Buffer.from('нет')]),
    'line 3: the file is UTF-8',
  ],
  [
    'two encodings',
    Buffer.concat([Buffer.from('Световая форма\n'), encode(russian, 'windows-1251')]),
    'line 2: the file is UTF-8',
  ],
  ['an image', Buffer.from('89504e470d0a1a0a0000000d49484452000000100000001008060000001ff3ff61', 'hex'), 'binary'],
  ['terminal colours', Buffer.from('\x1B[32mone'), 'U+001B'],
  ['a NUL', Buffer.from('one\ntwo\0three'), 'line 2: expected text'],
])('refuses %s', (_, bytes, message) => {
  expect(() => decodeText(bytes, { file: 'a.txt', locale: 'ru' })).toThrow(message);
});
