// Answers ahead of Fastify and Apollo: with a cached reply, a compiled query or a direct route. Nothing with a token comes this way.
import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { Catalog } from '../../catalog/catalog.js';
import type { LiveCatalog } from '../../catalog/live-catalog.js';
import type { App } from '../../rest/routes.js';
import { FOR_ANYONE } from '../../runtime/cache-control.js';
import { andThen, type NowOrLater } from '../../runtime/now-or-later.js';
import { mustWaitToStart, nextTurn } from '../../runtime/turns.js';
import { asPartOf, type Work } from '../../runtime/work.js';
import type { GraphqlRoute } from '../graphql-route.js';
import { CORS_HEADERS, etagOf } from '../http-features.js';
import { DirectRoutes, directReply } from './direct-routes.js';
import { requestInBody, requestInUrl } from './graphql-request.js';
import { negotiated } from './negotiate.js';
import { type HeaderList, headerList, ReadyReply } from './ready-reply.js';
import type { ReplyCache } from './reply-cache.js';
import { GRAPHQL, isPlainGet, isSmallJsonPost, keyOfGet, keyOfPost, readBody } from './requests.js';

export interface Outcome {
  work(): Work;
  ready(reply: ReadyReply, by: 'cache' | 'compiled' | 'direct'): void;
  /** Leaves the request to Fastify. */
  pass(): void;
}

/** What was learnt of a request that went on to Fastify. */
interface Passed {
  /** Undefined for a reply that is not cached. */
  readonly key: string | undefined;
  readonly catalogAtStart: Catalog;
  readonly body: Buffer | undefined;
}

const REPLY_TYPES = ['application/json; charset=utf-8', 'application/graphql-response+json; charset=utf-8'];

const graphqlHeadersFor = negotiated('accept', (negotiator): HeaderList | undefined => {
  const type = negotiator.mediaType(REPLY_TYPES);
  return type
    ? headerList({ ...CORS_HEADERS, 'cache-control': FOR_ANYONE, vary: 'Accept', 'content-type': type })
    : undefined;
});

export class FastPath {
  private readonly passed = new WeakMap<IncomingMessage, Passed>();
  /** Thousands of cached replies have a handful of distinct headers between them. */
  private readonly headerSets = new LRUCache<string, HeaderList>({
    max: 100,
    memoMethod: (json) => headerList(JSON.parse(json)),
  });
  private readonly direct = new DirectRoutes();

  constructor(
    private readonly catalog: LiveCatalog,
    private readonly cache: ReplyCache,
    private readonly graphql: GraphqlRoute,
  ) {}

  answer(request: IncomingMessage, to: Outcome): void {
    const { headers } = request;
    const isOpen = headers.authorization === undefined && this.catalog.isLoaded;
    const { isOn } = this.cache;
    if (isOpen && isPlainGet(request)) this.answerByKey(isOn ? keyOfGet(request) : undefined, request, undefined, to);
    else if (isOpen && isSmallJsonPost(request) && (request.url === GRAPHQL || this.direct.find(request)))
      readBody(request, (body) =>
        this.answerByKey(isOn && request.url === GRAPHQL ? keyOfPost(request, body) : undefined, request, body, to),
      );
    else to.pass();
  }

  /** Call it before compression is added, so that replies are cached as they were before it. */
  attachTo(app: App): void {
    this.direct.attachTo(app);
    app.addHook('preParsing', (request, _reply, payload, done) => {
      const body = this.passed.get(request.raw)?.body;
      done(null, body ? Readable.from([body], { objectMode: false }) : payload);
    });
    // A route's own hooks run after those of its scopes, which set Cache-Control.
    app.addHook('onRoute', (route) => {
      route.onSend = [
        ...[route.onSend ?? []].flat(),
        (request, reply, payload, done) => {
          this.cacheReply(request, reply, payload);
          done(null, payload);
        },
      ];
    });
  }

  private answerByKey(key: string | undefined, request: IncomingMessage, body: Buffer | undefined, to: Outcome): void {
    const cached = key && this.cache.get(key);
    if (cached) {
      to.ready(cached, 'cache');
      return;
    }
    const catalogAtStart = this.catalog.current;
    const route = this.direct.find(request);
    const pass = (): void => {
      this.passed.set(request, { key, catalogAtStart, body });
      to.pass();
    };
    if (!route && !body && !request.url?.startsWith(`${GRAPHQL}?`)) {
      pass();
      return;
    }
    const finish = (reply: ReadyReply | undefined): void => {
      if (reply && key) this.cache.set(key, reply, catalogAtStart);
      if (reply) to.ready(reply, route ? 'direct' : 'compiled');
      else pass();
    };
    const make = (): NowOrLater<ReadyReply | undefined> =>
      route ? directReply(route, request, body) : this.compiledReply(request, body);
    asPartOf(to.work(), () => {
      let made: ReturnType<typeof make>;
      try {
        made = mustWaitToStart() ? nextTurn().then(make) : make();
      } catch {
        // Fastify meets the same fault, or the same reason to stop, and reports it.
      }
      if (made instanceof Promise) made.then(finish, pass);
      else finish(made);
    });
  }

  private compiledReply({ url = '', headers }: IncomingMessage, body?: Buffer): NowOrLater<ReadyReply | undefined> {
    const operation = body ? requestInBody(body) : requestInUrl(url);
    const replyHeaders = operation && graphqlHeadersFor(headers.accept || '*/*');
    if (!operation || !replyHeaders) return undefined;
    return andThen(this.graphql.service?.compiled.answer(operation), (json) =>
      json ? new ReadyReply(GRAPHQL, replyHeaders, body ? undefined : etagOf(json), json) : undefined,
    );
  }

  private cacheReply(request: FastifyRequest, reply: FastifyReply, payload: unknown): void {
    const passed = this.passed.get(request.raw);
    if (!passed?.key || reply.statusCode !== 200 || !(typeof payload === 'string' || Buffer.isBuffer(payload))) return;
    if (!this.cache.takes(payload.length)) return;
    if (reply.getHeader('cache-control') !== FOR_ANYONE) return;
    const {
      etag,
      'x-request-id': _id,
      'content-length': _length,
      connection: _connection,
      ...own
    } = reply.getHeaders();
    const headers = this.headerSets.memo(JSON.stringify(own));
    const ready = new ReadyReply(request.routeOptions.url ?? '', headers, etag?.toString(), payload);
    this.cache.set(passed.key, ready, passed.catalogAtStart);
  }
}
