import { graphql, withFragments } from '../../api/operation.js';
import { RulingFields } from '../../ui/ruling.js';

export const ReadDeck = withFragments(
  graphql(`
    query ReadDeck($list: String!, $locale: Locale!) {
      deck(list: $list, locale: $locale) {
        entries { count section card { id name localName: name(locale: $locale) manaCost rulings { ...RulingFields } } }
        problems { line text message corrections { text card { id localName: name(locale: $locale) } } }
      }
    }
  `),
  RulingFields,
);

export const DeckExtras = graphql(`
  query DeckExtras($list: String!, $locale: Locale!) {
    deck(list: $list, locale: $locale) {
      legalities { format legal }
      tokens { id name localName: name(locale: $locale) power toughness colors oracleText }
    }
  }
`);

export const DeckProblems = graphql(`
  query DeckProblems($list: String!, $locale: Locale!, $format: String!) {
    deck(list: $list, locale: $locale) { legality(format: $format) { problems { code message } } }
  }
`);
