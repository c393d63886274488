import { readReplacedCards } from '../store/cards.js';
import type { Write } from '../store/database.js';
import { moveCard } from '../store/move-card.js';
import type { GatheredRulings } from './publisher-files.js';

/** Takes rulings and the team's work to the cards that have a new oracle id. Call it before rulings are applied. */
export async function followMoves(write: Write, gathered: GatheredRulings): Promise<void> {
  for (const [from, to] of gathered.moves) await moveCard(write, { from, to });
  // Scryfall makes its files at different times, so its rulings may still have the old id.
  if (gathered.byCard.size > 0) for (const [from, to] of await readReplacedCards(write.tx)) gathered.move(from, to);
}
