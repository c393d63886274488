import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import { cardsOf, isServedTo, type Passage, type Ruling } from '../../catalog/rulings.js';
import { badInput } from '../../errors.js';
import { isExtraLayout } from '../../records/layouts.js';
import { forEachInSlices } from '../../runtime/slices.js';
import type { Database, Queries } from '../../store/database.js';
import { readSetCards } from '../../store/workload.js';
import { fallbackChain } from '../../text/locale.js';
import { checkedLine } from '../plain-text.js';
import { isPrintedIn } from '../texts/card-text.js';
import { type AnyPassage, cardPassages, type PassageKind, rulePassage } from '../texts/passages.js';
import { phraseTest } from './phrase-test.js';

const MAX_TOPIC_LENGTH = 200;

/** The part of the corpus that a queue or an export is about. */
export interface Scope {
  /** A stored tag. */
  readonly locale: string;
  /** Without it: rulings. */
  readonly kind?: PassageKind | null | undefined;
  readonly card?: Card | undefined;
  readonly set?: string | null | undefined;
  /** A word or phrase of the passage, in any inflected form. */
  readonly topic?: string | null | undefined;
  /** Where `topic` is one of the judge's: passages on it count too, whatever their words. */
  readonly isOnTopic?: ((passage: Passage) => boolean) | undefined;
}

export interface ScopedPassage {
  readonly passage: AnyPassage;
  /** Those in the scope that this locale's readers get. */
  readonly rulings: readonly Ruling[];
  /** How many cards' readers it helps. The rules count down instead, and so keep their own order. */
  readonly reach: number;
  /** What an imported translation of the rules says. */
  readonly imported?: string | undefined;
}

type CardTest = ((card: Card) => boolean) | undefined;

export async function cardIdsOfSet(tx: Queries, code: string): Promise<Set<string>> {
  const [set] = await readSetCards(tx, code);
  if (!set) throw badInput(`No printing is from the set “${code.slice(0, 40)}”. Give a set’s code, such as ktk.`);
  return new Set(set.cardIds);
}

/** English passages, and the locale's own that translate no English. */
async function rulingsIn(catalog: Catalog, { locale, card }: Scope, isWanted: CardTest): Promise<ScopedPassage[]> {
  const chain = fallbackChain(locale);
  const passages = card ? new Set(catalog.rulingSet.ofCard(card).map(({ passage }) => passage)) : catalog.passages;
  const isInScope = (ruling: Ruling): boolean => isServedTo(ruling, chain) && (isWanted?.(ruling.card) ?? true);
  const found: ScopedPassage[] = [];
  await forEachInSlices(passages, (passage) => {
    if (passage.language !== 'en' && passage.language !== locale) return;
    const rulings = passage.rulings.every(isInScope) ? passage.rulings : passage.rulings.filter(isInScope);
    const reach = passage.rulings.length === 1 ? 1 : cardsOf(passage).length;
    if (rulings.length > 0) found.push({ passage, rulings, reach });
  });
  return found;
}

/** The lines of cards that were never printed in the language; of a card that is asked for, printed or not. */
async function cardLinesIn(catalog: Catalog, { locale, card }: Scope, isWanted: CardTest): Promise<ScopedPassage[]> {
  const chain = fallbackChain(locale);
  const needsText = (each: Card): boolean =>
    (isWanted?.(each) ?? true) && (each === card || !(isExtraLayout(each.layout) || isPrintedIn(catalog, each, chain)));
  const found: ScopedPassage[] = [];
  await forEachInSlices((await cardPassages(catalog.cardSet)).values(), (passage) => {
    const reach = passage.cards?.filter(needsText).length;
    if (reach) found.push({ passage, rulings: [], reach, imported: catalog.rulebook.imported(passage.id, locale) });
  });
  return found;
}

function rulesIn({ rulebook }: Catalog, { locale, card, set }: Scope): ScopedPassage[] {
  if (card || set) throw badInput('The rules belong to no card or set.');
  const units = rulebook.edition().units;
  const seen = new Set<string>();
  return units.flatMap((unit, index) => {
    if (seen.size === seen.add(unit.id).size) return [];
    const imported = rulebook.imported(unit.id, locale);
    return { passage: rulePassage(unit), rulings: [], reach: units.length - index, imported };
  });
}

/** The part of the catalog that a whole kind's passages follow from. Undefined for a narrower scope. */
export function basisOf(catalog: Catalog, { kind, card, set, topic }: Scope): object | undefined {
  if (card || set || topic?.trim()) return undefined;
  return kind === 'RULE' ? catalog.rulebook : kind === 'CARD_TEXT' ? catalog.cardNames : catalog.rulingSet;
}

export async function passagesInScope(database: Database, catalog: Catalog, scope: Scope): Promise<ScopedPassage[]> {
  const { kind, card, set, topic } = scope;
  const inSet = set ? await database.read((tx) => cardIdsOfSet(tx, set)) : undefined;
  const isWanted: CardTest = (card || inSet) && (({ id }) => (!card || id === card.id) && (inSet?.has(id) ?? true));
  const passages =
    kind === 'RULE'
      ? rulesIn(catalog, scope)
      : await (kind === 'CARD_TEXT' ? cardLinesIn : rulingsIn)(catalog, scope, isWanted);
  if (!topic?.trim()) return passages;
  const isAbout = phraseTest(checkedLine(topic, 'topic', MAX_TOPIC_LENGTH));
  const found: ScopedPassage[] = [];
  await forEachInSlices(passages, (scoped) => {
    const { passage } = scoped;
    const isNumbered = passage.unit?.place.startsWith(topic.trim());
    if (isNumbered || scope.isOnTopic?.(passage) || isAbout(passage.text, passage.language)) found.push(scoped);
  });
  return found;
}
