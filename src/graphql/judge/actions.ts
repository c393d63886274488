import type { Resolvers } from '../../generated/graphql.js';
import { availableActions, resolveAction, turnUpOptions } from '../../judge/judge.js';
import { faceDownAbilities } from '../../rules/index.js';
import { checkedName } from '../cards.js';

export const actionResolvers: Resolvers = {
  Query: {
    availableActions: (_, input, { catalog }) => availableActions(catalog, input),
    turnUpOptions(_, { card, faceDown, locale }, context, info) {
      context.passLocaleDown(locale, info);
      return turnUpOptions(context.catalog, checkedName(card, 'card'), { faceDown, locale });
    },
  },
  Mutation: {
    resolveAction(_, { input }, context, info) {
      context.passLocaleDown(input.locale, info);
      return resolveAction(context.catalog, input);
    },
  },
  Card: { faceDownAbilities },
  Verdict: { rulings: (verdict) => verdict.findRulings() },
  TurnUpAnswer: { rulings: (answer) => answer.findRulings() },
};
