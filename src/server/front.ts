// Where every request arrives: it gets its id, meets the rate limit, tries the fast path, and is logged and counted.

import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import { UnmorphError } from '../errors.js';
import { errorBody, failureOf } from '../rest/errors.js';
import type { App } from '../rest/routes.js';
import type { Settings } from '../settings.js';
import type { FastPath } from './fast-path/fast-path.js';
import { CORS_HEADERS } from './http-features.js';
import type { AnsweredBy, Metrics } from './metrics.js';
import { RateLimit } from './rate-limit.js';
import { logRequest, requestIdOf } from './request-log.js';

const NO_ROUTE = 'none';
// Longer than the 60 s after which most load balancers drop an idle connection, so that they close it first.
const KEEP_ALIVE_MS = 72_000;
const CHECK_CONNECTIONS_MS = 1000;
const CLOSE_IDLE_MS = 50;

export class Front {
  private readonly rateLimit: RateLimit;
  private readonly routes = new WeakMap<IncomingMessage, string>();
  private isClosing = false;

  constructor(
    private readonly settings: Settings,
    private readonly fastPath: FastPath,
    private readonly metrics: Metrics,
    private readonly log: Logger,
  ) {
    this.rateLimit = new RateLimit(settings);
  }

  createServer(fastify: RequestListener): Server {
    const requestTimeout = this.settings.requestSeconds * 1000;
    return createServer(
      { requestTimeout, keepAliveTimeout: KEEP_ALIVE_MS, connectionsCheckingInterval: CHECK_CONNECTIONS_MS },
      (request, response) => this.receive(request, response, fastify),
    );
  }

  attachTo(app: App): void {
    app.addHook('onRequest', (request, _reply, done) => {
      this.routes.set(request.raw, request.routeOptions.url ?? NO_ROUTE);
      done();
    });
    app.addHook('preClose', (done) => {
      this.isClosing = true;
      // A connection that is busy now would otherwise stay open after its reply, until it timed out.
      const closing = setInterval(() => app.server.closeIdleConnections(), CLOSE_IDLE_MS).unref();
      app.server.once('close', () => clearInterval(closing));
      done();
    });
  }

  private receive(request: IncomingMessage, response: ServerResponse, fastify: RequestListener): void {
    const startedAt = performance.now();
    const requestId = requestIdOf(request);
    const record = (route: string, status: number, by: AnsweredBy): void => {
      const milliseconds = performance.now() - startedAt;
      this.metrics.count(route, status, by, milliseconds);
      logRequest(this.log, request, { requestId, route, status, by, milliseconds });
    };
    const pass = (): void => {
      request.headers['x-request-id'] = requestId;
      response.setHeader('x-request-id', requestId);
      response.on('close', () => record(this.routes.get(request) ?? NO_ROUTE, response.statusCode, 'route'));
      fastify(request, response);
    };

    if (!this.rateLimit.allows(request, startedAt)) {
      this.refuseFlood(request, response, requestId);
      record(NO_ROUTE, 429, 'limit');
    } else if (this.isClosing) pass();
    else
      this.fastPath.answer(request, {
        ready: (reply, by) => record(reply.route, reply.send(request, response, requestId), by),
        pass,
      });
  }

  private refuseFlood({ url = '' }: IncomingMessage, response: ServerResponse, requestId: string): void {
    const details = `One client may send ${this.rateLimit.perSecond} requests a second. Wait a second, and try again.`;
    response.writeHead(429, {
      ...CORS_HEADERS,
      'content-type': 'application/json; charset=utf-8',
      'retry-after': '1',
      'x-request-id': requestId,
    });
    response.end(JSON.stringify(errorBody(url, failureOf(new UnmorphError('RATE_LIMITED', details)))));
  }
}
