import type pg from 'pg';

/** Calls `heard` for each statement sent. Prisma's own query event would print every parameter to do so. */
export function onStatement(pool: pg.Pool, heard: () => void): void {
  const watched = new WeakSet<pg.PoolClient>();
  pool.on('acquire', (client) => {
    if (watched.has(client)) return;
    watched.add(client);
    client.query = new Proxy(client.query, {
      apply(query, self, args): unknown {
        heard();
        return Reflect.apply(query, self, args);
      },
    });
  });
}
