import type { ApolloServerPlugin } from '@apollo/server';
import { unwrapResolverError } from '@apollo/server/errors';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { type ErrorCode, hasCode, UnmorphError } from '../errors.js';
import type { Context } from './context.js';

const CODES: Partial<Record<ErrorCode, string>> = {
  UNAUTHENTICATED: 'UNAUTHENTICATED',
  FORBIDDEN: 'FORBIDDEN',
  RATE_LIMITED: 'TOO_MANY_REQUESTS',
  UNAVAILABLE: 'SERVICE_UNAVAILABLE',
  STORE_FAILED: 'INTERNAL_SERVER_ERROR',
};

/** Gives our own errors their codes, and keeps a crash's details out of the reply. */
export function formatError(formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  const cause = unwrapResolverError(error);
  if (cause instanceof GraphQLError) return formatted;
  if (!(cause instanceof UnmorphError)) return { ...formatted, message: 'Something went wrong on the server.' };
  const { candidates, warnings = [] } = cause.details;
  return {
    ...formatted,
    message: [cause.message, ...warnings].join(' '),
    extensions: { code: CODES[cause.code] ?? 'BAD_USER_INPUT', ...cause.place, ...(candidates && { candidates }) },
  };
}

function isCrash(cause: unknown): boolean {
  return cause instanceof UnmorphError ? cause.code === 'STORE_FAILED' : !(cause instanceof GraphQLError);
}

/** Logs a crash, and turns a busy database into 503 and a spent budget into 429. */
export const failurePlugin: ApolloServerPlugin<Context> = {
  requestDidStart: async () => ({
    async didEncounterErrors({ contextValue, errors, response }): Promise<void> {
      for (const cause of new Set(errors.map(unwrapResolverError))) {
        if (hasCode(cause, 'UNAVAILABLE', 'RATE_LIMITED')) {
          response.http.status = cause.code === 'UNAVAILABLE' ? 503 : 429;
          const { retryAfterSeconds } = cause.details;
          if (retryAfterSeconds) response.http.headers.set('retry-after', String(retryAfterSeconds));
        } else if (isCrash(cause)) contextValue.logFailure(cause);
      }
    },
  }),
};
