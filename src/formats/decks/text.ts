import { forEachInSlices } from '../../text/slices.js';
import { readCardText } from './card-text.js';
import { badCount, type CardLine, type DeckLine, type DeckSection, MAX_COUNT } from './deck-line.js';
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
  /^(?:(?:name|author|title|format|deck ?name|total(?: cards)?) ?[:=]|(?:card ?)?name$|LAYOUT (?:MAIN|SIDEBOARD):)/i;

const CONSTRUCTED_DECK = 60;
const COMMANDER_DECK = 100;
const FULL_SIDEBOARD = 15;

function total(lines: readonly CardLine[]): number {
  return lines.reduce((sum, { readings }) => sum + readings[0].count, 0);
}

/** `blocks` are the runs of main-deck lines between blank lines, in a list that names no sideboard. */
function inferSections(blocks: readonly CardLine[][]): void {
  const [first, last] = [blocks[0], blocks.at(-1)];
  if (!first || !last || first === last) return;
  const all = total(blocks.flat());
  const move = (lines: CardLine[], section: DeckSection): void => {
    for (const line of lines) line.section = section;
  };
  const commanders = [first, last].find((block) => block.length <= 2 && total(block) === block.length);
  if (all === COMMANDER_DECK && commanders) move(commanders, 'COMMANDER');
  // More than two blocks are usually groups of one deck, unless the last is what follows a whole deck.
  else if (blocks.length === 2 || (all - total(last) === CONSTRUCTED_DECK && total(last) <= FULL_SIDEBOARD))
    move(last, 'SIDEBOARD');
}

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
  if (isCardTypeHeading(text) || text.endsWith(':')) return true;
  const isAlike = (row = ''): boolean => {
    const other = row.slice(0, MAX_LINE_LENGTH).trim();
    return COUNT_IN_PARENTHESES.test(other) && !sectionNamed(other) && !isCardTypeHeading(other);
  };
  return COUNT_IN_PARENTHESES.test(text) && !isLast && !neighbors.some(isAlike);
}

/** Arena, MTGO, Moxfield, Archidekt, Deckstats, Forge, XMage, and lists typed by hand. */
export async function readTextDeck(list: string): Promise<DeckLine[]> {
  const lines: DeckLine[] = [];
  const mainBlocks: CardLine[][] = [];
  let section: DeckSection = 'MAIN';
  let cardsInSection = 0;
  let afterBlank = false;
  let inMetadata = false;
  let grouped = false;

  const written = list.trimEnd().split('\n');
  const rows = withoutLineNumbers(written);
  await forEachInSlices(rows, (row, index) => {
    const source = { line: index + 1, text: written[index]?.trim() ?? '' };
    if (source.text.length > MAX_LINE_LENGTH) {
      const message = `A line can have ${MAX_LINE_LENGTH} characters at most; this one has ${source.text.length}.`;
      lines.push({ line: source.line, text: source.text.slice(0, MAX_LINE_LENGTH), message });
      return;
    }
    const text = source.text && tidy(row.trim());
    if (text === '') {
      afterBlank = true;
      inMetadata = false;
      if (cardsInSection > 0 && (section === 'COMMANDER' || section === 'COMPANION')) section = 'MAIN';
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
      if (cardsInSection > 0 && (section === 'COMMANDER' || section === 'COMPANION')) section = 'MAIN';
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
    if (line.section === 'MAIN') {
      if (afterBlank || mainBlocks.length === 0) mainBlocks.push([]);
      mainBlocks.at(-1)?.push(line);
    }
    afterBlank = false;
    cardsInSection++;
    if (count > 0) lines.push(line);
  });
  if (!grouped) inferSections(mainBlocks);
  return lines;
}
