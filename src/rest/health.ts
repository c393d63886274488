import { z } from 'zod';
import { UnmorphError } from '../errors.js';
import type { Routes } from './routes.js';

const alive = { summary: 'Answers while the process is alive', response: { 200: z.object({ status: z.string() }) } };
const ready = {
  summary: 'Answers 200 once queries can be answered',
  response: {
    200: z.object({
      status: z.string(),
      lastChange: z.int().describe('The number of the last write that this server serves.'),
    }),
  },
};

export const healthRoutes: Routes = (app, { catalog }) => {
  app.get('/healthz', { schema: alive }, (_request, reply) => {
    reply.header('cache-control', 'no-store');
    return { status: 'alive' };
  });
  app.get('/readyz', { schema: ready }, (_request, reply) => {
    reply.header('cache-control', 'no-store');
    if (!catalog.isLoaded) throw new UnmorphError('UNAVAILABLE', 'The cards are still loading.');
    return { status: 'ready', lastChange: catalog.current.position.lastChange };
  });
};
