// The sections that a text list gives by its blank lines alone.
import type { CardLine, DeckSection } from './deck-line.js';

/** Card lines with no blank line or heading between them. */
export type Block = readonly CardLine[];

const CONSTRUCTED_DECK = 60;
const COMMANDER_DECK = 100;
const FULL_SIDEBOARD = 15;

const total = (lines: Block): number => lines.reduce((sum, { readings }) => sum + readings[0].count, 0);
const couldBeCommanders = (block: Block): boolean => block.length <= 2 && total(block) === block.length;

function move(block: Block, section: DeckSection): void {
  for (const line of block) line.section = section;
}

/** `blocks` are the main deck's, in a list that names no sideboard. */
export function inferSections(blocks: readonly Block[]): void {
  const [first, middle, last] = [blocks[0], blocks[1], blocks.at(-1)];
  if (!first || !middle || !last) return;
  const all = total(blocks.flat());
  const commanders = [first, last].find(couldBeCommanders);
  if (all === COMMANDER_DECK && commanders) move(commanders, 'COMMANDER');
  else if (blocks.length === 3 && all - total(middle) === COMMANDER_DECK && couldBeCommanders(last)) {
    move(middle, 'SIDEBOARD');
    move(last, 'COMMANDER');
  }
  // More than two blocks are usually groups of one deck, unless the last is what follows a whole deck.
  else if (blocks.length === 2 || (all - total(last) === CONSTRUCTED_DECK && total(last) <= FULL_SIDEBOARD))
    move(last, 'SIDEBOARD');
}

/** Lists for MTGO put the commanders last, set apart from a sideboard that has a heading. */
export function inferLastCommanders(main: readonly Block[], sideboard: readonly Block[]): void {
  const last = sideboard.length > 1 && sideboard.at(-1);
  if (last && couldBeCommanders(last) && total(main.flat()) + total(last) === COMMANDER_DECK) move(last, 'COMMANDER');
}
