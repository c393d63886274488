import type { IncomingMessage, OutgoingHttpHeader, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, brotliCompressSync, deflate, deflateSync, gzip, gzipSync } from 'node:zlib';
import { inBurst } from '../../runtime/turns.js';
import { BROTLI_OPTIONS, COMPRESS_FROM_BYTES, ENCODINGS, holdsEtag } from '../http-features.js';
import { negotiated } from './negotiate.js';

type Encoding = (typeof ENCODINGS)[number];

const COMPRESSORS: Record<Encoding, (body: Buffer) => Buffer> = {
  br: (body) => brotliCompressSync(body, BROTLI_OPTIONS),
  gzip: gzipSync,
  deflate: deflateSync,
};

const COMPRESSORS_ASIDE: Record<Encoding, (body: Buffer) => Promise<Buffer>> = {
  br: (body) => promisify(brotliCompress)(body, BROTLI_OPTIONS),
  gzip: promisify(gzip),
  deflate: promisify(deflate),
};

const encodingFor = negotiated('accept-encoding', (negotiator) =>
  ENCODINGS.find((encoding) => negotiator.encoding([encoding])),
);

/**
 * Small bodies are kept as strings with a character for each byte: Buffers lie outside the heap, where dropped ones are freed
 * late and leave holes that are never compacted. Large ones stay Buffers, which are sent without a copy.
 */
type Body = string | Buffer;
const BYTES = 'latin1';
export const BUFFER_FROM_BYTES = 16 * 1024;

const bodyOf = (bytes: Buffer): Body => (bytes.length < BUFFER_FROM_BYTES ? bytes.toString(BYTES) : bytes);

export interface HeaderList {
  /** Names and values in turn, which Node takes faster than an object. */
  readonly pairs: readonly OutgoingHttpHeader[];
  /** Apart, since compressing adds to it. */
  readonly vary: string | undefined;
}

export function headerList(headers: OutgoingHttpHeaders, before?: HeaderList): HeaderList {
  const pairs = before?.pairs.slice() ?? [];
  for (const name in headers) {
    const value = headers[name];
    if (name !== 'vary' && value !== undefined) pairs.push(name, value);
  }
  return { pairs, vary: headers.vary?.toString() };
}

/** A whole 200 reply, which is sent as Fastify's hooks would send it: compressed, or as a 304. */
export class ReadyReply {
  private body: Body;
  private compressed: Partial<Record<Encoding, Body | Promise<Body>>> | undefined;

  constructor(
    /** The route's pattern, for the log and the metrics. */
    readonly route: string,
    /** Without a length or an ETag, so that replies can share them. */
    private readonly headers: HeaderList,
    private readonly etag: string | undefined,
    content: string | Buffer,
  ) {
    this.body = typeof content === 'string' ? Buffer.from(content) : content;
  }

  /** Call it before the reply is kept. A body that was cut from a larger block would hold on to all of that. */
  compact(): this {
    const body = typeof this.body === 'string' ? this.body : bodyOf(this.body);
    this.body = typeof body !== 'string' && body.length < body.buffer.byteLength ? Buffer.from(body) : body;
    return this;
  }

  get size(): number {
    return this.body.length;
  }

  /** Returns the status. */
  send(request: IncomingMessage, response: ServerResponse, requestId: string): number {
    const isHeld = this.etag !== undefined && holdsEtag(request.headers, this.etag);
    const accepted = request.headers['accept-encoding'];
    const encoding = accepted && !isHeld && this.size >= COMPRESS_FROM_BYTES ? encodingFor(accepted) : undefined;
    const { pairs, vary } = this.headers;
    const headers = [...pairs, 'x-request-id', requestId];
    if (encoding) headers.push('vary', vary ? `${vary}, accept-encoding` : 'accept-encoding');
    else if (vary) headers.push('vary', vary);
    if (this.etag) headers.push('etag', this.etag);
    if (isHeld) {
      response.writeHead(304, headers).end();
      return 304;
    }
    const body = encoding ? this.bodyIn(encoding) : this.body;
    if (encoding) headers.push('content-encoding', encoding);
    if (body instanceof Promise)
      body.then(
        (made) => write(response, headers, made),
        () => response.destroy(),
      );
    else write(response, headers, body);
    return 200;
  }

  /** A large body is compressed on another thread. */
  private bodyIn(encoding: Encoding): Body | Promise<Body> {
    this.compressed ??= {};
    const known = this.compressed[encoding];
    if (known) return known;
    const bytes = typeof this.body === 'string' ? Buffer.from(this.body, BYTES) : this.body;
    this.compressed[encoding] =
      bytes.length < BUFFER_FROM_BYTES
        ? bodyOf(COMPRESSORS[encoding](bytes))
        : COMPRESSORS_ASIDE[encoding](bytes).then(bodyOf);
    return this.compressed[encoding];
  }
}

function write(response: ServerResponse, headers: OutgoingHttpHeader[], body: Body): void {
  headers.push('content-length', `${body.length}`);
  response.writeHead(200, headers);
  inBurst(() => response.end(body, BYTES));
}
