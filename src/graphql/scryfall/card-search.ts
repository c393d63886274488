import { badInput } from '../../errors.js';
import type { Resolvers } from '../../generated/graphql.js';
import { ANY_CARD, anyHit, type SearchResult, searchCards } from '../../search/search-cards.js';
import type { Context } from '../context.js';
import { printingsFor } from './loaders.js';
import { checkPageSize, pageOf } from './paging.js';

async function search(context: Context, query: string, ignoreUnsupported: boolean): Promise<SearchResult> {
  const result = await searchCards({ catalog: context.catalog, printings: () => printingsFor(context) }, query);
  const { ignored } = result;
  if (ignored.length === 0 || ignoreUnsupported) return result;
  // A caller who doesn't select `warnings` would never learn that the answer is wider than the question.
  const faults = ignored.map(
    ({ term, reason }) => `“${term.source}” at position ${term.position} is not supported. ${reason}`,
  );
  throw badInput(faults.join(' '), { position: ignored[0]?.term.position });
}

export const cardSearchResolvers: Resolvers = {
  Query: {
    async searchCards(_, { query, first, after, ignoreUnsupported, locale }, context, info) {
      checkPageSize(first);
      context.passLocaleDown(locale, info);
      const { hits, warnings } = await search(context, query, ignoreUnsupported);
      return { ...pageOf(hits.distinctCards(), first, after), warnings };
    },
    async randomCard(_, { query, locale }, context, info) {
      context.isCacheable = false;
      context.passLocaleDown(locale, info);
      return anyHit((await search(context, query?.trim() || ANY_CARD, false)).hits)[0]?.card ?? null;
    },
  },
};
