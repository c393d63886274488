import { forEachInSlices } from '../../runtime/slices.js';
import { readCardText, readPlainLine } from './card-text.js';
import { badCount, type CardLine, type DeckLine, type DeckSection, MAX_COUNT, withoutEntities } from './deck-line.js';
import { inferLastCommanders, inferSections } from './infer-sections.js';
import { countedHeading, isCardTypeHeading, sectionNamed } from './sections.js';

const MAX_LINE_LENGTH = 1000;
const COMMENT = /^(?:\/\/|#|[-=_*~]{3,}$)/;
const COUNTED = /^(?:SB: ?)?[\d０-９]/i;
const COUNT_IN_PARENTHESES = / ?\((\d{1,3})\)$/;
const LINE_NUMBER = /^ *(\d{1,6})[.)] +(?=\S)/;
const ADDRESS = /^https?:\/\/\S+$/i;
/** Arena's `About` and `Name …`, Forge's `[metadata]` and `Name=…`, XMage's `NAME:…` and `LAYOUT …`. */
const METADATA_HEADING = /^(?:about|\[metadata\])$/i;
const METADATA =
  /^(?:(?:name|author|title|format|deck(?: ?name)?|total(?: cards)?) ?[:=]|(?:card ?)?name$|LAYOUT (?:MAIN|SIDEBOARD):)/i;
const FORGE_HEADING = /^\[(?:attractions|avatar|conspiracy|contraptions|dungeon|planes|schemes)\]$/i;

/** A spreadsheet saves a one-column list with quotes around some lines, and separators after all. */
function tidy(line: string): string {
  const text = line.replace(/[\s\u200b\ufeff]+/g, ' ').replace(/^[ ,;]+$|(?<=[^ ,;])[ ,;]+$|^ /g, '');
  return /^"(?:[^"]|"")*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"').trim() : text;
}

/** In "1. Sol Ring", "2. Opt", "3. Duress", the numbers are no counts. They may start again under a heading. */
function withoutLineNumbers(rows: readonly string[]): readonly string[] {
  const numbers = rows.flatMap((row) => LINE_NUMBER.exec(row)?.[1] ?? []).map(Number);
  const isNumbered =
    numbers.includes(3) && numbers.every((number, at) => number === 1 || number - 1 === numbers[at - 1]);
  return isNumbered ? rows.map((row) => row.replace(LINE_NUMBER, '')) : rows;
}

/** "Ramp (10)" stands over other lines, where "Swamp (4)" stands among its like, or last. */
function isGroupHeading(text: string, neighbors: readonly (string | undefined)[], isLast: boolean): boolean {
  if (isCardTypeHeading(text) || FORGE_HEADING.test(text) || text.endsWith(':')) return true;
  const isAlike = (row = ''): boolean => {
    const other = row.slice(0, MAX_LINE_LENGTH).trim();
    return COUNT_IN_PARENTHESES.test(other) && !sectionNamed(other) && !isCardTypeHeading(other);
  };
  return COUNT_IN_PARENTHESES.test(text) && !isLast && !neighbors.some(isAlike);
}

/** Arena, MTGO, Moxfield, Archidekt, Deckstats, Forge, XMage, and lists typed by hand. */
export async function readTextDeck(list: string, namesACard: (name: string) => boolean): Promise<DeckLine[]> {
  const lines: DeckLine[] = [];
  const mainBlocks: CardLine[][] = [];
  const sideBlocks: CardLine[][] = [];
  let section: DeckSection = 'MAIN';
  let cardsInSection = 0;
  let afterBlank = false;
  let inMetadata = false;
  let grouped = false;

  const written = list.trimEnd().split('\n');
  const rows = withoutLineNumbers(written);
  const isCounted = (row = ''): boolean => COUNTED.test(row.trimStart());
  const hasCounts = rows.filter(isCounted).length * 2 >= rows.filter((row) => row.trim()).length;
  const leaveCommandZone = (): void => {
    if (cardsInSection > 0 && (section === 'COMMANDER' || section === 'COMPANION')) section = 'MAIN';
  };
  const addCard = (line: CardLine): void => {
    const blocks = line.section === 'MAIN' ? mainBlocks : line.section === 'SIDEBOARD' ? sideBlocks : [];
    if (afterBlank || blocks.length === 0) blocks.push([]);
    blocks.at(-1)?.push(line);
    afterBlank = false;
    cardsInSection++;
    if (line.readings[0].count > 0) lines.push(line);
  };
  await forEachInSlices(rows, (row, index) => {
    const source = { line: index + 1, text: written[index]?.trim() ?? '' };
    if (source.text.length > MAX_LINE_LENGTH) {
      const message = `A line can have ${MAX_LINE_LENGTH} characters at most; this one has ${source.text.length}.`;
      lines.push({ line: source.line, text: source.text.slice(0, MAX_LINE_LENGTH), message });
      return;
    }
    const readings = readPlainLine(row);
    if (readings && !countedHeading(row)) {
      addCard({ line: source.line, text: source.text, section, readings });
      return;
    }
    const text = source.text && tidy(withoutEntities(row).trim());
    if (text === '') {
      afterBlank = true;
      inMetadata = false;
      leaveCommandZone();
      return;
    }

    if (ADDRESS.test(text)) {
      lines.push({ ...source, message: 'This is an address, and none is opened. Export the list, and send that.' });
      return;
    }

    const title = countedHeading(text);
    const counted = !title && COUNTED.test(text);
    const heading = counted ? undefined : sectionNamed(title ?? text);
    if (heading) {
      [section, cardsInSection, inMetadata] = [heading, 0, false];
      grouped ||= heading === 'SIDEBOARD';
      return;
    }
    if (METADATA_HEADING.test(text)) inMetadata = true;
    if (METADATA.test(text) || (inMetadata && !counted)) return;
    const isComment = COMMENT.test(text);
    const neighbors = [rows[index - 1], rows[index + 1]];
    if (isComment || title || (!counted && isGroupHeading(text, neighbors, index === rows.length - 1))) {
      leaveCommandZone();
      // A comment at the top is a title; one that opens a later block names a group. "60 cards" is a sum.
      grouped ||= isComment ? afterBlank && mainBlocks.length > 0 : !/^cards/i.test(title ?? '');
      return;
    }

    const card = readCardText(counted ? text : text.replace(COUNT_IN_PARENTHESES, ' x$1'));
    const { count } = card.readings[0];
    if (count > MAX_COUNT) {
      lines.push(badCount(source, text.split(' ')[0] ?? ''));
      return;
    }
    const line: CardLine = { ...source, section: card.section ?? section, readings: card.readings };
    grouped ||= card.section === 'SIDEBOARD';
    // A title, a footer or a category. It is reported, as it may be a mistyped card, but is no part of a block.
    if (hasCounts && !counted && count === 1 && !card.readings.some(({ name }) => namesACard(name))) {
      const isHeading = isCounted(rows[index + 1]);
      if (isHeading) leaveCommandZone();
      grouped ||= isHeading && afterBlank && mainBlocks.length > 0;
      lines.push(line);
      return;
    }
    addCard(line);
  });
  if (grouped) inferLastCommanders(mainBlocks, sideBlocks);
  else inferSections(mainBlocks);
  return lines;
}
