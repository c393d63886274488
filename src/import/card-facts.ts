// Which of two accounts of a card stands. Their order never matters.
import { digestOf } from '../records/digest.js';
import type { CardAccount, CardFacts, FaceFacts } from '../records/records.js';
import type { CardVersion, VersionedCard } from '../store/cards.js';
import { editionText } from '../store/editions.js';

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

/** Sorts as text, the account that stands last: an ordinary printing's, then the newest file's, then by precedence. */
export function standingOf(version: CardVersion): string {
  return `${Number(!version.reversible)}/${editionText(version)}/${version.precedence}`;
}

const wording = ({ faces }: CardFacts): string => faces.map(({ oracleText }) => oracleText).join();

/**
 * The account that stands, with what it doesn't tell taken from the best account that does. `borrowed` keeps the
 * standing of each lender, so that a better one can still come.
 */
export function merged(a: VersionedCard, b: VersionedCard): VersionedCard {
  const [winner, other] = standingOf(a) >= standingOf(b) ? [a, b] : [b, a];
  const borrowed: Record<string, string> = {};
  const lenderOf = (field: string, tells: (card: VersionedCard) => boolean, onTie = winner): VersionedCard => {
    const standing = (card: VersionedCard): string => (tells(card) ? (card.borrowed[field] ?? standingOf(card)) : '');
    const [ours, theirs] = [standing(winner), standing(other)];
    if (!ours && !theirs) return winner;
    const lender = ours === theirs ? onTie : ours > theirs ? winner : other;
    if (standing(lender) !== standingOf(winner)) borrowed[field] = standing(lender);
    return lender;
  };
  const faces = winner.faces.map((face, index) => {
    // By place first: both faces of an art card or a token may have one name.
    const faceIn = (card: VersionedCard): FaceFacts =>
      [card.faces[index], ...card.faces].find((each) => each?.name === face.name) ?? { ...face, typeLine: null };
    return faceIn(lenderOf(`face${index}`, (card) => isWhole(faceIn(card))));
  });
  const { legalities, hasLegalities } = lenderOf('legalities', (card) => card.hasLegalities);
  const { producedMana } = lenderOf(
    'mana',
    (card) => card.producedMana.length > 0 && wording(card) === wording(winner),
  );
  const { gameChanger } = lenderOf('gameChanger', (card) => card.gameChanger !== null);
  const higher = (other.edhrecRank ?? 0) < (winner.edhrecRank ?? 0) ? other : winner;
  const { edhrecRank } = lenderOf('rank', (card) => card.edhrecRank !== null, higher);
  return { ...winner, faces, legalities, hasLegalities, producedMana, gameChanger, edhrecRank, borrowed };
}
