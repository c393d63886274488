import { forEachInSlices } from '../../text/slices.js';
import { readCardText } from './card-text.js';
import { badCount, type CardLine, type DeckLine, type DeckSection, MAX_COUNT } from './deck-line.js';
import { isCardTypeHeading, sectionNamed } from './sections.js';

const MAX_LINE_LENGTH = 1000;
const COMMENT = /^(?:\/\/|#|[-=_*~]{3,}$)/;
const COUNTED = /^(?:SB: ?)?[\d０-９]/i;
const GROUP_HEADING = /(?::|\(\d{1,3}\))$/;
/** Arena's `About` and `Name …`, Forge's `[metadata]` and `Name=…`, XMage's `NAME:…` and `LAYOUT …`. */
const METADATA_HEADING = /^(?:about|\[metadata\])$/i;
const METADATA = /^(?:(?:name|author|title|format|deck ?name) ?[:=]|LAYOUT (?:MAIN|SIDEBOARD):)/i;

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
  if (all === COMMANDER_DECK && first.length <= 2 && total(first) === first.length) move(first, 'COMMANDER');
  // More than two blocks are usually groups of one deck, unless the last is what follows a whole deck.
  else if (blocks.length === 2 || (all - total(last) === CONSTRUCTED_DECK && total(last) <= FULL_SIDEBOARD))
    move(last, 'SIDEBOARD');
}

/** A spreadsheet saves a one-column list with quotes around some lines, and separators after all. */
function tidy(line: string): string {
  const text = line.replace(/[\s\u200b\ufeff]+/g, ' ').replace(/^[ ,;]+$|(?<=[^ ,;])[ ,;]+$|^ /g, '');
  return /^"(?:[^"]|"")*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"').trim() : text;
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

  await forEachInSlices(list.split('\n'), (raw, index) => {
    const source = { line: index + 1, text: raw.trim() };
    if (source.text.length > MAX_LINE_LENGTH) {
      const message = `A line can have ${MAX_LINE_LENGTH} characters at most; this one has ${source.text.length}.`;
      lines.push({ line: source.line, text: source.text.slice(0, MAX_LINE_LENGTH), message });
      return;
    }
    const text = source.text && tidy(source.text);
    if (text === '') {
      afterBlank = true;
      inMetadata = false;
      if (cardsInSection > 0 && (section === 'COMMANDER' || section === 'COMPANION')) section = 'MAIN';
      return;
    }

    const counted = COUNTED.test(text);
    const heading = counted ? undefined : sectionNamed(text);
    if (heading) {
      [section, cardsInSection, inMetadata] = [heading, 0, false];
      grouped ||= heading === 'SIDEBOARD';
      return;
    }
    if (METADATA_HEADING.test(text)) inMetadata = true;
    if (METADATA.test(text) || (inMetadata && !counted)) return;
    const isComment = COMMENT.test(text);
    if (isComment || (!counted && (isCardTypeHeading(text) || GROUP_HEADING.test(text)))) {
      if (cardsInSection > 0 && (section === 'COMMANDER' || section === 'COMPANION')) section = 'MAIN';
      // A comment at the top is a title; one that opens a later block names a group.
      grouped ||= !isComment || (afterBlank && mainBlocks.length > 0);
      return;
    }

    const card = readCardText(text);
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
