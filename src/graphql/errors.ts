import type { ApolloServerPlugin } from '@apollo/server';
import { unwrapResolverError } from '@apollo/server/errors';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { InputError } from '../formats/input-error.js';
import { StoreError, StoreUnavailableError } from '../store/errors.js';
import type { Context } from './context.js';

export function badInput(message: string, extensions: Record<string, unknown> = {}): GraphQLError {
  return new GraphQLError(message, { extensions: { code: 'BAD_USER_INPUT', ...extensions } });
}

/** Gives our own errors their codes, and keeps a crash's details in the log. */
export function errorFormatter(
  log: (error: unknown) => void,
): (formatted: GraphQLFormattedError, error: unknown) => GraphQLFormattedError {
  return (formatted, error) => {
    const cause = unwrapResolverError(error);
    if (cause instanceof GraphQLError) return formatted;
    if (cause instanceof InputError) return { ...formatted, extensions: { code: 'BAD_USER_INPUT', ...cause.place } };
    if (cause instanceof StoreUnavailableError) return { ...formatted, extensions: { code: 'SERVICE_UNAVAILABLE' } };
    log(cause);
    return cause instanceof StoreError ? formatted : { ...formatted, message: 'Something went wrong on the server.' };
  };
}

export const retryAfterPlugin: ApolloServerPlugin<Context> = {
  requestDidStart: async () => ({
    async didEncounterErrors({ errors, response }): Promise<void> {
      const busy = errors.map(unwrapResolverError).find((cause) => cause instanceof StoreUnavailableError);
      if (!busy) return;
      response.http.status = 503;
      response.http.headers.set('retry-after', String(busy.retryAfterSeconds));
    },
  }),
};
