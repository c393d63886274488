import { badInput } from '../../errors.js';
import type { Resolvers } from '../../generated/graphql.js';
import { rulingsOnTopic } from '../../judge/topic-rulings.js';
import { topicsOf } from '../../judge/topics/topics-of.js';
import { describeTopic, isTopic, TOPICS } from '../../rules/index.js';
import { checkPageSize, pageOf } from '../scryfall/paging.js';

export const topicResolvers: Resolvers = {
  Query: {
    topics(_, { locale }, context, info) {
      const asked = context.passLocaleDown(locale, info);
      return TOPICS.map((id) => describeTopic(id, asked));
    },
    topic: (_, { id, locale }, context, info) =>
      isTopic(id) ? describeTopic(id, context.passLocaleDown(locale, info)) : null,
  },
  Topic: {
    async rulings({ id }, { card: cardId, locale: asked, first, after }, context, info) {
      checkPageSize(first);
      const { catalog } = context;
      const card = cardId == null ? undefined : catalog.card(cardId);
      if (cardId != null && !card) throw badInput(`card: no card has the id “${cardId.slice(0, 60)}”.`);
      const locale = context.localeOf(asked, info);
      const page = pageOf(await rulingsOnTopic(catalog, id, locale, card), first, after);
      return { ...page, nodes: page.nodes.map((ruling) => catalog.localize(ruling, locale)) };
    },
  },
  Ruling: { topics: ({ ruling }) => topicsOf(ruling.passage) },
};
