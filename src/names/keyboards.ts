// What the same keys give with the keyboard's other layout switched on.

const QWERTY = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`";
const SHIFTED = '{}:"<>~';
const RUSSIAN = 'йцукенгшщзхъфывапролджэячсмитьбюё';
/** The keys of a Korean syllable's first consonant, its vowel and its last consonant, in Unicode's order. */
const KOREAN = [
  [0x1100, 'r r s e e f a q q t t d w w c z x v g'],
  [0x1161, 'k o i o j p u p h hk ho hl y n nj np nl b m ml l'],
  [0x11a8, 'r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g'],
] as const;

const paired = (from: string, to: string): [string, string][] => [...from].map((key, at) => [key, to[at] as string]);

const TO_RUSSIAN = new Map([...paired(QWERTY, RUSSIAN), ...paired(SHIFTED, 'хъжэбюё')]);
const TO_LATIN = new Map([
  ...paired(RUSSIAN, QWERTY),
  // Where the Ukrainian and Belarusian layouts differ.
  ...paired('іїєў', "s]'o"),
  ...KOREAN.flatMap(([first, keys]) =>
    keys.split(' ').map((key, at): [string, string] => [String.fromCharCode(first + at), key]),
  ),
]);

export const isCyrillic = (text: string): boolean => /\p{Script=Cyrillic}/u.test(text);

/** Undefined for a script whose keyboard we don't know. */
export function inOtherLayout(text: string): string | undefined {
  const lower = text.toLowerCase().normalize('NFC');
  const retyped = (from: string, keys: Map<string, string>): string =>
    [...from].map((key) => keys.get(key) ?? key).join('');
  if (isCyrillic(lower)) return retyped(lower, TO_LATIN);
  if (/\p{Script=Hangul}/u.test(lower)) return retyped(lower.normalize('NFKD'), TO_LATIN);
  return /^[ -~]+$/.test(lower) ? retyped(lower, TO_RUSSIAN) : undefined;
}
