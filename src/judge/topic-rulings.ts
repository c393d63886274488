import type { Card } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import { isServedTo, type Passage, type Ruling } from '../catalog/rulings.js';
import { faceDownAbilities, type Topic } from '../rules/index.js';
import { compareText } from '../runtime/collections.js';
import { derived } from '../runtime/remember.js';
import { fallbackChain } from '../text/locale.js';
import { topicIndex } from './topics/topic-index.js';
import { topicsOf } from './topics/topics-of.js';

/** A card with no morph or disguise comes first, as nobody takes it for a hint at a face-down card. */
const carriersOf = derived(({ rulings }: Passage) => {
  const rank = ({ card }: Ruling): number => faceDownAbilities(card).length;
  return rulings.toSorted((a, b) => rank(a) - rank(b) || compareText(a.id, b.id));
});

/** The one ruling that stands for a passage. `chain` is the reader's `fallbackChain`. */
export const rulingFor = (passage: Passage, chain: readonly string[]): Ruling | undefined =>
  carriersOf(passage).find((ruling) => isServedTo(ruling, chain));

/** One ruling for each passage on the topic, the most widely shared first; or all of one card's. */
export async function rulingsOnTopic(catalog: Catalog, topic: Topic, locale: string, card?: Card): Promise<Ruling[]> {
  const chain = fallbackChain(locale);
  if (card)
    return catalog.rulingSet
      .ofCard(card)
      .filter((ruling) => isServedTo(ruling, chain) && topicsOf(ruling.passage).includes(topic));
  const passages = (await topicIndex(catalog.rulingSet)).get(topic) ?? [];
  return passages.flatMap((passage) => rulingFor(passage, chain) ?? []);
}
