import { ask } from '../../ask/ask.js';
import type { Resolvers } from '../../generated/graphql.js';

export const askResolvers: Resolvers = {
  Query: {
    ask: (_, { question, locale, first }, context, info) =>
      ask(context.catalog, { question, locale: context.passLocaleDown(locale, info), first }),
  },
};
