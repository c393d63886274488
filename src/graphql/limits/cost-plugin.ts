import type { ApolloServerPlugin } from '@apollo/server';
import { currentWork } from '../../runtime/work.js';
import type { Context } from '../context.js';
import { withoutRepeats } from './failures.js';
import { costCheck } from './query-cost.js';
import { isTooCostly, replyTooCostly } from './reply-cost.js';

export const costPlugin: ApolloServerPlugin<Context> = {
  requestDidStart: async () => ({
    async didResolveOperation({ schema, document, operation, request }): Promise<void> {
      currentWork().mayWrite = operation?.operation === 'mutation';
      if (operation) costCheck(schema, document, operation)(request.variables ?? {});
    },
    async willSendResponse({ contextValue, operation, response }): Promise<void> {
      const result = response.body.kind === 'single' ? response.body.singleResult : undefined;
      if (contextValue.furtherFailure && result?.errors) result.errors = withoutRepeats(result.errors);
      // A mutation's reply stays, since it tells which writes were made.
      if (!isTooCostly(contextValue) || operation?.operation === 'mutation') return;
      const { message, extensions } = replyTooCostly();
      const errors = [{ message, extensions: { code: extensions.code, limit: extensions.limit } }];
      // One error in place of half a reply with an error for each list in it.
      response.body = { kind: 'single', singleResult: { errors } };
      response.http.status = 400;
    },
  }),
};
