// Picks the rulings that bear on a verdict. It sees only the cards that the viewer knows, so it can give none away.

import type { Card } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import type { LocalizedRuling, Passage } from '../catalog/rulings.js';
import type { Topic } from '../rules/index.js';
import { derived, RecentResults } from '../runtime/remember.js';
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

const isWidelyShared = ({ rulings }: Passage): boolean => rulings.length >= WIDELY_SHARED;

/** A passage that few cards carry is mostly about those cards, so it serves only for want of anything better. */
function generalPassages(passages: readonly Passage[], catalog: Catalog, allowsFew: boolean): readonly Passage[] {
  const shared = passages.filter(isWidelyShared);
  if (shared.length > 0 || !allowsFew) return shared;
  return catalog.hasPublisherRulings ? passages.filter(({ rulings }) => rulings.length > 2) : passages;
}

/** Its topics that the verdict has, less those that it hasn't: a ruling on megamorph is no help with disguise. */
function fit(passage: Passage, topics: readonly Topic[]): number {
  return topicsOf(passage).reduce((sum, topic) => sum + (topics.includes(topic) ? 1 : -1), 0);
}

/** In the reader's language first, then by fit; otherwise in the order given. */
function bestFirst(rulings: LocalizedRuling[], topics: readonly Topic[]): LocalizedRuling[] {
  return rulings.sort(
    (a, b) =>
      Number(a.isFallback) - Number(b.isFallback) || fit(b.ruling.passage, topics) - fit(a.ruling.passage, topics),
  );
}

/** Card by card: those in the reader's language first, and among them the deciding topic's. */
function ownRulings(catalog: Catalog, { topics, cards, locale }: Question): LocalizedRuling[] {
  const chosen = new Map<Passage, LocalizedRuling>();
  const place = ({ ruling }: LocalizedRuling): number =>
    topics.findIndex((topic) => topicsOf(ruling.passage).includes(topic));
  for (const card of cards) {
    const onTopic = catalog.rulingsOf(card, locale).filter((each) => place(each) >= 0);
    bestFirst(onTopic, topics).sort((a, b) => Number(a.isFallback) - Number(b.isFallback) || place(a) - place(b));
    for (const each of onTopic) if (!chosen.has(each.ruling.passage)) chosen.set(each.ruling.passage, each);
    if (chosen.size >= MOST_OWN) break;
  }
  return [...chosen.values()].slice(0, MOST_OWN);
}

/** The cards' own rulings on the topics, then another card's for each topic that those leave out or leave untranslated. */
async function pickRulings(catalog: Catalog, question: Question): Promise<LocalizedRuling[]> {
  const { topics, locale, keepsSecrets } = question;
  const index = await topicIndex(catalog.rulingSet);
  const chain = fallbackChain(locale);
  const chosen = ownRulings(catalog, question);
  for (const topic of topics) {
    const covering = chosen.filter(({ ruling }) => topicsOf(ruling.passage).includes(topic));
    if (chosen.length >= MOST_RULINGS || covering.some(({ isFallback }) => !isFallback)) continue;
    const isMain = topic === topics[0] || chosen.length === 0;
    const allowsFew = !keepsSecrets && (isMain || !catalog.hasPublisherRulings);
    const others = generalPassages(index.get(topic) ?? [], catalog, allowsFew)
      .filter((passage) => isMain || fit(passage, topics) >= 0)
      .flatMap((passage) =>
        covering.some(({ ruling }) => ruling.passage === passage) ? [] : (rulingFor(passage, chain) ?? []),
      )
      .map((ruling) => catalog.localize(ruling, locale));
    const [best] = bestFirst(others, topics);
    if (best && (!best.isFallback || covering.length === 0)) chosen.push(best);
  }
  return chosen;
}

const MOST_REMEMBERED = 2000;
const picked = derived((_: Catalog) => new RecentResults<LocalizedRuling[]>(MOST_REMEMBERED));

/** Many tables come to the same question, since it has only the cards that the action is about. */
export function relevantRulings(catalog: Catalog, question: Question): Promise<LocalizedRuling[]> {
  const { topics, cards, locale, keepsSecrets } = question;
  const key = `${locale} ${keepsSecrets} ${topics} ${cards.map(({ id }) => id)}`;
  return picked(catalog).get(key, () => pickRulings(catalog, question));
}
