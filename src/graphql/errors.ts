import type { ApolloServerPlugin } from '@apollo/server';
import { unwrapResolverError } from '@apollo/server/errors';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { InputError } from '../formats/input-error.js';
import { StoreError, StoreUnavailableError } from '../store/errors.js';
import type { Context } from './context.js';

export function badInput(message: string, extensions: Record<string, unknown> = {}): GraphQLError {
  return new GraphQLError(message, { extensions: { code: 'BAD_USER_INPUT', ...extensions } });
}

/** Gives our own errors their codes, and keeps a crash's details out of the reply. */
export function formatError(formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  const cause = unwrapResolverError(error);
  if (cause instanceof InputError) return { ...formatted, extensions: { code: 'BAD_USER_INPUT', ...cause.place } };
  if (cause instanceof StoreUnavailableError) return { ...formatted, extensions: { code: 'SERVICE_UNAVAILABLE' } };
  if (cause instanceof GraphQLError || cause instanceof StoreError) return formatted;
  return { ...formatted, message: 'Something went wrong on the server.' };
}

/** Logs a crash, and turns a busy database into 503. */
export const failurePlugin: ApolloServerPlugin<Context> = {
  requestDidStart: async () => ({
    async didEncounterErrors({ contextValue, errors, response }): Promise<void> {
      for (const cause of new Set(errors.map(unwrapResolverError))) {
        if (cause instanceof StoreUnavailableError) {
          response.http.status = 503;
          response.http.headers.set('retry-after', String(cause.retryAfterSeconds));
        } else if (!(cause instanceof GraphQLError || cause instanceof InputError)) contextValue.logFailure(cause);
      }
    },
  }),
};
