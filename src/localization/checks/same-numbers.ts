import { SYMBOL } from '../../text/symbols.js';
import { wordsOf } from '../../text/words.js';
import type { CheckInput, Finding } from './check.js';

const spelledOut = new Map(
  [
    'zero no',
    'one once single first a an',
    'two twice second both double',
    'three third triple',
    'four fourth',
    'five fifth',
    'six sixth',
    'seven seventh',
    'eight eighth',
    'nine ninth',
    'ten tenth',
    'eleven',
    'twelve',
    'thirteen',
    'fourteen',
    'fifteen',
    'sixteen',
    'seventeen',
    'eighteen',
    'nineteen',
    'twenty',
  ]
    .flatMap((words, value) => words.split(' ').map((word): [string, string] => [word, String(value)]))
    .concat([
      ['thirty', '30'],
      ['forty', '40'],
      ['fifty', '50'],
      ['hundred', '100'],
    ]),
);

/** Plain numbers, and pairs such as 2/2 or +1/-1 taken whole. */
function numbersOf(text: string): Set<string> {
  const plain = text
    .replace(SYMBOL, ' ')
    .normalize('NFKC')
    .replace(/[‐-―−]/g, '-')
    .replace(/(?<=\d)[,. ](?=\d{3}(?!\d))/g, '')
    .replace(/(?<=\d) ?\/ ?(?=[+-]?\d)/g, '/');
  return new Set(plain.match(/[+-]?\d+\/[+-]?\d+|\d+/g));
}

/** A translation has the English's numbers. It may use a digit where the English spells one out, as Japanese does. */
export function sameNumbers({ english, text }: CheckInput): Finding[] {
  if (english === null || !/\p{N}/u.test(english + text)) return [];
  const expected = numbersOf(english);
  const found = numbersOf(text);
  const inWords = new Set(wordsOf(english.toLowerCase()).map((word) => spelledOut.get(word)));
  const missing = [...expected].filter((number) => !found.has(number));
  const extra = [...found].filter((number) => !expected.has(number) && !inWords.has(number));
  const faults = [
    missing.length > 0 && `The English has ${missing.join(', ')}, and the translation does not.`,
    extra.length > 0 && `The translation has ${extra.join(', ')}, and the English does not.`,
  ].filter(Boolean);
  return faults.length > 0 ? [{ code: 'NUMBERS_DIFFER', message: faults.join(' '), blocking: false }] : [];
}
