// Card names by their stems, so that a part of a name, or an inflected one, is found inside a sentence.

import type { CardNames } from '../catalog/card-names.js';
import type { CardSet } from '../catalog/card-set.js';
import { type Card, FACE_SEPARATOR } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import { isInDecks } from '../names/named-card.js';
import { append } from '../runtime/collections.js';
import { derived, RecentResults } from '../runtime/remember.js';
import { forEachInSlices } from '../runtime/slices.js';
import { Analyzer } from '../text/analyzer.js';
import { primaryLanguage } from '../text/locale.js';

export interface StemmedName {
  readonly card: Card;
  readonly stems: readonly string[];
  /** How many of them a legend is called by: those before the comma, or before "the". 0 for any other card. */
  readonly calledBy: number;
}

/** By each of their stems. */
export type NameWords = ReadonlyMap<string, readonly StemmedName[]>;

const KEPT_LANGUAGES = 4;

async function build(language: string, cards: readonly Card[], namesOf: (card: Card) => string[]): Promise<NameWords> {
  const analyzer = new Analyzer(language);
  const byStem = new Map<string, StemmedName[]>();
  await forEachInSlices(cards, (card) => {
    if (!isInDecks(card) || card.name.startsWith('A-')) return;
    for (const face of new Set(namesOf(card).flatMap((name) => name.split(FACE_SEPARATOR)))) {
      const [short = '', rest] = card.typeLine.includes('Legendary') ? face.split(/[,，、]| (?:the|of) /) : [];
      const name = { card, stems: analyzer.words(face), calledBy: rest ? analyzer.words(short).length : 0 };
      for (const stem of new Set(name.stems)) append(byStem, stem, name);
    }
  });
  return byStem;
}

const englishNames = derived(({ all }: CardSet) => build('en', all, ({ name }) => [name]));
const otherNames = derived((_: CardNames) => new RecentResults<NameWords>(KEPT_LANGUAGES));

export function nameWordsOf(catalog: Catalog, language: string): Promise<NameWords> {
  if (language === 'en') return englishNames(catalog.cardSet);
  const namesOf = (card: Card): string[] =>
    catalog.namesOf(card).flatMap(({ locale, text }) => (primaryLanguage(locale) === language ? text : []));
  return otherNames(catalog.cardNames).get(language, () => build(language, catalog.cards, namesOf));
}
