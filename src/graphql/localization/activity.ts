import type { Resolvers } from '../../generated/graphql.js';
import { inboxOf, recentActivity } from '../../localization/activity.js';
import { checkedPersonName } from '../../localization/plain-text.js';
import { findPassage } from '../../localization/texts/passages.js';
import { compareText } from '../../runtime/collections.js';
import { readContributors } from '../../store/activity.js';
import { storedLocale } from '../../text/locale.js';
import { checkedFirst } from './arguments.js';
import { readAs } from './caller.js';

const MAX_ENTRIES = 200;

export const activityResolvers: Resolvers = {
  Query: {
    activity: (_, { locale, person, first }, context) =>
      readAs(context, (tx) =>
        recentActivity(
          tx,
          storedLocale(locale),
          person ? checkedPersonName(person) : undefined,
          checkedFirst(first, MAX_ENTRIES),
        ),
      ),
    inbox: (_, { locale, first }, context) =>
      readAs(context, (tx, { name }) => inboxOf(tx, storedLocale(locale), name, checkedFirst(first, MAX_ENTRIES))),
    async contributors(_, { locale, since }, context) {
      const people = await readAs(context, (tx) =>
        readContributors(tx, storedLocale(locale), since ? new Date(since) : undefined),
      );
      return people.sort((a, b) => b.saved + b.reviews - a.saved - a.reviews || compareText(a.name, b.name));
    },
  },
  Activity: {
    passage: async ({ passageId }, _args, { catalog }) =>
      (passageId && (await findPassage(catalog, passageId))) || null,
    card: ({ cardId }, _args, { catalog }) => (cardId && catalog.card(cardId)) || null,
  },
};
