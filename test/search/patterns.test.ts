import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Patterns } from '../../src/search/patterns.js';

const compile = (value: string) => new Patterns().compile({ value, source: value, position: 1 } as any);

const { pattern } = fc.letrec<{ pattern: string; piece: string }>((tie) => ({
  pattern: fc.array(tie('piece'), { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join('')),
  piece: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(...'a b ab . a+ b* a{2} \\w? [^a] [(?=|] \\( \\x61 {t} ^ $ \\b |'.split(' ')),
    fc.tuple(fc.constantFrom('(?=', '(?!'), tie('pattern')).map(([opening, inner]) => `${opening}${inner})`),
    fc.tuple(tie('pattern'), fc.constantFrom('', '+', '?', '{2}')).map(([inner, times]) => `(${inner})${times}`),
  ),
}));

test("a pattern that looks ahead matches what JavaScript's does", () => {
  const texts = fc.sample(fc.string({ unit: fc.constantFrom(...'aab (\n', '{t}'), maxLength: 6 }), {
    seed: 4,
    numRuns: 40,
  });
  fc.assert(
    fc.property(
      pattern.filter((source) => /\(\?[=!][^|]/.test(source)),
      (source) =>
        expect(texts.filter(compile(source))).toEqual(texts.filter((text) => RegExp(source, 'im').test(text))),
    ),
    { seed: 4, numRuns: 300 },
  );
});

test.each([
  ['(?<=a)b(?=c)', /no lookbehind/],
  ['a(?=b', /missing closing/],
  ['a(?=b))', /no regular expression/],
  ['(a)(?=\\1)', /no backreference/],
])('%s is refused with its cause', (source, cause) => expect(() => compile(source)).toThrow(cause));
