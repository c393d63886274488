import type { Resolvers } from '../../generated/graphql.js';
import { topicTest } from '../../judge/topics/topics-of.js';
import { knownCard } from '../../localization/editing/edit.js';
import { pageOf } from '../../localization/queue/page.js';
import { readQueue } from '../../localization/queue/queue.js';
import { coverageBySet, coverageOfCards } from '../../localization/queue/set-coverage.js';
import { filterItems } from '../../localization/queue/text-filter.js';
import { targetLocale } from '../../localization/target-locale.js';
import { readWorkedLocales } from '../../store/workload.js';
import { isEnglish } from '../../text/locale.js';
import { checkedFirst } from './arguments.js';
import { callerOf, requireToken } from './caller.js';
import { countedCoverage } from './machine-drafts.js';
import { paragraphsOf } from './sheets.js';
import { visibleTranslation } from './translations.js';

const MAX_ITEMS = 200;

export const queueResolvers: Resolvers = {
  Query: {
    async translationQueue(_, { locale, filter, order, first, after }, context, info) {
      await requireToken(context);
      const { catalog } = context;
      const request = { statuses: filter?.statuses, order, first: checkedFirst(first, MAX_ITEMS), after };
      const scope = {
        locale: targetLocale(context.passLocaleDown(locale, info)),
        kind: filter?.kind,
        card: filter?.cardId ? knownCard(catalog, filter.cardId) : undefined,
        set: filter?.set,
        topic: filter?.topic,
        isOnTopic: topicTest(filter?.topic),
      };
      const { database } = context.uncachedServices();
      const items = await readQueue(database, catalog, scope);
      return pageOf(await filterItems(database, scope.locale, items, filter ?? {}), request);
    },
    async coverageBySet(_, { locale }, context) {
      const sets = await coverageBySet(context.uncachedServices().database, context.catalog, locale);
      return sets.map(({ cardIds, coverage, ...set }) => ({
        ...set,
        coverage: { ...coverage, countIn: (catalog) => coverageOfCards(catalog, locale, cardIds) },
      }));
    },
    async translationLocales(_, _args, context) {
      const { catalog } = context;
      const caller = await callerOf(context);
      const worked = await context
        .uncachedServices()
        .database.read((tx) => readWorkedLocales(tx, { withDrafts: caller !== undefined }));
      const locales = new Set([...catalog.translations.locales, ...worked, ...(caller?.locales ?? [])]);
      return [...locales]
        .filter((locale) => !isEnglish(locale))
        .sort()
        .map((locale) => ({ locale, coverage: countedCoverage(catalog, (each) => each.coverage(locale)) }));
    },
  },
  QueueItem: {
    card: ({ card, paragraphId }) => (paragraphId ? null : (card ?? null)),
    translation: ({ passage, locale, head }, _args, context) =>
      head ? visibleTranslation(context, passage, locale, head.cardId) : null,
    async paragraph({ card, locale, paragraphId }, _args, context) {
      if (!card || !paragraphId) return null;
      return (
        (await paragraphsOf(context, card.id, locale)).find(({ paragraph }) => paragraph.id === paragraphId) ?? null
      );
    },
  },
};
