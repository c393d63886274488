// The commonest lookups cost less than Fastify's work around them, so their own handlers are called directly.
// That gives only clean answers: whatever fails, or needs more of Fastify than is here, is left to Fastify.
import { isUtf8 } from 'node:buffer';
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { parse } from 'node:querystring';
import type { z } from 'zod';
import type { App } from '../../rest/routes.js';
import { FOR_ANYONE } from '../../runtime/cache-control.js';
import { andThen, type NowOrLater } from '../../runtime/now-or-later.js';
import { CORS_HEADERS, etagOf } from '../http-features.js';
import { parseJson } from './graphql-request.js';
import { headerList, ReadyReply } from './ready-reply.js';

/** Each only reads, so that it may run twice. Each GET is one of the `publicRoutes`. */
const PATHS = new Set(['GET /rulings', 'GET /cards/named', 'GET /cards/autocomplete', 'POST /actions/resolve']);
/** The parameters that a hook acts on. */
const FOR_HOOKS = /pretty=|machine_drafts=/;
const JSON_TYPE = 'application/json; charset=utf-8';
const GET_HEADERS = headerList({ ...CORS_HEADERS, 'cache-control': FOR_ANYONE });
const POST_HEADERS = headerList(CORS_HEADERS);

interface DirectRequest {
  readonly query: unknown;
  readonly body: unknown;
  readonly headers: IncomingHttpHeaders;
  readonly host: string;
  readonly protocol: 'http';
  readonly socket: Socket;
}

/** What those handlers use of a FastifyReply. */
class DirectReply {
  readonly own: Record<string, string> = {};
  payload: unknown;

  constructor(readonly request: DirectRequest) {}

  getHeader(name: string): string | undefined {
    return this.own[name];
  }

  header(name: string, value: string): this {
    this.own[name] = value;
    return this;
  }

  headers(added: Record<string, string>): this {
    Object.assign(this.own, added);
    return this;
  }

  type(type: string): this {
    return this.header('content-type', type);
  }

  send(payload: unknown): this {
    this.payload = payload;
    return this;
  }
}

export interface DirectRoute {
  readonly method: string;
  readonly path: string;
  readonly parameters: z.ZodType;
  readonly handler: (request: DirectRequest, reply: DirectReply) => unknown;
}

export class DirectRoutes {
  private readonly byPath = new Map<string, DirectRoute>();

  attachTo(app: App): void {
    app.addHook('onRoute', ({ method, url: path, schema, handler }) => {
      if (PATHS.has(`${method} ${path}`))
        this.byPath.set(path, {
          method,
          path,
          parameters: schema?.querystring,
          handler,
        } as unknown as DirectRoute);
    });
  }

  find({ method, url = '' }: IncomingMessage): DirectRoute | undefined {
    const end = url.indexOf('?');
    const route = this.byPath.get(end < 0 ? url : url.slice(0, end));
    return route?.method === method ? route : undefined;
  }
}

function readyReply(path: string, reply: DirectReply, payload: unknown, isGet: boolean): ReadyReply | undefined {
  const isWritten = typeof payload === 'string' || Buffer.isBuffer(payload);
  const type = isWritten ? reply.getHeader('content-type') : JSON_TYPE;
  const isPlain = isWritten || payload?.constructor === Object;
  if (!isPlain || !type?.includes('charset') || reply.getHeader('cache-control')) return undefined;
  const body = Buffer.isBuffer(payload) ? payload : Buffer.from(isWritten ? payload : JSON.stringify(payload));
  const headers = headerList(reply.type(type).own, isGet ? GET_HEADERS : POST_HEADERS);
  return new ReadyReply(path, headers, isGet ? etagOf(body) : undefined, body);
}

export function directReply(
  { path, parameters, handler }: DirectRoute,
  { url = '', headers, socket }: IncomingMessage,
  sent?: Buffer,
): NowOrLater<ReadyReply | undefined> {
  const text = url.slice(path.length + 1);
  // Fastify has its own way with a fragment, and with a broken escape, at which this throws.
  if (text.includes('#') || FOR_HOOKS.test(decodeURIComponent(text))) return undefined;
  const given = parse(text, '&', '=', { maxKeys: 0 });
  const request: DirectRequest = {
    query: parameters.parse(given),
    body: sent && isUtf8(sent) ? parseJson(sent.toString()) : undefined,
    headers,
    host: headers.host ?? '',
    protocol: 'http',
    socket,
  };
  const reply = new DirectReply(request);
  return andThen(handler(request, reply), (returned) => readyReply(path, reply, reply.payload ?? returned, !sent));
}
