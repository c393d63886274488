export const DECK_SECTIONS = ['MAIN', 'SIDEBOARD', 'COMMANDER', 'COMPANION', 'MAYBE'] as const;
export type DeckSection = (typeof DECK_SECTIONS)[number];

/** What a line asks for. */
export interface CardRequest {
  count: number;
  name: string;
  /** As the line gives them: tools have set codes of their own. */
  set?: string;
  number?: string;
  scryfallId?: string;
}

export interface SourceLine {
  /** Counts from 1. */
  line: number;
  text: string;
}

export interface CardLine extends SourceLine {
  section: DeckSection;
  /**
   * The likeliest first. Only the card names can tell that "Hazmat Suit (Used)" has no set code
   * and "1996 World Champion" no count.
   */
  readings: [CardRequest, ...CardRequest[]];
}

export interface UnreadableLine extends SourceLine {
  message: string;
}

export type DeckLine = CardLine | UnreadableLine;

export const MAX_COUNT = 1_000_000;

/** Spreadsheets write 4 as "4.0", "4,00", "4E+00" or " 4 ". */
export function parseCount(text: string): number | undefined {
  const digits = /^x?(\d+)(?:[.,]0{1,2})?(?:e\+?0+)?x?$/i.exec(text.normalize('NFKC').trim())?.[1];
  return digits === undefined || Number(digits) > MAX_COUNT ? undefined : Number(digits);
}

export function badCount(source: SourceLine, found: string): UnreadableLine {
  return { ...source, message: `Expected a count from 0 to ${MAX_COUNT}, found “${found.trim().slice(0, 20)}”.` };
}
