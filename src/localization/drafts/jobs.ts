import type { CardSet } from '../../catalog/card-set.js';
import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import type { Passage } from '../../catalog/rulings.js';
import { isExtraLayout } from '../../records/layouts.js';
import { derived } from '../../runtime/remember.js';
import { findWords } from '../../text/words.js';
import type { GlossaryTerm } from '../checks/index.js';
import { PhraseFinder } from '../glossary/phrase-finder.js';
import { maskNames } from '../suggestions/card-names.js';
import { facesOf, namedCards, suggestionsFor } from '../suggestions/catalog-memory.js';
import type { Job } from './engines/engine.js';

const EXAMPLES = 3;
const MOST_WORDS_IN_A_NAME = 8;

const byFaceName = derived(({ all }: CardSet) => {
  const cards = all.filter(({ layout }) => !isExtraLayout(layout));
  return new Map(cards.flatMap((card) => card.faces.map(({ name }) => [name, card] as const)));
});

/** Cards that a text gives as examples. A name of one word is too often a plain word. */
function mentionedCards(catalog: Catalog, text: string): Card[] {
  const straight = text.replaceAll('’', "'");
  const words = findWords(straight);
  return words.flatMap(({ text: word, start }, index) => {
    const ends = /^\p{Lu}/u.test(word) ? words.slice(index + 1, index + MOST_WORDS_IN_A_NAME) : [];
    return ends.flatMap(({ end }) => byFaceName(catalog.cardSet).get(straight.slice(start, end)) ?? []);
  });
}

export function jobFor(catalog: Catalog, passage: Passage, locale: string, glossary: readonly GlossaryTerm[]): Job {
  const english = passage.text;
  const mentioned = mentionedCards(catalog, english).flatMap((card) => facesOf(catalog, card, locale));
  const finder = new PhraseFinder(english, 'en');
  let examples: ReturnType<Job['examples']> | undefined;
  return {
    english,
    names: maskNames(english, [...namedCards(catalog, passage, locale), ...mentioned]).names,
    terms: glossary.filter((term) => finder.find(term.english).length > 0),
    examples() {
      examples ??= suggestionsFor(catalog, passage, locale, EXAMPLES);
      return examples;
    },
  };
}
