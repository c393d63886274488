import type { FastifyReply, FastifyRequest } from 'fastify';
import { authorize, type Person } from '../../access/roles.js';
import { authenticate } from '../../access/tokens.js';
import { FOR_THE_CALLER } from '../../runtime/cache-control.js';
import type { Services } from '../../services.js';

export async function requireToken(
  { database }: Services,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<Person> {
  reply.header('cache-control', FOR_THE_CALLER);
  return authorize(await authenticate(database, request.headers.authorization), 'TRANSLATOR');
}
