// Rule numbers: as people type them, as the rules cite them, and their order.

const TYPED = /^(?:(?:cr|rules?|section|chapter|§|#)\s*)*(\d|\d{3})(?:[.,]\s?(\d{1,3})[.\s]?\(?([a-z]{1,2})?\)?)?\.?$/;
/** With the end of a range: "rules 601.2a–i". */
const CITED =
  /(?<![\d.])(\d{3}\.\d+)(?:([a-z]{1,2})(?![a-z])(?:[–-]([a-z])(?![a-z]))?)?|(?<=(?:rules?|section) )(\d{3}|\d)(?![\d,]\d|\d|\.\d)/gi;

/** `702.37e` for "CR 702.37E.". Undefined for a text that is no rule number. */
export function parseRuleNumber(typed: string): string | undefined {
  const [, section, rule, letters = ''] = TYPED.exec(typed.normalize('NFKC').trim().toLowerCase()) ?? [];
  if (rule === undefined) return section;
  return section?.length === 3 ? `${section}.${Number(rule)}${letters}` : undefined;
}

export function parentNumber(number: string): string | undefined {
  if (number.includes('.')) return number.replace(/[a-z]+$|\.\d+$/, '');
  return number.length > 1 ? number.charAt(0) : undefined;
}

/** Grows in the document's order, and by more between sections than between rules. */
export function rankOf(number: string): number {
  const [, section = '', rule = '0', letters = ''] = /^(\d+)(?:\.(\d+)([a-z]*))?/.exec(number) ?? [];
  const letter = [...letters].reduce((sum, each) => sum * 26 + each.charCodeAt(0) - 96, 0);
  return (section.length === 1 ? Number(section) * 100 - 0.5 : Number(section)) * 1e7 + Number(rule) * 1e3 + letter;
}

/** The numbers that an English text cites, each once, in order. */
export function citedNumbers(text: string): string[] {
  const numbers = Array.from(text.matchAll(CITED), ([, rule, from = '', to, heading = '']) => {
    if (rule === undefined) return [heading];
    const letters = to ? [...'abcdefghijkmnpqrstuvwxyz'].filter((each) => each >= from && each <= to) : [from];
    return letters.map((letter) => rule + letter.toLowerCase());
  });
  return [...new Set(numbers.flat())];
}

/** The text with its citations blanked, so that a renumbering elsewhere does not count as a new wording. */
export const withoutCitations = (text: string): string => text.replace(CITED, '#');
