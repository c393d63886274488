import { readdirSync, readFileSync } from 'node:fs';
import { ApolloServer, type ApolloServerOptionsWithTypeDefs } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { packageFile } from '../package-files.js';
import { cardResolvers } from './cards.js';
import type { Context } from './context.js';
import { errorFormatter, retryAfterPlugin } from './errors.js';
import { judgeResolvers } from './judge/index.js';
import { localizationResolvers } from './localization/index.js';
import { rulingResolvers } from './rulings.js';
import { scalarResolvers } from './scalars.js';
import { scryfallResolvers } from './scryfall/index.js';

export function createApollo(log: (error: unknown) => void): ApolloServer<Context> {
  const resolvers = [
    scalarResolvers,
    cardResolvers,
    rulingResolvers,
    ...judgeResolvers,
    ...scryfallResolvers,
    ...localizationResolvers,
  ];
  const parts = readdirSync(packageFile('schema.d')).filter((name) => name.endsWith('.graphql'));
  return new ApolloServer<Context>({
    typeDefs: ['schema.graphql', ...parts.map((name) => `schema.d/${name}`)].map((file) =>
      readFileSync(packageFile(file), 'utf8'),
    ),
    resolvers: resolvers as ApolloServerOptionsWithTypeDefs<Context>['resolvers'],
    formatError: errorFormatter(log),
    introspection: true,
    includeStacktraceInErrorResponses: false,
    // There are no cookies for another site to ride on, and the guard would refuse a plain GET.
    csrfPrevention: false,
    stopOnTerminationSignals: false,
    plugins: [
      retryAfterPlugin,
      ApolloServerPluginCacheControlDisabled(),
      // These three would reach Apollo's hosts, from the browser or from here.
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
    ],
  });
}
