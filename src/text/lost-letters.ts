// A program that saves text in a code page writes “?” for each letter that the page lacks.

/** What stands in for a lost letter. In a sentence a question mark may be meant, so ask `hasLostLetters` there. */
export const LOST_LETTER = /[?\ufffd]/;
const LOST_WORDS = /\ufffd|\?{3,}.*\?{3,}/s;
/** In the Latin script only some letters are lost: “Mo?esz”, “a??o”, “?e”. */
const LOST_IN_A_WORD = /(?:^|\p{sc=Latin})\?{1,3}[a-z]/u;
const PART_OF_AN_ADDRESS = /[/=]/;

/** Beside the text that it is a copy of, even a single lost character shows. */
export function isDamagedCopy(text: string, original: string): boolean {
  const pattern = (each: string): string => each.replace(/\P{ASCII}+/gu, '?').replace(/\?+/g, '?');
  const marks = (each: string): number => each.split(/[?？]/).length;
  return marks(text) > marks(original) && text.length <= original.length && pattern(text) === pattern(original);
}

export function hasLostLetters(text: string): boolean {
  if (!LOST_LETTER.test(text)) return false;
  return (
    LOST_WORDS.test(text) ||
    text.split(/\s/).some((word) => LOST_IN_A_WORD.test(word) && !PART_OF_AN_ADDRESS.test(word))
  );
}
