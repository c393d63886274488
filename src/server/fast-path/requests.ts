// Which requests the fast path takes, and what tells one from another.
import type { IncomingMessage } from 'node:http';

export const GRAPHQL = '/graphql';
const MAX_BODY_BYTES = 64 * 1024;
const JSON_TYPE = /^application\/json(?:; ?charset=utf-8)?$/i;

export function isPlainGet({ method, headers }: IncomingMessage): boolean {
  return method === 'GET' && headers['content-type'] === undefined;
}

export function hasLargeBody({ headers }: IncomingMessage): boolean {
  return Number(headers['content-length']) > MAX_BODY_BYTES || headers['transfer-encoding'] !== undefined;
}

export function isSmallJsonPost({ method, headers }: IncomingMessage): boolean {
  const isSmall = Number(headers['content-length']) <= MAX_BODY_BYTES;
  return method === 'POST' && isSmall && JSON_TYPE.test(headers['content-type'] ?? '');
}

/** Everything that a reply can depend on. A line break can be in no header. */
export function keyOfGet({ url, headers }: IncomingMessage): string {
  const { host = '', accept = '', 'accept-language': languages = '', 'x-forwarded-proto': scheme = '' } = headers;
  return `${url}\n${host}\n${scheme}\n${languages}\n${accept}`;
}

export function keyOfPost({ headers }: IncomingMessage, body: Buffer): string {
  return `\n${headers.accept ?? ''}\n${body.toString('latin1')}`;
}

export function readBody(request: IncomingMessage, done: (body: Buffer) => void): void {
  const chunks: Buffer[] = [];
  request.on('data', (chunk: Buffer) => chunks.push(chunk));
  request.on('end', () => done(chunks.length === 1 && chunks[0] ? chunks[0] : Buffer.concat(chunks)));
}
