import type { Resolvers } from '../../generated/graphql.js';
import { actionResolvers } from './actions.js';
import { topicResolvers } from './topics.js';

export const judgeResolvers: Resolvers[] = [actionResolvers, topicResolvers];
