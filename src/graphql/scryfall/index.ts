import type { Resolvers } from '../../generated/graphql.js';
import { printingResolvers } from './printings.js';
import { searchResolvers } from './search.js';

export const scryfallResolvers: Resolvers[] = [searchResolvers, printingResolvers];
