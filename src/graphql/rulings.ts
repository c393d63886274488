import type { Catalog } from '../catalog/catalog.js';
import { englishOf, type LocalizedRuling, translationSourceOf } from '../catalog/rulings.js';
import type { Resolvers } from '../generated/graphql.js';
import { countedCoverage, draftedCatalog } from './localization/machine-drafts.js';

export const rulingResolvers: Resolvers = {
  Query: {
    ruling(_, { id, locale, machineDrafts }, context, info) {
      const ruling = context.catalog.ruling(id);
      if (!ruling) return null;
      const read = (catalog: Catalog): LocalizedRuling =>
        catalog.localize(ruling, context.passLocaleDown(locale, info));
      return machineDrafts ? draftedCatalog(context).then(read) : read(context.catalog);
    },
    coverage: (_, { locale }, context, info) =>
      countedCoverage(context.catalog, (catalog) => catalog.coverage(context.passLocaleDown(locale, info))),
    stats: (_, _args, { catalog }) => catalog.stats,
  },
  Card: {
    rulings(card, { locale, since, machineDrafts }, context, info) {
      const read = (catalog: Catalog): LocalizedRuling[] => {
        const rulings = catalog.rulingsOf(card, context.localeOf(locale, info));
        return since ? rulings.filter(({ ruling }) => ruling.date >= since) : rulings;
      };
      return machineDrafts ? draftedCatalog(context).then(read) : read(context.catalog);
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
  TranslationSource: { unreviewed: ({ unreviewed }) => unreviewed ?? false },
  Passage: {
    english: ({ language, text }) => (language === 'en' ? text : null),
  },
};
