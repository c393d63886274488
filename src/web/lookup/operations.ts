import { graphql, withFragments } from '../api/operation.js';
import { RulingFields } from '../ui/ruling.js';

const ShownCard = graphql(`
  fragment ShownCard on Card {
    id name colors image
    localName: name(locale: $locale)
    backImage: image(back: true)
    names { text locale printed }
    nicknames { text locale }
    keywordRules { keyword rule { number } }
    faces { name manaCost typeLine oracleText power toughness loyalty defense colors }
    printedText(locale: $locale) { locale faces { name typeLine text } }
    translatedText(locale: $locale) { locale faces { name typeLine text } }
    legalities { format status }
    rulings(locale: $locale) { ...RulingFields }
  }
`);

export const CardByName = withFragments(
  graphql(`
    query CardByName($name: String!, $locale: Locale!) {
      findCard(name: $name, locale: $locale) { status isGuess nameLocale card { ...ShownCard } }
    }
  `),
  ShownCard,
  RulingFields,
);

export const CardById = withFragments(
  graphql(`query CardById($id: ID!, $locale: Locale!) { card(id: $id) { ...ShownCard } }`),
  ShownCard,
  RulingFields,
);
