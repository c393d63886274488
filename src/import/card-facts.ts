// Which of two accounts of a card stands. Their order never matters.
import { digestOf } from '../records/digest.js';
import type { CardAccount, CardFacts, FaceFacts } from '../records/records.js';
import { compareText } from '../runtime/collections.js';
import type { CardVersion } from '../store/cards.js';
import { compareEditions } from '../store/editions.js';

function inKeyOrder(object: object): unknown[] {
  return Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Equal for equal facts, even after PostgreSQL has reordered their keys. The rank changes daily, and is left out. */
export function factsDigest(card: CardFacts): string {
  const { name, layout, manaValue, colors, colorIdentity, keywords, hasLegalities, producedMana, gameChanger } = card;
  const plain = [name, layout, manaValue, colors, colorIdentity, keywords, hasLegalities, producedMana, gameChanger];
  return digestOf(JSON.stringify([plain, inKeyOrder(card.legalities), card.faces.map(inKeyOrder)]));
}

function isWhole(face: FaceFacts): boolean {
  return face.typeLine !== null;
}

/** Sorts as text: whole faces, then the most formats (a gold-bordered printing may list none), then the newest. */
export function precedenceOf(card: CardAccount): string {
  const formats = String(Object.keys(card.legalities).length).padStart(3, '0');
  return `${Number(card.faces.every(isWhole))}/${formats}/${card.releasedAt ?? '0'}/${factsDigest(card)}`;
}

/** Positive where `a` stands. */
export function compareAccounts(a: CardVersion, b: CardVersion): number {
  return (
    Number(b.reversible) - Number(a.reversible) || compareEditions(a, b) || compareText(a.precedence, b.precedence)
  );
}

const wording = ({ faces }: CardFacts): string => faces.map(({ oracleText }) => oracleText).join();

/** `winner`, with what it doesn't tell taken from `other`. */
export function withGapsFrom<Card extends CardFacts>(winner: Card, other: CardFacts): Card {
  const faces = winner.faces.map((face, index) => {
    // By place first: both faces of an art card or a token may have one name.
    const same = [other.faces[index], ...other.faces].find((each) => each?.name === face.name);
    return !isWhole(face) && same && isWhole(same) ? same : face;
  });
  const { legalities, hasLegalities } = winner.hasLegalities ? winner : other;
  const { producedMana } = winner.producedMana.length === 0 && wording(winner) === wording(other) ? other : winner;
  const gameChanger = winner.gameChanger ?? other.gameChanger;
  const edhrecRank = winner.edhrecRank ?? other.edhrecRank;
  return { ...winner, faces, legalities, hasLegalities, producedMana, gameChanger, edhrecRank };
}
