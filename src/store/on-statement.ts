import { promisify } from 'node:util';
import type pg from 'pg';

/** Calls `heard` for each statement sent. Prisma's own query event would print every parameter to do so. */
export function onStatement(pool: pg.Pool, heard: () => void): void {
  const watched = new WeakSet<pg.PoolClient>();
  pool.on('acquire', (client) => {
    if (watched.has(client)) return;
    watched.add(client);
    // V8 takes the callback behind pg's own promise for long-lived, and so keeps all rows until a full collection.
    const promised = promisify(client.query);
    client.query = new Proxy(client.query, {
      apply(query, self, args): unknown {
        heard();
        return Reflect.apply(typeof args.at(-1) === 'function' ? query : promised, self, args);
      },
    });
  });
}
