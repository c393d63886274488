// Where every request arrives: it gets its id, meets its client's limits, tries the fast path, and is logged and counted.

import { createServer, type IncomingMessage, type RequestListener, type Server, type ServerResponse } from 'node:http';
import type { FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import { UnmorphError } from '../errors.js';
import { jsonParser } from '../rest/common/body-size.js';
import { errorBody, failureOf } from '../rest/errors.js';
import type { App } from '../rest/routes.js';
import { isSliceOver, makeWayForConnections, mustWaitToStart, nextTurn } from '../runtime/turns.js';
import { asPartOf, Work } from '../runtime/work.js';
import type { Settings } from '../settings.js';
import { Callers } from './callers.js';
import type { FastPath } from './fast-path/fast-path.js';
import { hasLargeBody } from './fast-path/requests.js';
import { CORS_HEADERS } from './http-features.js';
import type { AnsweredBy, Metrics } from './metrics.js';
import { logRequest, requestIdOf } from './request-log.js';

const NO_ROUTE = 'none';
/** As nginx logs it. */
const CALLER_LEFT = 499;
/** The start of a path, short of any id. */
const LANE = /^[/a-z]{0,16}/;
// Longer than the 60 s after which most load balancers drop an idle connection, so that they close it first.
const KEEP_ALIVE_MS = 72_000;
const CHECK_CONNECTIONS_MS = 1000;
const CLOSE_IDLE_MS = 50;

export class Front {
  private readonly callers: Callers;
  private readonly passed = new WeakMap<IncomingMessage, { route: string; work: Work }>();
  private isClosing = false;

  constructor(
    private readonly settings: Settings,
    private readonly fastPath: FastPath,
    private readonly metrics: Metrics,
    private readonly log: Logger,
  ) {
    this.callers = new Callers(settings);
  }

  createServer(fastify: RequestListener): Server {
    const requestTimeout = this.settings.requestSeconds * 1000;
    return createServer(
      { requestTimeout, keepAliveTimeout: KEEP_ALIVE_MS, connectionsCheckingInterval: CHECK_CONNECTIONS_MS },
      (request, response) => this.receive(request, response, fastify),
    ).on('connection', makeWayForConnections);
  }

  attachTo(app: App): void {
    app.addHook('onRequest', (request, _reply, done) => {
      const passed = this.passed.get(request.raw);
      if (passed) passed.route = request.routeOptions.url ?? NO_ROUTE;
      done();
    });
    const parseJson = jsonParser(app);
    app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
      const work = this.passed.get(request.raw)?.work;
      const parse = (): unknown => parseJson(request, body, done);
      if (!work || !hasLargeBody(request.raw)) parse();
      else asPartOf(work, () => nextTurn().then(parse, done));
    });
    // After the body has come, which it does outside the request's context.
    app.addHook('preValidation', (request, reply, done) => {
      const work = this.passed.get(request.raw)?.work;
      if (work) asPartOf(work, () => this.start(work, reply, done));
      else done();
    });
    // Requests that waited for one thing, such as an index, all go on at once.
    app.addHook('preSerialization', (_request, reply, payload, done) => {
      if (reply.statusCode === 200 && isSliceOver()) nextTurn().then(() => done(null, payload), done);
      else done(null, payload);
    });
    app.addHook('preClose', (done) => {
      this.isClosing = true;
      // A connection that is busy now would otherwise stay open after its reply, until it timed out.
      const closing = setInterval(() => app.server.closeIdleConnections(), CLOSE_IDLE_MS).unref();
      app.server.once('close', () => clearInterval(closing));
      done();
    });
  }

  private start(work: Work, reply: FastifyReply, done: (error?: Error) => void): void {
    const seconds = this.settings.requestSeconds;
    const timer = setTimeout(() => {
      // With a valid token it may be a write, whose caller must hear how it ended.
      if (work.isTrusted || reply.raw.headersSent) return;
      work.stoppedBy ??= new UnmorphError('UNAVAILABLE', `The answer took over ${seconds} s. Try again.`);
      reply.send(work.stoppedBy);
    }, seconds * 1000).unref();
    reply.raw.on('close', () => clearTimeout(timer));
    if (mustWaitToStart()) nextTurn().then(() => done(), done);
    else done();
  }

  private receive(request: IncomingMessage, response: ServerResponse, fastify: RequestListener): void {
    const startedAt = performance.now();
    const requestId = requestIdOf(request);
    const record = (route: string, status: number, by: AnsweredBy): void => {
      const milliseconds = performance.now() - startedAt;
      this.metrics.count(route, status, by, milliseconds);
      logRequest(this.log, request, { requestId, route, status, by, milliseconds });
    };
    const caller = this.callers.of(request);
    if (!caller.mayAsk(startedAt)) {
      this.refuseFlood(request, response, requestId);
      record(NO_ROUTE, 429, 'limit');
      return;
    }
    let work: Work | undefined;
    const workOf = (): Work => {
      work ??= new Work(caller, LANE.exec(request.url ?? '')?.[0] ?? '', request.socket);
      return work;
    };
    const pass = (): void => {
      const passed = { route: NO_ROUTE, work: workOf() };
      passed.work.mayWrite = request.method !== 'GET' && request.method !== 'HEAD';
      this.passed.set(request, passed);
      request.headers['x-request-id'] = requestId;
      response.setHeader('x-request-id', requestId);
      response.on('close', () => {
        const hasLeft = !response.writableEnded || (passed.work.stoppedBy && request.socket.destroyed);
        record(passed.route, hasLeft ? CALLER_LEFT : response.statusCode, 'route');
      });
      // Some routes check the token before they read the body, and the work has to learn that it is valid.
      const route = (): void => asPartOf(passed.work, () => fastify(request, response));
      if (hasLargeBody(request)) caller.whenMayUpload(response, route);
      else route();
    };
    if (this.isClosing) pass();
    else
      this.fastPath.answer(request, {
        work: workOf,
        ready: (reply, by) => record(reply.route, reply.send(request, response, requestId), by),
        pass,
      });
  }

  private refuseFlood({ url = '' }: IncomingMessage, response: ServerResponse, requestId: string): void {
    const details = `One client may send ${this.settings.rateLimit} requests a second. Wait a second, and try again.`;
    response.writeHead(429, {
      ...CORS_HEADERS,
      'content-type': 'application/json; charset=utf-8',
      'retry-after': '1',
      'x-request-id': requestId,
    });
    response.end(JSON.stringify(errorBody(url, failureOf(new UnmorphError('RATE_LIMITED', details)))));
  }
}
