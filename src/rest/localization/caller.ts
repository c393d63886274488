import type { FastifyReply, FastifyRequest } from 'fastify';
import { AccessError, authorize, type Person } from '../../access/roles.js';
import { authenticate } from '../../access/tokens.js';
import type { Services } from '../../services.js';
import { HttpError } from '../errors.js';

/** Runs work that may find the caller unfit, and answers that with 401 or 403. */
export async function guarded<T>(reply: FastifyReply, work: () => Promise<T>): Promise<T> {
  reply.header('cache-control', 'private, no-store');
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof AccessError)) throw error;
    if (error.code === 'FORBIDDEN') throw new HttpError(403, error.message);
    reply.header('www-authenticate', 'Bearer');
    throw new HttpError(401, error.message);
  }
}

export function requireToken({ database }: Services, request: FastifyRequest, reply: FastifyReply): Promise<Person> {
  return guarded(reply, async () =>
    authorize(await authenticate(database, request.headers.authorization), 'TRANSLATOR'),
  );
}
