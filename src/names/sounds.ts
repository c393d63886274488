// An English name in Cyrillic letters, or a Russian one in Latin letters. People spell the vowels as they please, so
// both are brought down to their consonants, and consonants that are often swapped count as one.

const ROMAN = new Map(
  'аa бb вv гg ґg дd еe єe жzh зz иi іi їi йy кk лl мm нn оo пp рr сs тt уu фf хh цts чch шsh щsch ъ ыy ь эe юyu яya'
    .split(' ')
    .map((pair) => [pair.charAt(0), pair.slice(1)]),
);

export const romanized = (folded: string): string => folded.replace(/[а-їґ]/g, (letter) => ROMAN.get(letter) ?? letter);

type Spelling = (folded: string) => string;

/** Each rule is a pattern and its sound. The first that fits at a place is taken, and a letter with none is silent. */
function spelling(rules: readonly (readonly [string, string])[]): Spelling {
  const pattern = new RegExp(`${rules.map(([letters]) => `(${letters})`).join('|')}|[^ ]`, 'g');
  return (folded) => folded.replace(pattern, (...groups) => rules.find((_, at) => groups[at + 1])?.[1] ?? '');
}

const PLAIN = [...'bdfgklmnprt'].map((letter) => [letter, letter] as const);

const english = (th: string, ch: string): Spelling =>
  spelling([
    ['\\bthe\\b|\\bof\\b|(?<=[aeiou])gh|\\b[kg](?=n)|\\bp(?=s)|(?<=m)[bn]\\b', ''],
    ['ph', 'f'],
    ['th', th],
    ['ch(?=[rl])', 'k'],
    ['t?ch', ch],
    ['t(?=io|ure)|ts|c(?=[eiy])|[sz]', 's'],
    ['x', 'ks'],
    ['[cq]', 'k'],
    ['dg|d?j', 'g'],
    ...PLAIN,
  ]);

/** Th is heard as т, с or ф, and ch as ч or к. */
export const ENGLISH_SPELLINGS = [english('t', 's'), english('s', 'k'), english('f', 's')];

const fromRomanized = spelling([['\\b(?:ze|o[fv])\\b|kh', ''], ['dzh', 'g'], ['t?s|[cz]', 's'], ['q', 'k'], ...PLAIN]);

/** Russian, in either alphabet. */
export const russian: Spelling = (folded) => fromRomanized(romanized(folded));

/** Without the spaces between words, and with a doubled sound once. */
export const joined = (sounds: string): string => sounds.replaceAll(' ', '').replace(/(.)\1+/g, '$1');
