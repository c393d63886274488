import { type Card, type CardFace, type CardSource, isToken } from './card.js';
import type { Optional } from './field.js';

export interface ScryfallFace {
  readonly name: string;
  readonly oracle_id?: Optional<string>;
  readonly mana_cost?: Optional<string>;
  readonly type_line?: Optional<string>;
  readonly oracle_text?: Optional<string>;
  readonly power?: Optional<string>;
  readonly toughness?: Optional<string>;
  readonly loyalty?: Optional<string>;
  readonly defense?: Optional<string>;
  readonly colors?: Optional<readonly string[]>;
}

export interface ScryfallCard extends ScryfallFace {
  readonly layout: string;
  readonly card_faces?: Optional<readonly ScryfallFace[]>;
}

const faceOf = (face: ScryfallFace): CardFace => ({
  name: face.name,
  manaCost: face.mana_cost,
  typeLine: face.type_line,
  oracleText: face.oracle_text,
  power: face.power,
  toughness: face.toughness,
  loyalty: face.loyalty,
  defense: face.defense,
  colors: face.colors,
});

/** A card object of Scryfall's API or bulk files, as the judge takes it. */
export function fromScryfall(card: ScryfallCard): Card {
  const faces = card.card_faces?.length ? card.card_faces : [card];
  return {
    id: card.oracle_id ?? faces[0]?.oracle_id ?? undefined,
    name: card.name,
    layout: card.layout,
    faces: faces.map(faceOf),
  };
}

const fold = (name: string): string => name.trim().toLowerCase().replaceAll('’', "'");

/** Lower wins: a card beats its token, and a whole name beats a face's. */
const rank = (card: Card, name: string): number =>
  (isToken(card) || card.layout === 'art_series' ? 2 : 0) + (name === card.name ? 0 : 1);

/** Finds the given cards by id, or by the English name of the card or of a face, in any letter case. */
export function cardSource(cards: Iterable<Card | ScryfallCard>): CardSource {
  const index = new Map<string, { rank: number; cards: Card[] }>();
  for (const given of cards) {
    const card = 'faces' in given ? given : fromScryfall(given);
    for (const name of [card.name, ...card.faces.map((face) => face.name), ...(card.id ? [card.id] : [])]) {
      const entry = index.get(fold(name));
      const place = rank(card, name);
      if (!entry || place < entry.rank) index.set(fold(name), { rank: place, cards: [card] });
      else if (place === entry.rank && !entry.cards.some((other) => other.id === card.id)) entry.cards.push(card);
    }
  }
  const only = (named: Card[] | undefined): Card | undefined => (named?.length === 1 ? named[0] : undefined);
  // Most tables spell a name as the card does, which saves folding it.
  const spelled = new Map<string, Card | undefined>();
  for (const { cards: named } of index.values()) {
    for (const { name } of named) spelled.set(name, only(index.get(fold(name))?.cards));
  }
  return {
    find: (reference) => spelled.get(reference) ?? only(index.get(fold(reference))?.cards),
    suggest(reference) {
      const named = index.get(fold(reference))?.cards;
      if (named) return { ambiguous: true, candidates: named.map((card) => `${card.name} (${card.id})`) };
      const start = fold(reference).slice(0, 5);
      const near = [...spelled.keys()].filter((name) => fold(name).startsWith(start));
      return { ambiguous: false, candidates: near.slice(0, 5) };
    },
  };
}
