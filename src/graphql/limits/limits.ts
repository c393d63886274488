import { GraphQLError } from 'graphql';

export const LIMITS = {
  length: 100_000,
  tokens: 20_000,
  brackets: 64,
  definitions: 100,
  fields: 2000,
  depth: 15,
  aliases: 100,
  repeats: 20,
  cost: 300_000,
  errors: 100,
} as const;

export function pastLimit(limit: keyof typeof LIMITS, describe: (most: string) => string): GraphQLError {
  return new GraphQLError(describe(LIMITS[limit].toLocaleString('en')), {
    extensions: { code: 'BAD_USER_INPUT', limit, http: { status: 400 } },
  });
}
