import type { Resolvers } from '../../generated/graphql.js';
import { availableActions, resolveAction, turnUpOptions } from '../../judge/judge.js';
import { faceDownAbilities, JudgeInputError } from '../../rules/index.js';
import { checkedName } from '../cards.js';
import { badInput } from '../errors.js';

function withInputErrors<Answer>(judge: () => Answer): Answer {
  try {
    return judge();
  } catch (error) {
    if (!(error instanceof JudgeInputError)) throw error;
    throw badInput(error.message, { path: error.path, candidates: error.candidates });
  }
}

export const actionResolvers: Resolvers = {
  Query: {
    availableActions: (_, input, { catalog }) => withInputErrors(() => availableActions(catalog, input)),
    turnUpOptions(_, { card, faceDown, locale }, context, info) {
      context.passLocaleDown(locale, info);
      return turnUpOptions(context.catalog, checkedName(card, 'card'), { faceDown, locale });
    },
  },
  Mutation: {
    resolveAction(_, { input }, context, info) {
      context.passLocaleDown(input.locale, info);
      return withInputErrors(() => resolveAction(context.catalog, input));
    },
  },
  Card: { faceDownAbilities },
  Verdict: { rulings: (verdict) => verdict.findRulings() },
  TurnUpAnswer: { rulings: (answer) => answer.findRulings() },
};
