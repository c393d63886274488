import { expect, test } from '@jest/globals';
import { hasLostLetters, isDamagedCopy } from '../../src/text/lost-letters.js';
import { unchangedShare } from '../../src/text/similarity.js';
import { symbolsOf } from '../../src/text/symbols.js';
import { findWords, wordsOf } from '../../src/text/words.js';

test.each([
  ['plain', "pay {w/u} can't +1/+1 , mana牌库 카드", 'pay {w/u} can t 1 1 mana牌库 카드'],
  ['edits', "pay {w/u} can't +1/+1 , mana牌库 카드", "pay {w/u} can ' t + 1 / + 1 , mana 牌 库 카드"],
  ['search', "pay {w/u} can't +1/+1 , mana牌库 카드", "pay {w/u} can't +1/+1 mana 牌 库 카 드"],
  ['scripts', "pay {w/u} can't +1/+1 , mana牌库 카드", "pay {w/u} can't mana 牌库 카드"],
] as const)('%s words', (kind, text, words) => {
  expect(wordsOf(text, kind)).toEqual(words.split(' '));
  expect(findWords(text, kind).map(({ start, end }) => text.slice(start, end))).toEqual(words.split(' '));
});

test('a symbol is short, and has no space', () => {
  expect(symbolsOf('{2}{W/U}, {二} {} {a b} {not-a-mana-symbol}')).toEqual(['{2}', '{W/U}', '{二}']);
});

test('the unchanged share counts edits, so order matters', () => {
  expect(unchangedShare([...'abcdefghij'], [...'abcdefghiX'])).toBe(0.9);
  expect(unchangedShare([...'abcd'], [...'cdab'])).toBe(0);
});

test('a single lost character shows only beside the original', () => {
  expect(hasLostLetters('Mo?esz')).toBe(true);
  expect(hasLostLetters('Und dann?')).toBe(false);
  expect(isDamagedCopy('Und dann?', 'Und dann…')).toBe(true);
  expect(isDamagedCopy('Und dann?', 'Und dann.')).toBe(false);
});
