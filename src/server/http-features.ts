// What every route gets: CORS, ETags and compression.
import type { IncomingHttpHeaders } from 'node:http';
import { Readable } from 'node:stream';
import { constants, crc32 } from 'node:zlib';
import compress from '@fastify/compress';
import cors from '@fastify/cors';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { App } from '../rest/routes.js';

const PREFLIGHT_SECONDS = 24 * 60 * 60;
const EXPOSED_HEADERS = [
  'etag',
  'retry-after',
  'content-disposition',
  'x-scryfall-card',
  'x-scryfall-card-image',
  'x-scryfall-has-more',
  'x-scryfall-next-page',
  'x-search-warnings',
  'x-request-id',
];

/** What the CORS plugin adds, for replies that are made ahead of it. */
export const CORS_HEADERS = {
  'access-control-allow-origin': '*',
  'access-control-expose-headers': EXPOSED_HEADERS.join(', '),
};

export const ENCODINGS = ['br', 'gzip', 'deflate'] as const;
export const COMPRESS_FROM_BYTES = 1024;
export const BROTLI_OPTIONS = { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } };

/** Weak, since it stands for the compressed forms too. It only tells one address's replies apart, so a checksum will do. */
export function etagOf(body: Buffer): string {
  return `W/"${body.length.toString(36)}-${crc32(body).toString(36)}"`;
}

export function holdsEtag(headers: IncomingHttpHeaders, etag: string): boolean {
  const bare = (tag: string): string => tag.trim().replace(/^W\//, '');
  return headers['if-none-match']?.split(',').some((held) => bare(held) === bare(etag) || held.trim() === '*') ?? false;
}

/** Not @fastify/etag, which also answers a POST or an error with 304, and reads only one tag of If-None-Match. */
function revalidated({ method, headers }: FastifyRequest, reply: FastifyReply, given: unknown): unknown {
  // Encoded once, here, and not again for its ETag, its length and the socket.
  const payload = typeof given === 'string' ? Buffer.from(given) : given;
  if (reply.statusCode !== 200 || (method !== 'GET' && method !== 'HEAD')) return payload;
  if (!reply.hasHeader('etag') && Buffer.isBuffer(payload)) reply.header('etag', etagOf(payload));
  const etag = reply.getHeader('etag')?.toString();
  if (!etag || !holdsEtag(headers, etag)) return payload;
  if (payload instanceof Readable) payload.destroy();
  reply.status(304).removeHeader('content-length');
  return '';
}

/** Call it before any route is added. */
export async function addHttpFeatures(app: App): Promise<void> {
  // Any origin: there are no cookies, and a page can send only a token that it was given.
  await app.register(cors, {
    origin: '*',
    methods: ['GET', 'HEAD', 'POST', 'PUT', 'DELETE'],
    exposedHeaders: EXPOSED_HEADERS,
    maxAge: PREFLIGHT_SECONDS,
  });
  await app.register(compress, {
    encodings: [...ENCODINGS],
    threshold: COMPRESS_FROM_BYTES,
    globalDecompression: false,
    brotliOptions: BROTLI_OPTIONS,
  });
  app.addHook('onSend', (request, reply, payload, done) => done(null, revalidated(request, reply, payload)));
}
