import type { RouteHandlerMethod } from 'fastify';
import { z } from 'zod';
import type { App } from '../rest/routes.js';
import { nextTurn } from '../runtime/turns.js';
import { forEveryone } from '../runtime/work.js';
import type { Services } from '../services.js';
import type { GraphqlService } from './graphql-service.js';

const querystring = z.object({
  query: z.string().optional().describe('A query. Mutations need POST.'),
  variables: z.string().optional().describe('As a JSON object.'),
  operationName: z.string().optional(),
});

/** GraphQL's libraries are loaded once the server is ready, and a query that comes meanwhile waits for them. */
export class GraphqlRoute {
  service: GraphqlService | undefined;
  private loading: Promise<GraphqlService> | undefined;

  constructor(private readonly services: Services) {}

  load(): Promise<GraphqlService> {
    this.loading ??= forEveryone(async () => {
      // One by one, since nothing else runs while a library and all that it imports are loaded.
      await import('graphql');
      await import('@graphql-tools/schema');
      await import('@apollo/server');
      this.service = await (await import('./graphql-service.js')).startGraphql(this.services);
      return this.service;
    });
    return this.loading;
  }

  addTo(app: App): void {
    app.addHook('onClose', async () => (await this.loading)?.stop());
    const handler: RouteHandlerMethod = async (request, reply) => {
      if (!this.service) await this.load().then(nextTurn);
      return this.service?.handler.call(request.server, request, reply);
    };
    const summary = 'GraphQL over HTTP';
    // Only described: Apollo checks them, and answers in GraphQL's own form.
    app.get('/graphql', { schema: { summary, querystring }, validatorCompiler: () => () => true }, handler);
    app.post('/graphql', { schema: { summary } }, handler);
  }
}
