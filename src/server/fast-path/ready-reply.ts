import type { IncomingMessage, OutgoingHttpHeader, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import { BROTLI_OPTIONS, COMPRESS_FROM_BYTES, ENCODINGS, holdsEtag } from '../http-features.js';
import { negotiated } from './negotiate.js';

type Encoding = (typeof ENCODINGS)[number];

const COMPRESSORS: Record<Encoding, (body: Buffer) => Buffer> = {
  br: (body) => brotliCompressSync(body, BROTLI_OPTIONS),
  gzip: gzipSync,
  deflate: deflateSync,
};

const encodingFor = negotiated('accept-encoding', (negotiator) =>
  ENCODINGS.find((encoding) => negotiator.encoding([encoding])),
);

/**
 * Small bodies are strings with a character for each byte: Buffers lie outside the heap, where dropped ones are freed
 * late and leave holes that are never compacted. Large ones stay Buffers, which are sent without a copy.
 */
type Body = string | Buffer;
const BYTES = 'latin1';
const BUFFER_FROM_BYTES = 16 * 1024;

const bodyOf = (bytes: Buffer): Body => (bytes.length < BUFFER_FROM_BYTES ? bytes.toString(BYTES) : bytes);
const bytesOf = (body: Body): Buffer => (typeof body === 'string' ? Buffer.from(body, BYTES) : body);

/** Names and values in turn, which Node takes faster than an object. */
export interface HeaderLists {
  readonly plain: readonly OutgoingHttpHeader[];
  readonly compressed: readonly OutgoingHttpHeader[];
}

export function headerLists(headers: OutgoingHttpHeaders): HeaderLists {
  const list = (all: OutgoingHttpHeaders): OutgoingHttpHeader[] =>
    Object.entries(all).flatMap(([name, value]) => (value === undefined ? [] : [name, value]));
  const vary = headers.vary ? `${headers.vary}, accept-encoding` : 'accept-encoding';
  return { plain: list(headers), compressed: list({ ...headers, vary }) };
}

/** A whole 200 reply, which is sent as Fastify's hooks would send it: compressed, or as a 304. */
export class ReadyReply {
  private readonly body: Body;
  private compressed: { encoding: Encoding; body: Body } | undefined;

  constructor(
    /** The route's pattern, for the log and the metrics. */
    readonly route: string,
    /** Shared between replies, so without their lengths and ETags. */
    private readonly headers: HeaderLists,
    private readonly etag: string | undefined,
    content: string | Buffer,
  ) {
    this.body = bodyOf(typeof content === 'string' ? Buffer.from(content) : content);
  }

  get size(): number {
    return this.body.length;
  }

  /** Returns the status. */
  send(request: IncomingMessage, response: ServerResponse, requestId: string): number {
    const isHeld = this.etag !== undefined && holdsEtag(request.headers, this.etag);
    const accepted = request.headers['accept-encoding'];
    const encoding = accepted && !isHeld && this.size >= COMPRESS_FROM_BYTES ? encodingFor(accepted) : undefined;
    const headers = [...(encoding ? this.headers.compressed : this.headers.plain), 'x-request-id', requestId];
    if (this.etag) headers.push('etag', this.etag);
    if (isHeld) {
      response.writeHead(304, headers).end();
      return 304;
    }
    const body = encoding ? this.bodyIn(encoding) : this.body;
    if (encoding) headers.push('content-encoding', encoding);
    headers.push('content-length', body.length);
    response.writeHead(200, headers).end(body, BYTES);
    return 200;
  }

  private bodyIn(encoding: Encoding): Body {
    // One form is enough: those who ask for the same thing mostly run the same program.
    if (this.compressed?.encoding !== encoding)
      this.compressed = { encoding, body: bodyOf(COMPRESSORS[encoding](bytesOf(this.body))) };
    return this.compressed.body;
  }
}
