// graphql-js reads through the query's text to place each error, and a query may fail in each of its fields.
import { GraphQLError, type GraphQLFormattedError, type GraphQLResolveInfo, responsePathAsArray } from 'graphql';
import type { Context } from '../context.js';
import { LIMITS } from './limits.js';

const MORE_ERRORS = `More fields failed. A reply lists ${LIMITS.errors} errors at most.`;

/** What to throw for a field's failure. Past the limit it is one shared error, which has its path and so is not placed. */
export function countedFailure(error: unknown, context: Context, { path }: GraphQLResolveInfo): unknown {
  if (++context.failures <= LIMITS.errors) return error;
  context.furtherFailure ??= new GraphQLError(MORE_ERRORS, {
    path: responsePathAsArray(path),
    extensions: { code: 'BAD_USER_INPUT', limit: 'errors' },
  });
  return context.furtherFailure;
}

export function withoutRepeats(errors: readonly GraphQLFormattedError[]): GraphQLFormattedError[] {
  const isFurther = ({ message }: GraphQLFormattedError): boolean => message === MORE_ERRORS;
  return [...errors.filter((error) => !isFurther(error)), ...errors.filter(isFurther).slice(0, 1)];
}
