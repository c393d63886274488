import swagger from '@fastify/swagger';
import type { FastifySchema, RouteOptions } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import type { App } from '../rest/routes.js';
import { VERSION } from '../runtime/package-files.js';
import { derived } from '../runtime/remember.js';
import { forEachInSlices } from '../runtime/slices.js';

type Route = Parameters<typeof jsonSchemaTransform>[0];

const openapi = { openapi: '3.1.0', info: { title: 'Unmorph', version: VERSION }, servers: [{ url: '/' }] };

/** Call it before any route is added. */
export async function addOpenApi(app: App): Promise<void> {
  const routes: RouteOptions[] = [];
  const converted = new Map<RouteOptions, { schema: FastifySchema; url: string }>();
  app.addHook('onRoute', (route) => {
    if (route.method !== 'HEAD') routes.push(route);
  });
  await app.register(swagger, {
    openapi,
    transform: (given) => converted.get(given.route) ?? jsonSchemaTransform(given),
    transformObject: jsonSchemaTransformObject,
  });
  // The plugin would convert every route's schemas in one go, and hold up other requests for half a second.
  const documentOf = derived(async (_: App): Promise<object> => {
    await forEachInSlices(routes, (route) => {
      const { schema, url } = route;
      converted.set(route, jsonSchemaTransform({ schema, url, route, openapiObject: openapi } as Route));
    });
    return app.swagger();
  });
  app.get('/openapi.json', { schema: { summary: 'This document' } }, () => documentOf(app));
}
