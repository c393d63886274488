// How much a card is played, which orders the cards that a name might mean.
import { isInDecks, type NamedCard } from './named-card.js';
import { hasNickname } from './nicknames.js';

/**
 * Where cards stand that EDHREC's rank misses, or underrates because it counts Commander decks alone. Legends, commons
 * and the rest have about the geometric mean of their ranked peers.
 */
const ASSUMED = {
  basicLand: 20,
  restricted: 100,
  famous: 300,
  banned: 1200,
  legend: 4000,
  other: 7000,
  common: 11_000,
  unplayed: 30_000,
};
const TOURNAMENT_FORMATS = ['standard', 'pioneer', 'modern', 'legacy', 'pauper'];

function assumedRank({ legalities = {}, typeLine }: NamedCard): number {
  if (typeLine?.startsWith('Basic ')) return ASSUMED.basicLand;
  if (legalities.vintage !== 'legal' && legalities.vintage !== 'restricted') return ASSUMED.unplayed;
  if (typeLine?.startsWith('Legendary ')) return ASSUMED.legend;
  return legalities.pauper === 'legal' ? ASSUMED.common : ASSUMED.other;
}

/** A card is banned for being played too much, unless Vintage bans it too: then it is for ante, or the like. */
function wasTooGood({ legalities }: NamedCard): boolean {
  if (!legalities || legalities.vintage === 'banned') return false;
  return TOURNAMENT_FORMATS.some((format) => legalities[format] === 'banned');
}

/** 1 for the most played card. An estimate where the data has no rank. */
export function playRank(card: NamedCard): number {
  if (!isInDecks(card)) return ASSUMED.unplayed;
  const rank = card.edhrecRank ?? assumedRank(card);
  if (card.legalities?.vintage === 'restricted') return Math.min(rank, ASSUMED.restricted);
  if (card.gameChanger || hasNickname(card.name)) return Math.min(rank, ASSUMED.famous);
  return wasTooGood(card) ? Math.min(rank, ASSUMED.banned) : rank;
}

/** The first card is not played twenty times as much as the twentieth. */
const HEAD_START = 20;

/** From about 3 for a staple to about 10. A card with 1 more is meant about a third as often. */
export const obscurityAt = (rank: number): number => Math.log(rank + HEAD_START);

/** From 0 for a card that nobody plays to 1 for the most played. */
export function popularity(card: NamedCard): number {
  const [least, most] = [obscurityAt(1), obscurityAt(ASSUMED.unplayed)];
  return Math.max(0, (most - obscurityAt(playRank(card))) / (most - least));
}
