// Every failure is Scryfall's error object, since its clients parse any failing body as one.
// https://scryfall.com/docs/api/errors

import { STATUS_CODES } from 'node:http';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { type ErrorCode, UnmorphError } from '../errors.js';

const MAX_DROPPED_BYTES = 16 * 1024 * 1024;

const STATUSES: Record<ErrorCode, number> = {
  BAD_INPUT: 400,
  UNSUPPORTED_TERM: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  GONE: 410,
  TOO_LARGE: 413,
  UNSUPPORTED_MEDIA: 415,
  NOT_APPLICABLE: 422,
  RATE_LIMITED: 429,
  STORE_FAILED: 500,
  DOWNLOAD_FAILED: 502,
  DOWNLOAD_INTERRUPTED: 502,
  UNAVAILABLE: 503,
};

interface Failure {
  readonly status: number;
  readonly message: string;
  /** More fields for the error object. */
  readonly fields?: object;
}

export function failureOf({ code, message, place, details }: UnmorphError): Failure {
  const { candidates, warnings, fields } = details;
  const listed = warnings?.length ? warnings : undefined;
  const { position, path } = place;
  return { status: STATUSES[code], message, fields: { ...fields, position, path, candidates, warnings: listed } };
}

function frameworkFailure({ code, statusCode = 500, message }: FastifyError, request: FastifyRequest): Failure {
  if (code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    const limit = request.routeOptions.bodyLimit.toLocaleString('en');
    return { status: 413, message: `The body may have ${limit} bytes at most.` };
  }
  if (statusCode < 500) return { status: statusCode, message };
  return { status: 500, message: 'Something went wrong on the server.' };
}

function codeOf(status: number): string {
  if (status === 422) return 'validation_error';
  return STATUS_CODES[status]?.toLowerCase().replaceAll(' ', '_') ?? 'error';
}

/** A failure in the shape that callers of this address parse: GraphQL's on /graphql, else Scryfall's. */
export function errorBody(url: string, { status, message, fields }: Failure): object {
  if (/^\/graphql\/?(?:\?|$)/.test(url))
    return { errors: [{ message, extensions: { code: codeOf(status).toUpperCase() } }] };
  return { object: 'error', code: codeOf(status), status, details: message, ...fields };
}

/** How reading a body or streaming a reply fails when the caller leaves. */
export function isHangUp(error: unknown): boolean {
  return /^(ERR_STREAM_(PREMATURE_CLOSE|DESTROYED)|ECONNRESET|EPIPE)$/.test((error as FastifyError)?.code ?? '');
}

export function sendError(
  error: FastifyError | UnmorphError,
  request: FastifyRequest,
  reply: FastifyReply,
): FastifyReply {
  const failure = error instanceof UnmorphError ? failureOf(error) : frameworkFailure(error, request);
  if (failure.status === 500 && !(isHangUp(error) && request.socket.destroyed)) request.log.error(error);
  if (failure.status === 401) reply.header('www-authenticate', 'Bearer');
  if (error instanceof UnmorphError && error.details.retryAfterSeconds)
    reply.header('retry-after', error.details.retryAfterSeconds);
  // Hanging up on a client that is still sending would lose it this reply, so Node may read the rest and drop it.
  if (failure.status === 413 && Number(request.headers['content-length']) <= MAX_DROPPED_BYTES)
    reply.removeHeader('connection');
  return reply.status(failure.status).send(errorBody(request.url, failure));
}

export function notFound(request: FastifyRequest): never {
  throw new UnmorphError(
    'NOT_FOUND',
    `There is no route ${request.method} ${request.url.split('?')[0]?.slice(0, 200)}.`,
  );
}
