import type { Catalog } from '../../catalog/catalog.js';
import type { Resolvers } from '../../generated/graphql.js';
import { citedRule } from '../../judge/cited-rules.js';
import { define } from '../../rulebook/define.js';
import { headingOf, isHeading, type Rule } from '../../rulebook/edition.js';
import { changesOf, differenceOf, type RuleChange } from '../../rulebook/history.js';
import { keywordRulesOf } from '../../rulebook/keywords.js';
import { type LocalizedRule, localizeExamples, localizeRule, localizeTerm } from '../../rulebook/localize.js';

export interface LocalizedChange extends RuleChange {
  readonly asked: string;
}

const one = (catalog: Catalog, rule: Rule | undefined, locale: string): LocalizedRule | null =>
  rule ? localizeRule(catalog, rule, locale) : null;

const each = (catalog: Catalog, rules: readonly Rule[], locale: string): LocalizedRule[] =>
  rules.map((rule) => localizeRule(catalog, rule, locale));

export const ruleResolvers: Resolvers = {
  Query: {
    rule: (_, { number, locale, edition }, context, info) =>
      one(context.catalog, context.catalog.rulebook.rule(number, edition), context.passLocaleDown(locale, info)),
    define: (_, { term, locale }, context, info) => define(context.catalog, term, context.passLocaleDown(locale, info)),
    ruleLocales: (_, _args, { catalog }) => catalog.rulebook.locales,
    ruleEditions(_, { locale }, context, info) {
      context.passLocaleDown(locale, info);
      return context.catalog.rulebook.editions;
    },
  },
  Rule: {
    number: ({ rule }) => rule.number,
    english: ({ rule }) => rule.text,
    examples: (shown, _, { catalog }) => localizeExamples(catalog, shown).map(({ text }) => text),
    englishExamples: ({ rule }) => rule.examples,
    edition: ({ rule }) => rule.edition.date,
    isHeading: ({ rule }) => isHeading(rule),
    heading: ({ rule, asked }, _, { catalog }) => one(catalog, headingOf(rule), asked),
    parent: ({ rule, asked }, _, { catalog }) => one(catalog, rule.parent, asked),
    children: ({ rule, asked }, _, { catalog }) => each(catalog, rule.children, asked),
    references: ({ rule, asked }, _, { catalog }) =>
      each(catalog, rule.edition.citedIn(rule.text, ...rule.examples), asked),
    changes: async ({ rule, asked }, _, { catalog }) =>
      (await changesOf(catalog.rulebook, rule)).map((change) => ({ ...change, asked })),
  },
  RuleChange: {
    edition: ({ rule }) => rule.edition.date,
    number: ({ rule }) => rule.number,
    previous: ({ previous, asked }, _, { catalog }) => one(catalog, previous, asked),
    difference: differenceOf,
  },
  RuleEdition: {
    terms: ({ terms }, { locale }, context, info) =>
      terms.map((entry) => ({
        ...localizeTerm(context.catalog, entry, context.localeOf(locale, info)),
        isExact: true,
      })),
    chapters: ({ chapters }, { locale }, context, info) =>
      each(context.catalog, chapters, context.localeOf(locale, info)),
  },
  RuleTerm: {
    englishTerm: ({ entry }) => entry.term,
    english: ({ entry }) => entry.text,
    rules: ({ entry, asked }, _, { catalog }) => each(catalog, entry.edition.citedIn(entry.text), asked),
  },
  RuleCitation: {
    rule: (citation, { locale }, context, info) =>
      one(context.catalog, citedRule(context.catalog.rulebook, citation), context.localeOf(locale, info)),
  },
  Card: {
    keywordRules: ({ keywords }, { locale }, context, info) =>
      keywordRulesOf(context.catalog.rulebook.newest, keywords).map(({ keyword, rule }) => ({
        keyword,
        rule: localizeRule(context.catalog, rule, context.localeOf(locale, info)),
      })),
  },
};
