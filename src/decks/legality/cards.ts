// Whether a format has each card, and so many copies of it.
import { frontText, frontTypeLine, isMeldResult } from '../../catalog/card-roles.js';
import type { Card } from '../../catalog/cards.js';
import { isHiddenLayout } from '../../records/layouts.js';
import type { Format } from './formats.js';
import type { Piles } from './piles.js';
import { fault, type LegalityProblem } from './problem.js';

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve thirteen'.split(' ');
const OWN_LIMIT = /\bdeck can have (?:any number of|(?:up to|only) (\w+)) (?:cards? named|copy of this)/;

export const isBasicLand = (card: Card): boolean => /\bBasic\b.*\bLand\b/.test(frontTypeLine(card));

/** A card's own text beats the format's limit (CR 113.6n). */
function mostCopies(card: Card, format: Format): number {
  if (isBasicLand(card)) return Number.POSITIVE_INFINITY;
  const own = OWN_LIMIT.exec(frontText(card));
  if (!own) return format.copies;
  return own[1] ? Math.max(NUMBER_WORDS.indexOf(own[1]), Number(own[1]) || 1) : Number.POSITIVE_INFINITY;
}

export function statusProblem(
  card: Card,
  format: Format,
  { commanders, companions, main, sideboard }: Piles,
): LegalityProblem | undefined {
  if (isHiddenLayout(card.layout) || isMeldResult(card)) return fault('NOT_LEGAL', card, 'is no card for a deck');
  if (!card.hasLegalities)
    return fault('UNKNOWN_LEGALITY', card, 'has no legalities loaded. `unmorph sync` brings them');
  const status = card.legalities[format.name];
  if (status === 'banned') return fault('BANNED', card, `is banned in ${format.name}`);
  if (companions.counts.has(card) && format.bannedCompanions?.includes(card.name))
    return fault('BANNED', card, `is banned as a companion in ${format.name}`);
  const leads = commanders.counts.has(card);
  if (status === 'restricted' && format.restricted === 'not as commander' && leads)
    return fault('BANNED', card, `is banned as a commander in ${format.name}`);
  const isOnlyLeading = leads && !main.counts.has(card) && !sideboard.counts.has(card);
  // Its rarity is checked with the commanders, since Scryfall's newer files call it not legal.
  if (format.hasUncommonCommander && isOnlyLeading) return undefined;
  if (status === 'restricted' && format.restricted === 'only as commander')
    return fault('NOT_LEGAL', card, `is legal in ${format.name} only as a commander`);
  return status ? undefined : fault('NOT_LEGAL', card, `is not legal in ${format.name}`);
}

/** `count` is of the deck and the sideboard together. */
export function copiesProblem(card: Card, count: number, format: Format): LegalityProblem | undefined {
  if (count === 1) return undefined;
  if (card.legalities[format.name] === 'restricted' && format.restricted === 'one copy')
    return fault('RESTRICTED', card, `is restricted to 1 copy in ${format.name}, and the list has ${count}`);
  const most = mostCopies(card, format);
  return count > most
    ? fault('TOO_MANY_COPIES', card, `is in the list ${count} times, and the limit is ${most}`)
    : undefined;
}
