import { Counter, collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import { z } from 'zod';
import type { App } from '../rest/routes.js';
import { FOR_THE_CALLER } from '../runtime/cache-control.js';
import type { Services } from '../services.js';
import { Durations } from './durations.js';
import type { ReplyCache } from './fast-path/reply-cache.js';

/** `route` is the ordinary way, through Fastify; `limit` is a refusal ahead of it. */
export type AnsweredBy = 'cache' | 'compiled' | 'direct' | 'route' | 'limit';

const schema = {
  summary: 'Counters and gauges in Prometheus text format',
  response: { 200: { content: { 'text/plain': { schema: z.string() } } } },
};

export class Metrics {
  private readonly registry = new Registry();
  private readonly durations = new Durations();
  /** Counted here and handed over at each scrape, since a labelled counter costs as much as a cached reply does. */
  private readonly counts = new Map<string, { route: string; status: number; by: AnsweredBy; count: number }[]>();

  constructor({ catalog, database }: Services, cache: ReplyCache) {
    const registers = [this.registry];
    const { counts } = this;
    this.durations.addTo(this.registry);
    collectDefaultMetrics({ register: this.registry });
    new Counter({
      name: 'unmorph_requests_total',
      help: 'Requests answered, by route, status and what answered them.',
      labelNames: ['route', 'status', 'by'],
      registers,
      collect(): void {
        this.reset();
        for (const { count, ...labels } of [...counts.values()].flat()) this.inc(labels, count);
      },
    });
    new Counter({
      name: 'unmorph_sql_statements_total',
      help: 'SQL statements sent to the database.',
      registers,
      collect(): void {
        this.reset();
        this.inc(database.statementCount);
      },
    });
    const gauge = (name: string, help: string, read: () => number): Gauge =>
      new Gauge({
        name: `unmorph_${name}`,
        help,
        registers,
        collect(): void {
          if (catalog.isLoaded) this.set(read());
        },
      });
    gauge('cards', 'Cards served.', () => catalog.current.stats.cards);
    gauge('rulings', 'Rulings served.', () => catalog.current.stats.rulings);
    gauge('last_change', 'The number of the last write served.', () => catalog.current.position.lastChange);
    gauge('reply_cache_bytes', 'What the cached replies count for against the limit.', () => cache.bytes);
  }

  count(route: string, status: number, by: AnsweredBy, milliseconds: number): void {
    if (by !== 'cache') this.durations.observe(route, milliseconds / 1000);
    const tallies = this.counts.get(route) ?? [];
    const tally = tallies.find((each) => each.status === status && each.by === by);
    if (tally) tally.count += 1;
    else this.counts.set(route, [...tallies, { route, status, by, count: 1 }]);
  }

  addRoute(app: App): void {
    app.get('/metrics', { schema }, (_request, reply) => {
      reply.type(this.registry.contentType).header('cache-control', FOR_THE_CALLER);
      return this.registry.metrics();
    });
  }
}
