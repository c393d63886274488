/** A symbol in braces, such as {T} or {W/U}. It is global, so don't call its `test` or `exec`, which keep a position. */
export const SYMBOL = /\{[^{}\s]{1,12}\}/g;

/** In order, with their braces. */
export const symbolsOf = (text: string): string[] => text.match(SYMBOL) ?? [];

/** What Chinese and Japanese documents write between the braces, by what English writes. */
const SPELLINGS = {
  W: '白',
  U: '蓝 藍 青',
  B: '黑 黒',
  R: '红 紅 赤',
  G: '绿 綠 緑',
  C: '无 無 无色 無色 ◇',
  S: '雪 雪境 氷 氷雪',
  T: '横置 橫置 横 橫 タップ',
  Q: '重置 アンタップ',
  E: '能 能量',
  P: '非 非瑞 Φ',
};
const LETTERS = new Map(
  Object.entries(SPELLINGS).flatMap(([letter, words]) => words.split(' ').map((word) => [word, letter] as const)),
);
const DIGITS = '零一二三四五六七八九';

function standardPart(part: string): string | undefined {
  if (/^[A-Z\d]+$/.test(part)) return part;
  const [, tens, ten, ones] = /^(?:([一二])?(十))?([零一二三四五六七八九])?$/.exec(part) ?? [];
  if (!ten && !ones) return LETTERS.get(part);
  return String((ten ? 10 * DIGITS.indexOf(tens ?? '一') : 0) + DIGITS.indexOf(ones ?? '零'));
}

function standardSymbol(written: string): string {
  const inner = written.slice(1, -1).normalize('NFKC');
  const parts = inner.split('/').map(standardPart);
  if (parts.every(Boolean)) return `{${parts.join('/')}}`;
  // {能能} is {E}{E}.
  const run = [...inner].map((letter) => LETTERS.get(letter));
  return run.every(Boolean) ? run.map((letter) => `{${letter}}`).join('') : written;
}

const ANY_SYMBOL = /[{｛][^{}｛｝\s]{1,12}[}｝]/g;

/** Respells a locale's symbols, such as {二} and {横置}, as the {2} and {T} that clients can draw. */
export const standardSymbols = (text: string): string =>
  text.replace(ANY_SYMBOL, (written) => (/^[ -~]+$/.test(written) ? written : standardSymbol(written)));
