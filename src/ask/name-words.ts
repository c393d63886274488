// Card names by their stems, so that a part of a name, or an inflected one, is found inside a sentence.

import type { CardNames } from '../catalog/card-names.js';
import type { CardSet } from '../catalog/card-set.js';
import type { Card } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import { FACE_SEPARATOR, isInDecks } from '../names/named-card.js';
import { append } from '../runtime/collections.js';
import { derived, RecentResults } from '../runtime/remember.js';
import { forEachInSlices } from '../runtime/slices.js';
import { Analyzer, searchWordsOf } from '../text/analyzer.js';
import { primaryLanguage } from '../text/locale.js';
import { SMALL_WORDS } from './foreign-words.js';
import { withoutAccents } from './phrases.js';
import { FILLERS } from './slang.js';

export interface StemmedName {
  readonly card: Card;
  readonly stems: readonly string[];
  /** How many of them a legend is called by: those before the comma, or before "the". 0 for any other card. */
  readonly calledBy: number;
}

/** By each stem that a part of them may start at. */
export type NameWords = ReadonlyMap<string, readonly StemmedName[]>;

/** As many as cards are printed in. */
const KEPT_LANGUAGES = 12;

async function build(language: string, cards: readonly Card[], namesOf: (card: Card) => string[]): Promise<NameWords> {
  const analyzer = new Analyzer(language);
  const byStem = new Map<string, StemmedName[]>();
  await forEachInSlices(cards, (card) => {
    if (!isInDecks(card) || card.name.startsWith('A-') || card.typeLine.startsWith('Basic Land —')) return;
    for (const face of new Set(namesOf(card).flatMap((name) => name.split(FACE_SEPARATOR)))) {
      const isLegend = /Legendary.* (?:Creature|Planeswalker)/.test(card.typeLine);
      const [short = '', rest] = face.split(isLegend ? /[,，、]| (?:the|of) / : /[,，、]/);
      const stems = searchWordsOf(face).map((word) => analyzer.stem(withoutAccents(word)));
      const name = {
        card,
        stems,
        calledBy:
          rest !== undefined && (card.typeLine.includes('Legendary') || language === 'en')
            ? searchWordsOf(short).length
            : 0,
      };
      // Thousands of names have "of" or "the", and no part of one starts there.
      const starts = stems.filter(
        (stem, at) => at === 0 || !(language === 'en' ? FILLERS : SMALL_WORDS[language])?.has(stem),
      );
      for (const stem of new Set(starts)) append(byStem, stem, name);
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
