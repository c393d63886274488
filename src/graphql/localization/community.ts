import type { GraphQLResolveInfo } from 'graphql';
import type { Card } from '../../catalog/cards.js';
import type { LocalizedRuling } from '../../catalog/rulings.js';
import type { CardNameInput, Resolvers } from '../../generated/graphql.js';
import { addCommunityName, removeCommunityName } from '../../localization/editing/community-names.js';
import { type Edit, knownCard } from '../../localization/editing/edit.js';
import { addTeamRuling, correctTeamRuling, withdrawTeamRuling } from '../../localization/editing/team-rulings.js';
import type { Context } from '../context.js';
import { callerOf } from './caller.js';
import { editResolver } from './editing.js';
import { loadersOf } from './loaders.js';

type Resolver<Input, Result> = (
  parent: unknown,
  args: { input: Input },
  context: Context,
  info: GraphQLResolveInfo,
) => Promise<Result>;

function nameResolver(work: (edit: Edit, input: CardNameInput) => Promise<void>): Resolver<CardNameInput, Card> {
  return async (parent, args, context, info) => {
    await editResolver('REVIEWER', work)(parent, args, context, info);
    return knownCard(context.catalog, args.input.cardId);
  };
}

function rulingResolver<Input extends { locale: string }>(
  work: (edit: Edit, input: Input) => Promise<string>,
): Resolver<Input, LocalizedRuling> {
  return async (parent, args, context, info) => {
    const id = await editResolver('REVIEWER', work)(parent, args, context, info);
    const ruling = context.catalog.ruling(id);
    if (!ruling) throw new Error(`The ruling ${id} was stored, but the catalog does not have it yet.`);
    return context.catalog.localize(ruling, args.input.locale);
  };
}

export const communityResolvers: Resolvers = {
  Mutation: {
    addCardName: nameResolver(addCommunityName),
    removeCardName: nameResolver(removeCommunityName),
    addTeamRuling: rulingResolver(addTeamRuling),
    correctTeamRuling: rulingResolver(correctTeamRuling),
    withdrawTeamRuling: rulingResolver(withdrawTeamRuling),
  },
  Ruling: {
    edits: async ({ ruling }, _args, context) =>
      ruling.source === 'team' && (await callerOf(context)) ? loadersOf(context).teamRulingEdits.load(ruling.id) : [],
  },
};
