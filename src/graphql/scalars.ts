import { GraphQLError, GraphQLScalarType, Kind } from 'graphql';
import type { Resolvers } from '../generated/graphql.js';
import { isIsoDate } from '../text/dates.js';
import { parseLocale } from '../text/locale.js';

function textScalar(name: string, expected: string, parse: (text: string) => string | undefined): GraphQLScalarType {
  const parseValue = (value: unknown): string => {
    const parsed = typeof value === 'string' ? parse(value) : undefined;
    if (parsed !== undefined) return parsed;
    const received = typeof value === 'string' ? JSON.stringify(value.slice(0, 40)) : 'something that is not text';
    throw new GraphQLError(`Expected ${expected}, but received ${received}.`, {
      extensions: { code: 'BAD_USER_INPUT' },
    });
  };
  return new GraphQLScalarType({
    name,
    parseValue,
    parseLiteral: (node) => parseValue(node.kind === Kind.STRING ? node.value : undefined),
  });
}

export const scalarResolvers: Resolvers = {
  Date: textScalar('Date', 'a date such as 2024-09-20', (text) => (isIsoDate(text) ? text : undefined)),
  Locale: textScalar('Locale', 'a language tag such as ru or pt-BR', parseLocale),
};
