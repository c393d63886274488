import { graphql, withFragments } from '../../api/operation.js';

export const RuleFields = graphql(`
  fragment RuleFields on Rule {
    number text english locale isFallback isHeading examples englishExamples references { number }
  }
`);

export const RuleByNumber = withFragments(
  graphql(`
    query RuleByNumber($number: String!, $locale: Locale!, $edition: Date) {
      rule(number: $number, locale: $locale, edition: $edition) {
        ...RuleFields edition
        heading { text locale }
        parent { ...Ancestor children { number } parent { ...Ancestor parent { ...Ancestor } } }
        children { ...RuleFields children { ...RuleFields } }
        changes { edition kind previous { number edition } difference { kind text } }
      }
    }
  `),
  graphql(`fragment Ancestor on Rule { number text locale isHeading }`),
  RuleFields,
);

export const RuleContents = graphql(`
  query RuleContents($locale: Locale!) {
    ruleEditions(locale: $locale) { date chapters { number text locale children { number text locale } } }
  }
`);
