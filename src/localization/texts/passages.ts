// All that a team can translate. A line of a card and a piece of the rules are passages too, with no rulings.
import type { CardSet } from '../../catalog/card-set.js';
import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import { cardsOf, type Passage } from '../../catalog/rulings.js';
import { badInput } from '../../errors.js';
import type { RuleUnit } from '../../rulebook/edition.js';
import { derived } from '../../runtime/remember.js';
import { forEachInSlices } from '../../runtime/slices.js';
import { passageId } from '../../text/ids.js';
import { linesOf } from './card-text.js';

export const PASSAGE_KINDS = ['RULING', 'CARD_TEXT', 'RULE'] as const;
export type PassageKind = (typeof PASSAGE_KINDS)[number];

export interface AnyPassage extends Passage {
  /** For a line of card text: the cards that have it. */
  readonly cards?: Card[];
  readonly unit?: RuleUnit;
}

export type PassageSource = Pick<Catalog, 'cardSet' | 'rulebook'>;

export const kindOf = ({ cards, unit }: AnyPassage): PassageKind => (unit ? 'RULE' : cards ? 'CARD_TEXT' : 'RULING');

export const carriersOf = (passage: AnyPassage): Card[] => passage.cards ?? cardsOf(passage);

export function rulePassage(unit: RuleUnit): AnyPassage {
  return { id: unit.id, language: 'en', text: unit.english, rulings: [], unit };
}

/** By id. Made when first asked for, since most servers never need it. */
export const cardPassages = derived(async ({ all }: CardSet): Promise<ReadonlyMap<string, AnyPassage>> => {
  const byId = new Map<string, AnyPassage>();
  await forEachInSlices(all, (card) => {
    for (const text of linesOf(card)) {
      const id = passageId('en', text);
      const cards = byId.get(id)?.cards;
      if (!cards) byId.set(id, { id, language: 'en', text, rulings: [], cards: [card] });
      else if (cards.at(-1) !== card) cards.push(card);
    }
  });
  return byId;
});

export async function ruleOrCardPassage(source: PassageSource, id: string): Promise<AnyPassage | undefined> {
  if (!/^[\da-f]{24}$/.test(id)) return undefined;
  const unit = source.rulebook.unit(id);
  const line = (await cardPassages(source.cardSet)).get(id);
  return unit ? { ...line, ...rulePassage(unit) } : line;
}

/** A reworded ruling's old passage leads to the new one. */
export async function findPassage(catalog: Catalog, id: string): Promise<AnyPassage | undefined> {
  return catalog.passage(id) ?? ruleOrCardPassage(catalog, id);
}

export async function knownText(catalog: Catalog, id: string): Promise<AnyPassage> {
  const passage = await findPassage(catalog, id);
  if (!passage) throw badInput(`No passage has the id “${id.slice(0, 60)}”.`);
  return passage;
}

/** Those that still have these very ids. */
export async function passagesById(catalog: Catalog, ids: Iterable<string>): Promise<Map<string, AnyPassage>> {
  const found = new Map<string, AnyPassage>();
  const others: string[] = [];
  await forEachInSlices(ids, (id) => {
    const passage = catalog.passage(id);
    if (!passage) others.push(id);
    else if (passage.id === id) found.set(id, passage);
  });
  for (const id of others) {
    const passage = await ruleOrCardPassage(catalog, id);
    if (passage) found.set(id, passage);
  }
  return found;
}
