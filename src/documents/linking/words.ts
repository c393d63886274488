/** Lower case without Latin accents; kana and hangul keep their marks, and й stays apart from и. */
export function foldLetters(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?<=[a-zе])[\u0300-\u036f]+/g, '')
    .normalize('NFC')
    .replaceAll('ß', 'ss');
}

export const wordsOf = (text: string): string[] => foldLetters(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** Scripts in which one character says about as much as a short word. */
export const DENSE_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

export const PARENTHESIS = /[(（][^()（）]*[)）]/g;

export type Counts = Map<string, number>;

export function countOf(items: Iterable<string>): Counts {
  const counts: Counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

export function sizeOf(counts: Counts): number {
  let size = 0;
  for (const count of counts.values()) size += count;
  return size;
}

export function sharedCount(a: Counts, b: Counts): number {
  let shared = 0;
  for (const [item, count] of a) shared += Math.min(count, b.get(item) ?? 0);
  return shared;
}

/** Dice's coefficient: 1 for the same items, 0 for none in common. */
export const dice = (a: Counts, b: Counts): number => (2 * sharedCount(a, b)) / (sizeOf(a) + sizeOf(b) || 1);

/** Overlapping runs of characters, for comparing two texts of one language in any script. */
export function characterRuns(text: string): Counts {
  const dense = DENSE_SCRIPT.test(text);
  const letters = dense ? wordsOf(text).join('') : ` ${wordsOf(text).join(' ')} `;
  const size = dense ? 2 : 4;
  return countOf(
    Array.from({ length: Math.max(1, letters.length - size + 1) }, (_, at) => letters.slice(at, at + size)),
  );
}
