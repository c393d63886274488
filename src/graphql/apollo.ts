import { ApolloServer, type ApolloServerPlugin } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { GraphQLSchema } from 'graphql';
import { FOR_ANYONE, FOR_THE_CALLER } from '../runtime/cache-control.js';
import type { CompiledQueries } from './compiled.js';
import type { Context } from './context.js';
import { documentStore } from './document-store.js';
import { failurePlugin, formatError } from './errors.js';
import { costPlugin } from './limits/cost-plugin.js';

/** Marks the replies that anyone may be given, and offers their queries for compiling. */
function cachingPlugin(compiled: CompiledQueries): ApolloServerPlugin<Context> {
  return {
    requestDidStart: async () => ({
      async willSendResponse({ contextValue, errors, request, response, ...asked }): Promise<void> {
        const { source, queryHash, document, operation } = asked;
        const isCacheable = !errors && contextValue.isCacheable;
        // A request that registers a persisted query has to get here each time.
        const registers = request.query !== undefined && request.extensions?.persistedQuery !== undefined;
        response.http.headers.set('cache-control', isCacheable && !registers ? FOR_ANYONE : FOR_THE_CALLER);
        response.http.headers.set('vary', 'Accept');
        if (isCacheable && source && queryHash && document && operation)
          await compiled.noteAnswered({ source, hash: queryHash, document, operation });
      },
    }),
  };
}

export function createApollo(schema: GraphQLSchema, compiled: CompiledQueries): ApolloServer<Context> {
  return new ApolloServer<Context>({
    schema,
    formatError,
    documentStore: documentStore(),
    introspection: true,
    includeStacktraceInErrorResponses: false,
    // There are no cookies for another site to ride on, and the guard would refuse a plain GET.
    csrfPrevention: false,
    stopOnTerminationSignals: false,
    plugins: [
      costPlugin,
      failurePlugin,
      cachingPlugin(compiled),
      ApolloServerPluginCacheControlDisabled(),
      // These three would reach Apollo's hosts, from the browser or from here.
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
    ],
  });
}
