// Picks the rulings that bear on a verdict. It sees only the cards that the viewer knows, so it can give none away.
import type { Card } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import type { LocalizedRuling, Passage } from '../catalog/rulings.js';
import type { Topic } from '../rules/index.js';
import { fallbackChain } from '../text/locale.js';
import { rulingFor } from './topic-rulings.js';
import { topicIndex } from './topics/topic-index.js';
import { topicsOf } from './topics/topics-of.js';

const MOST_OWN = 8;
const MOST_RULINGS = 12;
/** On this many cards, a passage is a rule of the mechanic, and the card that it is shown under hints at nothing. */
const WIDELY_SHARED = 10;

export interface Question {
  /** The deciding one first. */
  readonly topics: readonly Topic[];
  readonly cards: readonly Card[];
  readonly locale: string;
  /** Some card on the table is hidden from the reader. */
  readonly keepsSecrets: boolean;
}

/** A passage that few cards carry is mostly about those cards; a sheet holds the mechanic's own rulings. */
function isGeneral({ rulings }: Passage, catalog: Catalog, keepsSecrets: boolean): boolean {
  if (rulings.length >= WIDELY_SHARED) return true;
  return !keepsSecrets && (rulings.length > 2 || (!catalog.hasPublisherRulings && rulings.length > 0));
}

function ownRulings(catalog: Catalog, { topics, cards, locale }: Question): LocalizedRuling[] {
  const chosen = new Map<Passage, LocalizedRuling>();
  for (const card of cards) {
    const all = catalog.rulingsOf(card, locale);
    for (const topic of topics)
      for (const each of all) {
        const { passage } = each.ruling;
        if (chosen.size < MOST_OWN && !chosen.has(passage) && topicsOf(passage).includes(topic))
          chosen.set(passage, each);
      }
  }
  // Stable, so that among those in the reader's language the deciding topic stays first.
  return [...chosen.values()].sort(
    (a, b) =>
      cards.indexOf(a.ruling.card) - cards.indexOf(b.ruling.card) || Number(a.isFallback) - Number(b.isFallback),
  );
}

/** The cards' own rulings on the topics, then another card's for each topic that those leave out or leave untranslated. */
export async function relevantRulings(catalog: Catalog, question: Question): Promise<LocalizedRuling[]> {
  const { topics, locale, keepsSecrets } = question;
  const index = await topicIndex(catalog.rulingSet);
  const chain = fallbackChain(locale);
  const chosen = ownRulings(catalog, question);
  for (const topic of topics) {
    const covering = chosen.filter(({ ruling }) => topicsOf(ruling.passage).includes(topic));
    if (chosen.length >= MOST_RULINGS || covering.some(({ isFallback }) => !isFallback)) continue;
    const others = (index.get(topic) ?? [])
      .filter(
        (passage) =>
          isGeneral(passage, catalog, keepsSecrets) && !covering.some(({ ruling }) => ruling.passage === passage),
      )
      .flatMap((passage) => rulingFor(passage, chain) ?? [])
      .map((ruling) => catalog.localize(ruling, locale));
    const best = others.find(({ isFallback }) => !isFallback) ?? (covering.length === 0 ? others[0] : undefined);
    if (best) chosen.push(best);
  }
  return chosen;
}
