// Every failure is Scryfall's error object, since its clients parse any failing body as one.
import { STATUS_CODES } from 'node:http';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { InputError } from '../formats/input-error.js';
import { StoreError, StoreUnavailableError } from '../store/errors.js';

const MAX_DROPPED_BYTES = 16 * 1024 * 1024;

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

function asHttpError(error: FastifyError, request: FastifyRequest): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof InputError) return new HttpError(400, error.message);
  if (error instanceof StoreError)
    return new HttpError(error instanceof StoreUnavailableError ? 503 : 500, error.message);
  if (error.code === 'FST_ERR_CTP_BODY_TOO_LARGE')
    return new HttpError(
      413,
      `The body may have ${request.routeOptions.bodyLimit.toLocaleString('en')} bytes at most.`,
    );
  if (error.statusCode && error.statusCode < 500) return new HttpError(error.statusCode, error.message);
  return new HttpError(500, 'Something went wrong on the server.');
}

const codeOf = (status: number): string => STATUS_CODES[status]?.toLowerCase().replaceAll(' ', '_') ?? 'error';

/** A failure in the shape that callers of this address parse: GraphQL's on /graphql, else Scryfall's. */
export function errorBody(url: string, { status, message, fields }: HttpError): object {
  if (/^\/graphql\/?(?:\?|$)/.test(url))
    return { errors: [{ message, extensions: { code: codeOf(status).toUpperCase() } }] };
  return { object: 'error', code: codeOf(status), status, details: message, ...fields };
}

export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const failure = asHttpError(error, request);
  if (failure.status === 500) request.log.error(error);
  if (error instanceof StoreUnavailableError) reply.header('retry-after', error.retryAfterSeconds);
  // Hanging up on a client that is still sending would lose it this reply, so Node may read the rest and drop it.
  if (failure.status === 413 && Number(request.headers['content-length']) <= MAX_DROPPED_BYTES)
    reply.removeHeader('connection');
  return reply.status(failure.status).send(errorBody(request.url, failure));
}

export function notFound(request: FastifyRequest): never {
  throw new HttpError(404, `There is no route ${request.method} ${request.url.split('?')[0]?.slice(0, 200)}.`);
}
