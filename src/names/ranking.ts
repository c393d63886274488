import { fallbackChain, isEnglish } from '../text/locale.js';
import { compareCards, isExtra, isInAnyFormat, isRebalanceOf, type NamedCard } from './named-card.js';

const MAX_CANDIDATES = 25;
const MAX_NEAREST = 5;

type Status = 'FOUND' | 'AMBIGUOUS' | 'NOT_FOUND';

export interface NameMatch<T> {
  status: Status;
  card: T | null;
  /** Best first: the cards that it could be, or the nearest names. Empty when a card is found that has no rival. */
  candidates: T[];
  /** Set where `card` was not named by a whole name of its own. */
  isGuess?: true;
  /** The language of the name that `card` was found by. */
  nameLocale?: string;
}

/** A card that a name might mean. */
export interface Hit<T> {
  readonly card: T;
  /** Of the name that fits. */
  readonly locale: string;
  /** Says whether one card fits best. Lower numbers are better, and the first that differs decides. */
  readonly rank: readonly number[];
  /** Orders the candidates, without settling anything: the card's obscurity, and more for a loose fit. */
  readonly doubt: number;
}

/** What one way of reading a name makes of it. */
export interface Outcome<T> {
  readonly status: Status;
  readonly card: T | null;
  readonly hits: readonly Hit<T>[];
}

export const NOTHING: Outcome<never> = { status: 'NOT_FOUND', card: null, hits: [] };

export const Language = { asked: 0, english: 1, other: 2 } as const;
export type Language = (typeof Language)[keyof typeof Language];
export type LanguageOf = (nameLocale: string) => Language;

/** Ranks a name's locale for a reader of `locale`. */
export function languageRanker(locale: string | undefined): LanguageOf {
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

export const likeliestFirst = <T extends NamedCard>(hits: readonly Hit<T>[]): Hit<T>[] =>
  hits.toSorted((a, b) => a.doubt - b.doubt || compareCards(a.card, b.card));

const cardsOf = <T>(hits: readonly Hit<T>[]): T[] => [...new Set(hits.map(({ card }) => card))];

/** Whether `card` is a lesser version of `other`, which people would mean only if they said so. */
function givesWayTo(card: NamedCard, other: NamedCard): boolean {
  return isRebalanceOf(card, other) || (card.name === other.name && isInAnyFormat(other) && !isInAnyFormat(card));
}

/** A token or art card would only repeat its card's name in a list of suggestions. */
function worthOffering<T extends NamedCard>(hits: readonly Hit<T>[]): readonly Hit<T>[] {
  return hits.every(({ card }) => isExtra(card)) ? hits : hits.filter(({ card }) => !isExtra(card));
}

export const nearest = <T extends NamedCard>(hits: readonly Hit<T>[]): Outcome<T> => ({
  ...NOTHING,
  hits: worthOffering(hits),
});

export const ambiguous = <T>(hits: readonly Hit<T>[]): Outcome<T> => ({ status: 'AMBIGUOUS', card: null, hits });

/** The best hit's card if no other is as good. Hits that are not `complete` may lack a rival, and settle nothing. */
export function decide<T extends NamedCard>(
  hits: readonly Hit<T>[],
  { complete = true, offerAll = false } = {},
): Outcome<T> {
  const [first] = hits;
  if (!first) return NOTHING;
  if (complete && hits.every(({ card }) => card === first.card)) return { status: 'FOUND', card: first.card, hits };
  const best = hits.reduce((a, b) => (compareRanks(b, a) < 0 ? b : a));
  const tied = hits.filter((hit) => compareRanks(hit, best) === 0);
  const firstTied = cardsOf(tied).slice(0, MAX_CANDIDATES);
  const lesser = firstTied.filter((card) => firstTied.some((other) => givesWayTo(card, other)));
  const rivals = tied.filter(({ card }) => !lesser.includes(card));
  const offered = offerAll ? [...new Set([...rivals, ...worthOffering(hits)])] : rivals;
  const [card, second] = cardsOf(rivals);
  return card && !second && complete ? { status: 'FOUND', card, hits: offered } : ambiguous(offered);
}

export function matchOf<T extends NamedCard>({ status, card, hits }: Outcome<T>): NameMatch<T> {
  if (card) {
    const best = hits.filter((hit) => hit.card === card).reduce((a, b) => (b.doubt < a.doubt ? b : a));
    return { status, card, candidates: [], nameLocale: best.locale };
  }
  const limit = status === 'AMBIGUOUS' ? MAX_CANDIDATES : MAX_NEAREST;
  return { status, card, candidates: cardsOf(likeliestFirst(hits)).slice(0, limit) };
}

/** The first of `last` is offered however many `likelier` there are. */
export function withLikelier<T>(likelier: readonly T[], last: readonly T[]): NameMatch<T> {
  const first = [...new Set(likelier)].slice(0, MAX_CANDIDATES - 1);
  return { status: 'AMBIGUOUS', card: null, candidates: [...new Set([...first, ...last])].slice(0, MAX_CANDIDATES) };
}

/** For a caller who wants one card whatever the doubt. The other candidates stay. */
export function bestGuess<T>(match: NameMatch<T>): NameMatch<T> {
  const [card, ...candidates] = match.candidates;
  return card ? { status: 'FOUND', card, candidates, isGuess: true } : match;
}
