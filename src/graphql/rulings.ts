import { cardsOf, englishOf, translationSourceOf } from '../catalog/rulings.js';
import type { Resolvers } from '../generated/graphql.js';

export const rulingResolvers: Resolvers = {
  Query: {
    ruling(_, { id, locale }, context, info) {
      const ruling = context.catalog.ruling(id);
      return ruling ? context.catalog.localize(ruling, context.passLocaleDown(locale, info)) : null;
    },
    passage: (_, { id }, { catalog }) => catalog.passage(id) ?? null,
    coverage: (_, { locale }, context, info) => context.catalog.coverage(context.passLocaleDown(locale, info)),
    stats: (_, _args, { catalog }) => catalog.stats,
  },
  Card: {
    rulings(card, { locale, since }, context, info) {
      const rulings = context.catalog.rulingsOf(card, context.localeOf(locale, info));
      return since ? rulings.filter(({ ruling }) => ruling.date >= since) : rulings;
    },
  },
  Ruling: {
    id: ({ ruling }) => ruling.id,
    card: ({ ruling }) => ruling.card,
    date: ({ ruling }) => ruling.date,
    english: ({ ruling }) => englishOf(ruling),
    passage: ({ ruling }) => ruling.passage,
    source: ({ ruling }) => ruling.source,
    translationSource: (localized) => translationSourceOf(localized) ?? null,
    withdrawn: ({ ruling }) => ruling.withdrawn,
  },
  Passage: {
    english: ({ language, text }) => (language === 'en' ? text : null),
    cardCount: (passage) => cardsOf(passage).length,
  },
};
