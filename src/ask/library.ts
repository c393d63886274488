// The English texts that a question can be answered with, indexed by their words.

import type { CardSet } from '../catalog/card-set.js';
import type { Catalog } from '../catalog/catalog.js';
import type { RulingSet } from '../catalog/ruling-set.js';
import { cardsOf, type Passage } from '../catalog/rulings.js';
import { type Edition, headingOf, isHeading, type Rule } from '../rulebook/edition.js';
import { keywordHeadingsOf } from '../rulebook/keywords.js';
import { withoutCitations } from '../rulebook/numbers.js';
import type { Rulebook } from '../rulebook/rulebook.js';
import { append } from '../runtime/collections.js';
import { builtOnDemand, derived } from '../runtime/remember.js';
import { forEachInSlices } from '../runtime/slices.js';
import { indexFor } from '../search/ruling-shelves.js';
import type { Words } from '../text/text-index.js';
import { textOfCard } from './card-traits.js';
import { type Phrase, phraseOf } from './phrases.js';
import { Vocabulary } from './vocabulary.js';
import { type Hits, WordLists } from './word-lists.js';

export type Source = Passage | Rule;

export const isRule = (source: Source): source is Rule => 'number' in source;

export interface Entry {
  readonly source: Source;
  /** From 0 to 1: how likely it is to hold beyond one card or one variant of the game. */
  readonly generality: number;
  /** The keyword or variant that it is about. It is no answer unless that is in question. */
  readonly subject: Phrase | undefined;
}

/** An entry, by its place. */
export interface Scored {
  readonly place: number;
  readonly score: number;
}

export interface Library {
  readonly edition: Edition | undefined;
  readonly entries: readonly Entry[];
  readonly placeOf: ReadonlyMap<Source, number>;
  /** Each entry's words. */
  readonly texts: readonly Words[];
  readonly lengths: Uint16Array;
  readonly vocabulary: Vocabulary;
  /** As `texts` would have it. */
  encode(phrase: Phrase): Words;
  hits(phrase: Phrase): Hits;
  /** How many have this word of `texts`. */
  textsWith(word: Words): number;
}

/** "Flying is an evasion ability", and what only leads to other rules. */
const SAYS_LITTLE = /^[\w ]+ is an? \w+ ability\.$|^(?:See|For more information)|^Previously|:$/;
/** Chapter 7's later sections, and chapters 8 and 9, are each about one kind of card or of game. */
const hasOwnSubject = ({ number, text }: Rule): boolean => Number(number) >= 709 && text !== 'General';
const VARIANT_NAMED =
  /^(?:In|If) (?:an?|the) (Two-Headed Giant|multiplayer|Commander|Limited)|\b(Planechase|planar|planeswalk(?:s|ing)?|Archenemy|Vanguard|Emperor|Conspiracy Draft|Brawl|range of influence|sticker|Attraction|subgame)\b/;

function variantIn(text: string): string | undefined {
  const [, opening, anywhere] = VARIANT_NAMED.exec(text) ?? [];
  return opening ?? (anywhere && (/^plan[ae]/.test(anywhere) ? 'Planechase' : anywhere));
}

function sectionOf(rule: Rule): Rule {
  return rule.parent && rule.number.includes('.') ? sectionOf(rule.parent) : rule;
}

function ruleEntry(rule: Rule, keywords: ReadonlySet<Rule>): Entry {
  const [heading, section] = [headingOf(rule), sectionOf(rule)];
  const title =
    variantIn(rule.text) ??
    (heading && keywords.has(heading) ? heading.text : hasOwnSubject(section) ? section.text : undefined);
  const subject = title?.replace(/ and .*| (?:Cards|Variant|Option)$|^The /g, '');
  return { source: rule, generality: SAYS_LITTLE.test(rule.text) ? 0 : 1, subject: subject && phraseOf(subject) };
}

function passageEntry(passage: Passage): Entry {
  const cards = cardsOf(passage);
  const { text } = passage;
  const [first] = cards;
  const namesItsCard = cards.some(({ faces }) => faces.some(({ name }) => text.includes(name.split(',')[0] ?? name)));
  const keyword = first?.keywords.find(
    (each) => cards.every(({ keywords }) => keywords.includes(each)) && text.toLowerCase().includes(each.toLowerCase()),
  );
  const subject = variantIn(text) ?? keyword;
  return {
    source: passage,
    generality: namesItsCard ? 0 : Math.min(1, 0.35 + Math.log10(cards.length) / 2),
    subject: subject && phraseOf(subject),
  };
}

/** A rule is also found by its examples, the keyword above it, and the glossary's terms that lead to it. */
function ruleTexts(edition: Edition): Map<Rule, string> {
  const terms = new Map<Rule, string[]>();
  for (const { term, text } of edition.terms) for (const rule of edition.citedIn(text)) append(terms, rule, term);
  const rules = edition.rules.filter((rule) => !isHeading(rule));
  return new Map(
    rules.map((rule) => {
      const heading = rule.parent?.number.includes('.') && isHeading(rule.parent) ? rule.parent.text : '';
      const text = withoutCitations(rule.text.replace(/\(?See rule [^”]*”\)?/g, ''));
      return [rule, [heading, ...(terms.get(rule) ?? []), text, ...rule.examples].join('. ')];
    }),
  );
}

function* englishTexts({ all }: CardSet, entries: readonly Entry[]): Generator<string> {
  for (const { source } of entries) yield source.text;
  // Types and keywords are capitalised, and are no names.
  for (const card of all)
    yield `${card.name} ${[card.typeLine, ...card.keywords].join(' ').toLowerCase()} ${textOfCard(card)}`;
}

async function build(cards: CardSet, rulings: RulingSet, edition: Edition | undefined): Promise<Library> {
  const index = indexFor(rulings, 'en');
  const entries: Entry[] = [];
  const texts: Words[] = [];
  await forEachInSlices(rulings.passages, (passage) => {
    if (passage.rulings.length === 0) return;
    entries.push(passageEntry(passage));
    texts.push(passage.language === 'en' ? index.add(passage.text) : '');
  });
  if (edition) {
    const keywords = new Set(keywordHeadingsOf(edition).values());
    await forEachInSlices(ruleTexts(edition), ([rule, text]) => {
      entries.push(ruleEntry(rule, keywords));
      texts.push(index.add(text));
    });
  }
  const lists = await WordLists.build(texts);
  const encode = (phrase: Phrase): Words => index.encode(phrase.split(' '));
  return {
    edition,
    entries,
    texts,
    lengths: lists.lengths,
    placeOf: new Map(entries.map(({ source }, place) => [source, place])),
    vocabulary: await Vocabulary.build(englishTexts(cards, entries)),
    encode,
    hits: (phrase) => lists.hits(encode(phrase)),
    textsWith: (word) => lists.hits(word).length,
  };
}

const libraries = derived((cards: CardSet) =>
  derived((rulings: RulingSet) => builtOnDemand(({ newest }: Rulebook) => build(cards, rulings, newest))),
);

/** Built for the first question. It outlives a saved translation or name. */
export const libraryOf = ({ cardSet, rulingSet, rulebook }: Catalog): Promise<Library> =>
  libraries(cardSet)(rulingSet)(rulebook);
