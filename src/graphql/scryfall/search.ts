import type { Resolvers } from '../../generated/graphql.js';
import { searchRulings } from '../../search/search-rulings.js';
import { checkPageSize, pageOf } from './paging.js';

export const searchResolvers: Resolvers = {
  Query: {
    async searchRulings(_, { locale: asked, first, after, ...search }, context, info) {
      checkPageSize(first);
      const { catalog } = context;
      const locale = context.passLocaleDown(asked, info);
      const page = pageOf(await searchRulings(catalog, { ...search, locale }), first, after);
      return { ...page, nodes: page.nodes.map((ruling) => catalog.localize(ruling, locale)) };
    },
  },
};
