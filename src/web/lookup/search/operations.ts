import { graphql, withFragments } from '../../api/operation.js';
import { RulingFields } from '../../ui/ruling.js';
import { RuleFields } from '../rules/operations.js';

const Tile = graphql(`
  fragment Tile on Card {
    id name manaCost typeLine colors
    localName: name(locale: $locale)
    faces { oracleText power toughness }
  }
`);

const RulingOnCard = graphql(`
  fragment RulingOnCard on Ruling { ...RulingFields card { id name localName: name(locale: $locale) } }
`);

export const WhatWasMeant = graphql(`
  query WhatWasMeant($text: String!, $locale: Locale!, $hasRules: Boolean!) {
    findCard(name: $text, locale: $locale) { isGuess card { names { text } } }
    define(term: $text) @include(if: $hasRules) { isExact }
  }
`);

export const PhraseInRulings = graphql(`
  query PhraseInRulings($phrase: String!, $locale: Locale!) {
    searchRulings(text: $phrase, locale: $locale, first: 1) { totalCount }
  }
`);

export const CardsCalled = withFragments(
  graphql(`
    query CardsCalled($text: String!, $locale: Locale!) {
      findCard(name: $text, locale: $locale) { status isGuess card { ...Tile } candidates { ...Tile } }
    }
  `),
  Tile,
);

export const CardsFound = withFragments(
  graphql(`
    query CardsFound($text: String!, $locale: Locale!, $after: String) {
      searchCards(query: $text, locale: $locale, first: 36, after: $after) {
        totalCount pageInfo { hasNextPage endCursor } nodes { ...Tile }
      }
    }
  `),
  Tile,
);

export const RulingsFound = withFragments(
  graphql(`
    query RulingsFound($text: String!, $locale: Locale!, $after: String) {
      searchRulings(text: $text, locale: $locale, distinct: true, first: 20, after: $after) {
        totalCount pageInfo { hasNextPage endCursor } nodes { ...RulingOnCard }
      }
    }
  `),
  RulingOnCard,
  RulingFields,
);

export const Definitions = graphql(`
  query Definitions($text: String!, $locale: Locale!) {
    define(term: $text, locale: $locale) { term text englishTerm english locale isFallback isExact rules { number } }
  }
`);

export const AnswersTo = withFragments(
  graphql(`
    query AnswersTo($text: String!, $locale: Locale!) {
      ask(question: $text, locale: $locale, first: 5) {
        cards { ...Tile }
        answers { ruling { ...RulingOnCard } rule { ...RuleFields heading { number text locale } } }
      }
    }
  `),
  Tile,
  RulingOnCard,
  RulingFields,
  RuleFields,
);
