// Which card a block of the notes is about.

import { foldName } from '../../../names/fold.js';
import type { NoteCard } from '../../../records/notes.js';
import { append, compareText } from '../../../runtime/collections.js';
import { countOf } from '../../../text/similarity.js';
import { symbolsOf } from '../../../text/symbols.js';
import type { KnownCard, KnownFace } from './input.js';

export interface Identity {
  readonly card: KnownCard;
  readonly face: KnownFace;
  /** Found by its text, and beyond doubt: its name is worth keeping. */
  readonly teachesName?: boolean;
}

/** How well a known card fits a block of the notes. */
export interface Likeness {
  ofText(face: KnownFace): number;
  ofRulings(card: KnownCard): number;
}

/** A short rules text tells little, and then the rulings decide among the likeliest cards. */
const BY_RULINGS = { tried: 6, floor: 0.6, weight: 0.4 };
const BY_TEXT = { floor: 0.6, margin: 0.08 };
const BEYOND_DOUBT = { floor: 0.9, margin: 0.15 };
const IN_THE_SET = 0.2;
const NAMED_OTHERWISE = 0.25;

const costKey = (cost: string | null): string =>
  symbolsOf(cost ?? '')
    .map((symbol) => [...symbol].sort().join(''))
    .sort()
    .join('');
const nameKey = (name: string): string => foldName(name).replaceAll(' ', '');
const sizeKey = (size: string | null): string | undefined => size?.replace(/[^/]*[*X][^/]*/g, '*');
const shapeKey = ({ cost, size }: Pick<NoteCard, 'cost' | 'size'>): string => `${costKey(cost)} ${sizeKey(size)}`;

/** Notes may give a collector number, and the English name beside their own. */
export function namesIn({ name }: { name: string }): string[] {
  const bare = name.replace(/^\d{1,3}\s*/, '');
  const parts = bare.split(/\s*[/／(（《》)）]+\s*|(?<=[a-z]) ?(?=[^\P{L}\p{sc=Latin}])/u).filter(Boolean);
  return [...new Set([name, bare, ...parts])];
}

export class CardFinder {
  private readonly byName = new Map<string, Identity[]>();
  /** By cost, and by cost and size. */
  private readonly byCost = new Map<string, Identity[]>();
  private readonly setSizes: Map<string, number>;

  constructor(cards: readonly KnownCard[]) {
    for (const card of cards)
      for (const [at, face] of card.faces.entries()) {
        const identity = { card, face };
        const local = card.names.flatMap((name) => name.split(' // ')[at] ?? []);
        for (const key of new Set([face.name, ...local].map(nameKey))) if (key) append(this.byName, key, identity);
        append(this.byCost, costKey(face.cost), identity);
        append(this.byCost, shapeKey(face), identity);
      }
    this.setSizes = countOf(cards.flatMap(({ sets }) => sets));
  }

  /** One name may be several cards', and a heading may be a card's name by chance. */
  named(given: NoteCard): Identity | undefined {
    const fitting = [...new Set(namesIn(given).flatMap((name) => this.byName.get(nameKey(name)) ?? []))].filter(
      ({ face }) => !given.cost || !face.text || costKey(face.cost) === costKey(given.cost),
    );
    const sized =
      fitting.length > 1 ? fitting.filter(({ face }) => sizeKey(face.size) === sizeKey(given.size)) : fitting;
    return new Set(sized.map(({ card }) => card)).size === 1 ? sized[0] : undefined;
  }

  /** Among the cards with its cost and size, the one whose text, set and rulings clearly fit best. */
  described(given: NoteCard, set: string | null, likeness: Likeness): Identity | undefined {
    if (!given.text) return undefined;
    const bestFirst = (a: { score: number }, b: { score: number }): number => b.score - a.score;
    const [best, next] = (this.byCost.get(given.size ? shapeKey(given) : costKey(given.cost)) ?? [])
      .map((identity) => {
        const { sets, names } = identity.card;
        const prior = (set && sets.includes(set) ? IN_THE_SET : 0) - (names.length > 0 ? NAMED_OTHERWISE : 0);
        return { identity, score: likeness.ofText(identity.face) + prior };
      })
      .sort(bestFirst)
      .slice(0, BY_RULINGS.tried)
      .map(({ identity, score }) => {
        const fit = likeness.ofRulings(identity.card);
        return { identity, score: score + (fit >= BY_RULINGS.floor ? BY_RULINGS.weight * fit : 0) };
      })
      .sort(bestFirst);
    const passes = ({ floor, margin }: typeof BY_TEXT): boolean =>
      best !== undefined && best.score >= floor && best.score - (next?.score ?? 0) >= margin;
    return best && passes(BY_TEXT) ? { ...best.identity, teachesName: passes(BEYOND_DOUBT) } : undefined;
  }

  /** The set that has the most of these cards, if that is half of them; of two such, the smaller. */
  setOf(cards: ReadonlySet<KnownCard>): string | null {
    const sizeOf = (code: string): number => this.setSizes.get(code) ?? 0;
    const [[code, count] = [null, 0]] = [...countOf([...cards].flatMap(({ sets }) => sets))].sort(
      ([a, inA], [b, inB]) => inB - inA || sizeOf(a) - sizeOf(b) || compareText(a, b),
    );
    // A set of reprints that is not loaded has most of its cards in no one other set.
    return count >= cards.size * 0.5 ? code : null;
  }
}
