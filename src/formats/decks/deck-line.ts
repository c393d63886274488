import { decodeHTMLStrict } from 'entities/decode';

export const DECK_SECTIONS = ['MAIN', 'SIDEBOARD', 'COMMANDER', 'COMPANION', 'MAYBE'] as const;
export type DeckSection = (typeof DECK_SECTIONS)[number];

/** Which printing a line asks for. */
export interface PrintingRequest {
  /** As the line gives them: tools have set codes of their own, and shops give a set's name. */
  set?: string;
  number?: string;
  scryfallId?: string;
  /** As `externalId` writes them. */
  externalIds?: string[];
}

export interface CardRequest extends PrintingRequest {
  count: number;
  /** Empty where a table has ids alone. */
  name: string;
  oracleId?: string;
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
  /** How a name is written in this format, where it can't stand as it is. */
  escape?: (name: string) => string;
}

export interface UnreadableLine extends SourceLine {
  message: string;
}

export type DeckLine = CardLine | UnreadableLine;

/** A list that was copied from a web page has `Minsc &amp; Boo`, and one that went through two, `&amp;amp;`. */
export function withoutEntities(text: string): string {
  return text.includes('&') ? decodeHTMLStrict(decodeHTMLStrict(text)) : text;
}

export const MAX_COUNT = 1_000_000;
/** Checked first, since `normalize` is quadratic in a run of combining marks. */
const MAX_COUNT_LENGTH = 40;

/** Spreadsheets write 4 as "4.0", "4,00" or "4.0E+00", and 1000 as "1 000". "1,000" could be either 1 or 1000. */
export function parseCount(text: string): number | undefined {
  if (text.trim().length > MAX_COUNT_LENGTH) return undefined;
  const written = text
    .normalize('NFKC')
    .trim()
    .replace(/(?<=\d)[ '’](?=\d{3}\b)/g, '');
  const number = /^x?(\d+(?:[.,]0{1,2}|(?:[.,]\d+)?e\+?\d+)?)x?$/i.exec(written)?.[1];
  const count = Number(number?.replace(',', '.'));
  return Number.isInteger(count) && count <= MAX_COUNT ? count : undefined;
}

export function badCount(source: SourceLine, found: string): UnreadableLine {
  const message = `Expected a count from 0 to ${MAX_COUNT} in plain digits, found “${found.trim().slice(0, 20)}”.`;
  return { ...source, message };
}
