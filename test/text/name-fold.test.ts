import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { foldName } from '../../src/names/fold.js';

test.each([
  ['  Éowyn’s   LAST-stand! ', 'eowyns last stand'],
  ['Æther Œil Straße ẞ Øl ﬁn', 'aether oeil strasse ss ol fin'],
  ['İstanbul´s Ǣ™', 'istanbuls ae'],
  ['Ёлка бо́льшая', 'елка большая'],
  ['Ｆｕｌｌ　Ｗｉｄｔｈ', 'full width'],
  ['ﾊﾞｰﾄﾞ', 'バード'],
  ['ハ゛ート゛', 'バード'],
  ['星（ほし）の檻(おり)', '星ノ檻'],
  ['soft\u00adhy\u200bphen\ufeff', 'softhyphen'],
  ['Left//Right', 'left right'],
  ['____ snake_case', '_ snake case'],
  ['🔥𠮷🔥', '𠮷'],
])('%j folds to %j', (text, folded) => expect(foldName(text)).toBe(folded));

test.each([
  ['мой', 'мои'],
  ['バ', 'ハ'],
  ['パ', 'バ'],
  ['각', '가'],
  ['ї', 'і'],
])('%s stays apart from %s', (a, b) => {
  expect(foldName(a)).not.toBe(foldName(b));
  expect(foldName(a.normalize('NFD'))).toBe(foldName(a));
});

test('composed and decomposed text fold alike', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: 'grapheme' }),
      (text) => foldName(text.normalize('NFD')) === foldName(text.normalize('NFC')),
    ),
    { seed: 1, numRuns: 1000 },
  );
});
