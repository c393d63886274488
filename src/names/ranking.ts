import { fallbackChain, isEnglish } from '../text/locale.js';
import { isExtra, isInAnyFormat, isRebalanceOf, type NamedCard } from './named-card.js';

const MAX_CANDIDATES = 25;
const MAX_NEAREST = 5;

export interface NameMatch<T> {
  status: 'FOUND' | 'AMBIGUOUS' | 'NOT_FOUND';
  card: T | null;
  /** Best first: the cards that it could be, or the nearest names. Empty when the card is found. */
  candidates: T[];
}

/** A card that a name might mean. Lower numbers are better, and the first that differs decides. */
export interface Hit<T> {
  readonly card: T;
  readonly rank: readonly number[];
  /** Orders the candidates of one rank, without settling anything. */
  readonly order: number;
}

export const Language = { asked: 0, english: 1, other: 2 } as const;
export type Language = (typeof Language)[keyof typeof Language];

/** Ranks a name's locale for a reader of `locale`. */
export function languageRanker(locale: string | undefined): (nameLocale: string) => Language {
  const asked = locale === undefined || isEnglish(locale) ? [] : fallbackChain(locale);
  return (nameLocale) => {
    if (asked.includes(nameLocale)) return Language.asked;
    return nameLocale === 'en' ? Language.english : Language.other;
  };
}

function compareRanks<T>(a: Hit<T>, b: Hit<T>): number {
  for (let at = 0; at < a.rank.length; at++) {
    if (a.rank[at] !== b.rank[at]) return (a.rank[at] as number) - (b.rank[at] as number);
  }
  return 0;
}

const bestFirst = <T>(hits: readonly Hit<T>[]): Hit<T>[] =>
  hits.toSorted((a, b) => compareRanks(a, b) || a.order - b.order);

const cardsOf = <T>(hits: readonly Hit<T>[]): T[] => [...new Set(hits.map(({ card }) => card))];

/** Whether `card` is a lesser version of `other`, which people would mean only if they said so. */
function givesWayTo(card: NamedCard, other: NamedCard): boolean {
  return isRebalanceOf(card, other) || (card.name === other.name && isInAnyFormat(other) && !isInAnyFormat(card));
}

/** A token or art card would only repeat its card's name in a list of suggestions. */
function worthOffering<T extends NamedCard>(sorted: readonly Hit<T>[]): T[] {
  const cards = cardsOf(sorted);
  return cards.every(isExtra) ? cards : cards.filter((card) => !isExtra(card));
}

export const found = <T>(card: T): NameMatch<T> => ({ status: 'FOUND', card, candidates: [] });

/** `last` is offered however many `likelier` there are. */
export function ambiguous<T>(likelier: readonly T[], last: T): NameMatch<T> {
  return { status: 'AMBIGUOUS', card: null, candidates: [...likelier.slice(0, MAX_CANDIDATES - 1), last] };
}

export function notFound<T extends NamedCard>(nearest: readonly Hit<T>[] = []): NameMatch<T> {
  return { status: 'NOT_FOUND', card: null, candidates: worthOffering(bestFirst(nearest)).slice(0, MAX_NEAREST) };
}

/** The best hit's card if no other is as good. Hits that are not `complete` may lack a rival, and settle nothing. */
export function decide<T extends NamedCard>(
  hits: readonly Hit<T>[],
  { complete = true, offerAll = false } = {},
): NameMatch<T> {
  const [first] = hits;
  if (first && complete && hits.every(({ card }) => card === first.card)) return found(first.card);
  const sorted = bestFirst(hits);
  const [best] = sorted;
  if (!best) return notFound();
  const tied = cardsOf(sorted.filter((hit) => compareRanks(hit, best) === 0)).slice(0, MAX_CANDIDATES);
  const rivals = tied.filter((card) => !tied.some((other) => givesWayTo(card, other)));
  if (rivals.length === 1 && complete) return found(rivals[0] as T);
  const candidates = offerAll ? [...new Set([...rivals, ...worthOffering(sorted)])].slice(0, MAX_CANDIDATES) : rivals;
  return { status: 'AMBIGUOUS', card: null, candidates };
}
