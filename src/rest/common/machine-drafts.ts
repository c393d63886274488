import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Catalog } from '../../catalog/catalog.js';
import { withMachineDrafts } from '../../localization/drafts/served.js';
import type { Routes } from '../routes.js';
import { isOn, parameter } from './parameters.js';

export const machineDraftsParameter = parameter(
  z.string(),
  '`true` gives unreviewed machine drafts in place of English, marked as such, where the operator allows it.',
);

const catalogs = new WeakMap<FastifyRequest, Catalog>();

export const draftedCatalogOf = (request: FastifyRequest): Catalog | undefined => catalogs.get(request);

/** For routes whose schema has `machine_drafts`. A draft changes no catalog, so no cache may keep such a reply. */
export function takingMachineDrafts(routes: Routes): Routes {
  return (app, services) => {
    if (services.drafting?.servesDrafts)
      app.addHook('preHandler', (request, reply, done) => {
        if (!isOn((request.query as { machine_drafts?: string }).machine_drafts)) return done();
        reply.header('cache-control', 'no-cache');
        withMachineDrafts(services.database, services.catalog.current).then((catalog) => {
          catalogs.set(request, catalog);
          done();
        }, done);
      });
    return routes(app, services);
  };
}
