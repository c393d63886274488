import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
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

/** A small buffer is a slice of a larger one, all of which it would keep alive. */
function ownCopy(bytes: Buffer): Buffer {
  const copy = Buffer.allocUnsafeSlow(bytes.length);
  bytes.copy(copy);
  return copy;
}

/** A whole 200 reply, which is sent as Fastify's hooks would send it: compressed, or as a 304. */
export class ReadyReply {
  private compressed: { encoding: Encoding; body: Buffer } | undefined;

  constructor(
    /** The route's pattern, for the log and the metrics. */
    readonly route: string,
    /** Shared between replies, so without their lengths and ETags. */
    private readonly headers: OutgoingHttpHeaders,
    private readonly etag: string | undefined,
    private body: Buffer,
  ) {}

  get size(): number {
    return this.body.length;
  }

  detach(): this {
    this.body = ownCopy(this.body);
    return this;
  }

  /** Returns the status. */
  send(request: IncomingMessage, response: ServerResponse, requestId: string): number {
    const headers: OutgoingHttpHeaders = { ...this.headers };
    headers['x-request-id'] = requestId;
    if (this.etag) headers.etag = this.etag;
    if (this.etag && holdsEtag(request.headers, this.etag)) {
      response.writeHead(304, headers).end();
      return 304;
    }
    let { body } = this;
    const accepted = request.headers['accept-encoding'];
    const encoding = accepted && body.length >= COMPRESS_FROM_BYTES ? encodingFor(accepted) : undefined;
    if (encoding) {
      // One form is enough: those who ask for the same thing mostly run the same program.
      if (this.compressed?.encoding !== encoding)
        this.compressed = { encoding, body: ownCopy(COMPRESSORS[encoding](body)) };
      body = this.compressed.body;
      headers['content-encoding'] = encoding;
      headers.vary = headers.vary ? `${headers.vary}, accept-encoding` : 'accept-encoding';
    }
    headers['content-length'] = body.length;
    response.writeHead(200, headers).end(body);
    return 200;
  }
}
