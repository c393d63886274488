import Fastify, { type FastifyBaseLogger } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { notFound, sendError } from '../rest/errors.js';
import { healthRoutes } from '../rest/health.js';
import { REST_ROUTES } from '../rest/index.js';
import type { App } from '../rest/routes.js';
import { validatorCompiler } from '../rest/validation.js';
import type { Services } from '../services.js';
import type { Settings } from '../settings.js';
import { FastPath } from './fast-path/fast-path.js';
import { ReplyCache } from './fast-path/reply-cache.js';
import { Front } from './front.js';
import { GraphqlRoute } from './graphql-route.js';
import { addHttpFeatures } from './http-features.js';
import { Metrics } from './metrics.js';
import { addOpenApi } from './openapi.js';
import { createLog, FrameworkLog } from './request-log.js';
import { webRoutes } from './web.js';

// Room for a decklist at its limit of 1 MB, escaped as JSON.
const MAX_BODY_BYTES = 4 * 1024 * 1024;

// Response schemas describe replies and type-check handlers; parsing each reply again would only cost time.
const serializerCompiler = () => (reply: unknown) => JSON.stringify(reply);

/** `ready` settles when the catalog is loaded. Requests that come earlier wait for it, but for the health checks. */
export async function createApp(services: Services, settings: Settings, ready: Promise<unknown>): Promise<App> {
  const log = createLog(settings);
  const graphql = new GraphqlRoute(services);
  const cache = new ReplyCache(services.catalog, settings.replyCacheMegabytes);
  const fastPath = new FastPath(services.catalog, cache, graphql);
  const metrics = new Metrics(services, cache);
  const front = new Front(settings, fastPath, metrics, log);

  const app = Fastify({
    serverFactory: (handler) => front.createServer(handler),
    // Fastify's own notes repeat the request log and the start-up message.
    loggerInstance: log.child({}, { level: log.isLevelEnabled('warn') ? 'warn' : log.level }) as FastifyBaseLogger,
    requestIdHeader: 'x-request-id',
    logController: new FrameworkLog({ requestIdLogLabel: 'requestId' }),
    return503OnClosing: false,
    bodyLimit: MAX_BODY_BYTES,
    frameworkErrors: sendError,
    routerOptions: { ignoreTrailingSlash: true },
    // Or Fastify would load its own, which take a twentieth of a second and are never used.
    schemaController: {
      compilersFactory: { buildValidator: () => validatorCompiler, buildSerializer: () => serializerCompiler } as never,
    },
  }).withTypeProvider<ZodTypeProvider>();
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(sendError).setNotFoundHandler(notFound);

  front.attachTo(app);
  fastPath.attachTo(app);
  await addHttpFeatures(app);
  await addOpenApi(app);
  await healthRoutes(app, services);
  metrics.addRoute(app);
  await app.register(async (api) => {
    api.addHook('onRequest', (_request, _reply, done) => {
      if (services.catalog.isLoaded) done();
      else ready.then(() => done(), done);
    });
    graphql.addTo(api.withTypeProvider<ZodTypeProvider>());
    for (const routes of [...REST_ROUTES, webRoutes])
      await api.register(async (scope) => routes(scope.withTypeProvider<ZodTypeProvider>(), services));
  });
  app.addHook('onListen', async () => {
    await Promise.allSettled([ready]);
    if (services.catalog.isLoaded) await graphql.load();
  });
  return app;
}
