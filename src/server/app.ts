import { fastifyApolloHandler } from '@as-integrations/fastify';
import Fastify from 'fastify';
import { validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import { createApollo } from '../graphql/apollo.js';
import { Context } from '../graphql/context.js';
import { notFound, sendError } from '../rest/errors.js';
import { healthRoutes } from '../rest/health.js';
import { judgeRoutes } from '../rest/judge/index.js';
import { localizationRoutes } from '../rest/localization/index.js';
import type { App, Routes } from '../rest/routes.js';
import { scryfallRoutes } from '../rest/scryfall/index.js';
import type { Services } from '../services.js';
import { addHttpFeatures } from './http-features.js';
import { webRoutes } from './web.js';

// Room for a decklist at its limit of 1 MB, escaped as JSON.
const MAX_BODY_BYTES = 4 * 1024 * 1024;

const graphqlRoute: Routes = async (app, services) => {
  const apollo = createApollo((error) => app.log.error(error));
  await apollo.start();
  app.addHook('onClose', () => apollo.stop());
  const handler = fastifyApolloHandler(apollo, { context: async ({ headers }) => new Context(services, headers) });
  app.route({ url: '/graphql', method: ['GET', 'POST'], schema: { summary: 'GraphQL over HTTP' }, handler });
};

/** `ready` settles when the catalog is loaded. Requests that come earlier wait for it, but for the health checks. */
export async function createApp(services: Services, ready: Promise<unknown>): Promise<App> {
  const app = Fastify({
    logger: { level: 'warn', stream: process.stderr },
    bodyLimit: MAX_BODY_BYTES,
    frameworkErrors: sendError,
    routerOptions: { ignoreTrailingSlash: true },
  }).withTypeProvider<ZodTypeProvider>();
  app.setValidatorCompiler(validatorCompiler);
  // Response schemas describe replies and type-check handlers; parsing each reply again would only cost time.
  app.setSerializerCompiler(() => (reply) => JSON.stringify(reply));
  app.setErrorHandler(sendError).setNotFoundHandler(notFound);

  await addHttpFeatures(app);
  await healthRoutes(app, services);
  await app.register(async (api) => {
    api.addHook('onRequest', (_request, _reply, done) => {
      if (services.catalog.isLoaded) done();
      else ready.then(() => done(), done);
    });
    for (const routes of [graphqlRoute, ...scryfallRoutes, ...judgeRoutes, ...localizationRoutes, webRoutes])
      await api.register(async (scope) => routes(scope.withTypeProvider<ZodTypeProvider>(), services));
  });
  return app;
}
