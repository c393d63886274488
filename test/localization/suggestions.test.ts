import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { suggest } from '../../src/localization/suggestions/suggest.js';
import { WordIndex } from '../../src/localization/suggestions/word-index.js';
import { wordDifference } from '../../src/text/difference.js';
import { trickyText } from '../support/tricky-text.js';

function suggestFrom(entries, english, cards = []) {
  const index = new WordIndex();
  for (const [id, entry] of entries.entries()) index.add(String(id), entry.english);
  const memory = {
    locale: 'ru',
    index,
    has: (id) => !!entries[id].text,
    entry: (id) => ({ cards: [], ...entries[id] }),
  };
  return suggest({ id: 'new', english, cards }, memory, 5);
}

test('the nearest translated passages come first, and distant ones not at all', () => {
  const found = suggestFrom(
    [
      { english: 'You may draw two cards each turn.', text: 'две' },
      { english: 'You may draw a card each upkeep.', text: 'поддержка' },
      { english: 'You may draw a card each turn!', text: '' },
      { english: 'You lose the game if your library is empty.', text: 'проигрыш' },
    ],
    'You may draw a card each turn.',
  );
  expect(found.map(({ text, score }) => [text, score])).toEqual([
    ['поддержка', 0.85],
    ['две', 0.71],
  ]);
});

const owl = { english: 'Mist Owl', local: ['Туманная Сова'] };
const oren = { english: 'Oren, Bog King', local: ['Орен, Король Болот'] };

test.each([
  ['Способность Туманной Совы обязательна.', 'Oren, Bog King', 'Способность Орен, Король Болот обязательна.', true],
  ['Способность Mist Owl обязательна.', 'Oren, Bog King', 'Способность Oren, Bog King обязательна.', true],
  ['Туманная Сова не даёт выбора.', 'Oren', 'Орен не даёт выбора.', true],
  ['Эта способность обязательна.', 'Oren', 'Эта способность обязательна.', false],
])('a card’s name is swapped in “%s”', (text, name, expected, nameSwapped) => {
  const entry = { english: "Mist Owl's ability isn't optional.", text, cards: [owl] };
  const [found] = suggestFrom([entry], `${name}’s ability isn’t optional.`, [oren]);
  expect(found).toMatchObject({ text: expected, nameSwapped });
  expect(found.score === 0.99).toBe(nameSwapped);
});

test('a difference shows changed words, and not changed quotes or spacing', () => {
  expect(wordDifference('It’s  converted mana cost is {2}.', "It's mana value is {2}.")).toEqual([
    { kind: 'SAME', text: "It's " },
    { kind: 'REMOVED', text: 'converted ' },
    { kind: 'SAME', text: 'mana ' },
    { kind: 'REMOVED', text: 'cost ' },
    { kind: 'ADDED', text: 'value ' },
    { kind: 'SAME', text: 'is {2}.' },
  ]);
});

test('a difference always spells out the new text', () => {
  fc.assert(
    fc.property(trickyText, trickyText, (before, after) => {
      const kept = wordDifference(before, after).filter(({ kind }) => kind !== 'REMOVED');
      expect(kept.map(({ text }) => text).join('')).toBe(after);
    }),
    { seed: 5 },
  );
});
