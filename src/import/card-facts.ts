// Which of two accounts of a card stands.
import { createHash } from 'node:crypto';
import type { CardFacts, FaceFacts } from '../records/records.js';
import type { StoredCard } from '../store/cards.js';
import { compareEditions } from '../store/editions.js';

function inKeyOrder(object: object): unknown[] {
  return Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1));
}

export function digestOf(text: string): string {
  return createHash('sha1').update(text).digest('base64url').slice(0, 16);
}

/** Equal for equal facts, even after PostgreSQL has reordered their keys. */
export function factsDigest(card: CardFacts): string {
  const { id, name, layout, manaValue, colors, colorIdentity, keywords, legalities, faces } = card;
  const facts = [
    id,
    name,
    layout,
    manaValue,
    colors,
    colorIdentity,
    keywords,
    inKeyOrder(legalities),
    faces.map(inKeyOrder),
  ];
  return digestOf(JSON.stringify(facts));
}

function isWhole(face: FaceFacts): boolean {
  return face.typeLine !== null;
}

/** A reversible card is a way to print a card, and tells less of it than an ordinary printing. */
function isOrdinary({ layout }: CardFacts): number {
  return Number(layout !== 'reversible_card');
}

/** The newer account, with the faces that it gives by name alone filled in from the other. */
export function mergeFacts(stored: StoredCard, given: StoredCard): StoredCard {
  const order = isOrdinary(given) - isOrdinary(stored) || compareEditions(given, stored);
  const [winner, other] = order > 0 ? [given, stored] : [stored, given];
  if (winner.faces.every(isWhole)) return winner;
  const faces = winner.faces.map((face, index) => {
    // By place first: both faces of an art card or a token may have one name.
    const same = [other.faces[index], ...other.faces].find((each) => each?.name === face.name);
    return !isWhole(face) && same && isWhole(same) ? same : face;
  });
  return { ...winner, faces };
}
