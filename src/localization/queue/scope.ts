import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import { isServedTo, type Passage, type Ruling } from '../../catalog/rulings.js';
import { badInput } from '../../errors.js';
import { forEachInSlices } from '../../runtime/slices.js';
import type { Queries } from '../../store/database.js';
import { readSetCards } from '../../store/workload.js';
import { fallbackChain } from '../../text/locale.js';
import { wordsOf } from '../../text/words.js';
import { PhraseFinder } from '../glossary/phrase-finder.js';
import { checkedLine } from '../plain-text.js';

const MAX_TOPIC_LENGTH = 200;

/** The part of the corpus that a queue or an export is about. */
export interface Scope {
  /** A stored tag. */
  readonly locale: string;
  readonly card?: Card | undefined;
  readonly set?: string | null | undefined;
  /** A word or phrase of the passage, in any inflected form. */
  readonly topic?: string | null | undefined;
  /** Where `topic` is one of the judge's: passages on it count too, whatever their words. */
  readonly isOnTopic?: ((passage: Passage) => boolean) | undefined;
}

export interface ScopedPassage {
  readonly passage: Passage;
  /** Those in the scope that this locale's readers get; at least one. */
  readonly rulings: readonly Ruling[];
}

export async function cardIdsOfSet(tx: Queries, code: string): Promise<Set<string>> {
  const [set] = await readSetCards(tx, code);
  if (!set) throw badInput(`No printing is from the set “${code.slice(0, 40)}”. Give a set’s code, such as ktk.`);
  return new Set(set.cardIds);
}

function topicTest(topic: string): (passage: Passage) => boolean {
  // Stemming the whole corpus is slow, and every form of a word starts with the same letters.
  const starts = wordsOf(topic.toLowerCase()).map((word) => word.slice(0, Math.max(2, word.length - 4)));
  return ({ text, language }) => {
    const lower = text.toLowerCase();
    return starts.every((start) => lower.includes(start)) && new PhraseFinder(text, language).find(topic).length > 0;
  };
}

/** English passages, and the locale's own that translate no English. */
export async function passagesInScope(tx: Queries, catalog: Catalog, scope: Scope): Promise<ScopedPassage[]> {
  const { locale, card, set, topic } = scope;
  const inSet = set ? await cardIdsOfSet(tx, set) : undefined;
  const isAbout = topic?.trim() ? topicTest(checkedLine(topic, 'topic', MAX_TOPIC_LENGTH)) : undefined;
  const chain = fallbackChain(locale);
  const passages = card ? new Set(catalog.rulingSet.ofCard(card).map(({ passage }) => passage)) : catalog.passages;
  const found: ScopedPassage[] = [];
  await forEachInSlices(passages, (passage) => {
    if (passage.language !== 'en' && passage.language !== locale) return;
    const rulings = passage.rulings.filter(
      (ruling) =>
        isServedTo(ruling, chain) && (!card || ruling.card.id === card.id) && (inSet?.has(ruling.card.id) ?? true),
    );
    if (rulings.length > 0 && (!isAbout || scope.isOnTopic?.(passage) || isAbout(passage)))
      found.push({ passage, rulings });
  });
  return found;
}
