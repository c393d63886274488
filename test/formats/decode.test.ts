import { expect, test } from '@jest/globals';
import iconv from 'iconv-lite';
import { decodeText } from '../../src/formats/open/text.js';
import { encode } from './files.js';

const russian =
  'Световая форма\r\n\r\nЕё можно перевернуть «лицом вверх», заплатив {2}{W}.\r\nIt doesn’t use the stack.';
const french = 'Forme de lumière\nL’œuvre coûte {2} — « déjà » révélée à l’adversaire.';
const japanese = '光変化\n\n20/09/2024\n\n裏向きのパーマネントは、いつでも表向きにできる。';

test.each([russian, french, japanese, 'Да, можно.'])('reads every Unicode form of %j', (text) => {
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

test.each([
  [japanese, 'shift_jis', 'ja'],
  [japanese, 'shift_jis', undefined],
  [japanese, 'euc-jp', 'ja'],
  ['你可以随时检视由你操控的牌面朝下的永久物。', 'gbk', 'zh-Hans'],
  ['你可以隨時檢視由你操控的牌面朝下的永久物。', 'big5', 'zh-Hant'],
  ['당신은 뒷면 상태의 지속물을 언제든지 볼 수 있다.', 'cp949', 'ko'],
  ['4 Jötun Grunt\n1 Séance', 'cp1252', 'en'],
  ['<?xml version="1.0" encoding="ISO-8859-2"?><a>ś</a>', 'iso-8859-2', undefined],
  ['<?xml version="1.0" encoding="windows-1251"?><a>Да</a>', 'utf-8', undefined],
])('reads %j saved as %s for the locale %s', (text, encoding, locale) => {
  expect(decodeText(iconv.encode(text, encoding), { locale })).toBe(text);
});

test('a named encoding overrules detection', () => {
  expect(decodeText(iconv.encode('Да', 'cp866'), { encoding: 'cp866', locale: 'fr' })).toBe('Да');
  expect(() => decodeText(encode(russian, 'windows-1251'), { encoding: 'utf8' })).toThrow('line 1: the file is UTF-8');
  expect(() => decodeText(Buffer.from('a'), { encoding: 'martian' })).toThrow('martian is unknown');
});

test.each([
  ['cut UTF-8', Buffer.from('Да\nНет').subarray(0, -1), 'line 2: the file is cut off'],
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
