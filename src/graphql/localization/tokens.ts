import { GraphQLScalarType } from 'graphql';
import { mayManage, type Person } from '../../access/roles.js';
import { createToken, listTokens, revokeTokens } from '../../access/tokens.js';
import { badInput, UnmorphError } from '../../errors.js';
import type { Resolvers } from '../../generated/graphql.js';
import { checkedPersonName } from '../../localization/plain-text.js';
import { callerOf, requireRole } from './caller.js';

function requireReach(admin: Person, token: Pick<Person, 'locales'>): void {
  if (mayManage(admin, token)) return;
  throw new UnmorphError('FORBIDDEN', `This admin manages only tokens for ${admin.locales.join(', ')}.`);
}

export const tokenResolvers: Resolvers = {
  DateTime: new GraphQLScalarType({ name: 'DateTime', serialize: (value) => (value as Date).toISOString() }),
  Query: {
    me: async (_, _args, context) => (await callerOf(context)) ?? null,
    async tokens(_, _args, context) {
      const admin = await requireRole(context, 'ADMIN');
      return (await listTokens(context.uncachedServices().database)).filter((token) => mayManage(admin, token));
    },
  },
  Mutation: {
    async createToken(_, { input }, context) {
      const person = { locales: [], ...input };
      requireReach(await requireRole(context, 'ADMIN'), person);
      return createToken(context.uncachedServices().database, { ...person, name: checkedPersonName(person.name) });
    },
    async revokeToken(_, { id }, context) {
      const { database } = context.uncachedServices();
      const admin = await requireRole(context, 'ADMIN');
      const token = (await listTokens(database)).find((each) => each.id === id);
      if (!token) throw badInput(`No token has the id “${id.slice(0, 60)}”.`);
      requireReach(admin, token);
      return (await revokeTokens(database, id))[0] ?? token;
    },
  },
};
