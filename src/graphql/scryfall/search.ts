import { resolveDeck } from '../../decks/resolve-deck.js';
import { badInput } from '../../errors.js';
import type { Resolvers } from '../../generated/graphql.js';
import { searchCards } from '../../search/search-cards.js';
import { searchRulings } from '../../search/search-rulings.js';
import { printingsFor } from './loaders.js';
import { checkPageSize, pageOf } from './paging.js';

export const searchResolvers: Resolvers = {
  Query: {
    async searchCards(_, { query, first, after, ignoreUnsupported, locale }, context, info) {
      checkPageSize(first);
      context.passLocaleDown(locale, info);
      const source = { catalog: context.catalog, printingIndex: async () => (await printingsFor(context)).index() };
      const { hits, ignored, warnings } = await searchCards(source, query);
      // A caller who doesn't select `warnings` would never learn that the answer is wider than the question.
      if (ignored.length > 0 && !ignoreUnsupported) {
        const faults = ignored.map(
          ({ term, reason }) => `“${term.source}” at position ${term.position} is not supported. ${reason}`,
        );
        throw badInput(faults.join(' '), { position: ignored[0]?.term.position });
      }
      return { ...pageOf([...new Set(hits.map(({ card }) => card))], first, after), warnings };
    },
    async searchRulings(_, { locale: asked, first, after, ...search }, context, info) {
      checkPageSize(first);
      const { catalog } = context;
      const locale = context.passLocaleDown(asked, info);
      const page = pageOf(await searchRulings(catalog, { ...search, locale }), first, after);
      return { ...page, nodes: page.nodes.map((ruling) => catalog.localize(ruling, locale)) };
    },
    deck(_, { list, locale }, context, info) {
      context.passLocaleDown(locale, info);
      return resolveDeck(
        { catalog: context.catalog, printings: () => printingsFor(context) },
        list,
        locale ?? undefined,
      );
    },
  },
};
