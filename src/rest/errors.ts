// Every failure is Scryfall's error object, since its clients parse any failing body as one.
import { STATUS_CODES } from 'node:http';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { InputError } from '../formats/input-error.js';
import { StoreError, StoreUnavailableError } from '../store/errors.js';

export class HttpError extends Error {
  override readonly name = 'HttpError';

  constructor(
    readonly status: number,
    details: string,
    /** More fields for the error object; `code` replaces the one made from the status. */
    readonly fields: Record<string, unknown> = {},
  ) {
    super(details);
  }
}

function asHttpError(error: FastifyError): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof InputError) return new HttpError(400, error.message);
  if (error instanceof StoreError)
    return new HttpError(error instanceof StoreUnavailableError ? 503 : 500, error.message);
  if (error.statusCode && error.statusCode < 500) return new HttpError(error.statusCode, error.message);
  return new HttpError(500, 'Something went wrong on the server.');
}

export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const { status, message, fields } = asHttpError(error);
  if (status === 500) request.log.error(error);
  if (error instanceof StoreUnavailableError) reply.header('retry-after', error.retryAfterSeconds);
  const code = STATUS_CODES[status]?.toLowerCase().replaceAll(' ', '_');
  return reply.status(status).send({ object: 'error', code, status, details: message, ...fields });
}

export function notFound(request: FastifyRequest): never {
  throw new HttpError(404, `There is no route ${request.method} ${request.url.split('?')[0]?.slice(0, 200)}.`);
}
