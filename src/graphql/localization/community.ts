import type { GraphQLResolveInfo } from 'graphql';
import type { Role } from '../../access/roles.js';
import type { Card } from '../../catalog/cards.js';
import type { LocalizedRuling } from '../../catalog/rulings.js';
import type { CardNameInput, Resolvers } from '../../generated/graphql.js';
import { addCommunityName, removeCommunityName } from '../../localization/editing/community-names.js';
import { type Edit, knownCard } from '../../localization/editing/edit.js';
import {
  addTeamRuling,
  correctTeamRuling,
  eraseTeamRuling,
  rulingLanguage,
  withdrawTeamRuling,
} from '../../localization/editing/team-rulings.js';
import { readCommunityNames, readTeamRulingIds } from '../../store/team-additions.js';
import { storedLocale } from '../../text/locale.js';
import type { Context } from '../context.js';
import { callerOf, readAs } from './caller.js';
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
  role: Role = 'REVIEWER',
): Resolver<Input, LocalizedRuling> {
  return async (parent, args, context, info) => {
    const id = await editResolver(role, work)(parent, args, context, info);
    const ruling = context.catalog.ruling(id);
    if (!ruling) throw new Error(`The ruling ${id} was stored, but the catalog does not have it yet.`);
    return context.catalog.localize(ruling, args.input.locale);
  };
}

export const communityResolvers: Resolvers = {
  Query: {
    async communityNames(_, { locale }, context) {
      const names = await readAs(context, (tx) => readCommunityNames(tx, storedLocale(locale)));
      return names.flatMap(({ cardId, text, nickname }) => {
        const card = context.catalog.card(cardId);
        return card ? { card, text, nickname } : [];
      });
    },
    async teamRulings(_, { locale }, context, info) {
      const { catalog } = context;
      const language = rulingLanguage(context.passLocaleDown(locale, info));
      const ids = await readAs(context, (tx) => readTeamRulingIds(tx, language));
      return ids.flatMap((id) => catalog.ruling(id) ?? []).map((ruling) => catalog.localize(ruling, locale));
    },
  },
  Mutation: {
    addCardName: nameResolver(addCommunityName),
    removeCardName: nameResolver(removeCommunityName),
    addTeamRuling: rulingResolver(addTeamRuling),
    correctTeamRuling: rulingResolver(correctTeamRuling),
    withdrawTeamRuling: rulingResolver(withdrawTeamRuling),
    eraseTeamRuling: rulingResolver(eraseTeamRuling, 'ADMIN'),
  },
  Ruling: {
    edits: async ({ ruling }, _args, context) =>
      ruling.source === 'team' && (await callerOf(context)) ? loadersOf(context).teamRulingEdits.load(ruling.id) : [],
  },
};
