import { Socket } from 'node:net';
import pg from 'pg';
import type { Engine } from './engine.js';
import { notReachable } from './errors.js';
import { Lookout } from './lookout.js';
import type { Address } from './postgres-address.js';
import type { Queries } from './queries.js';

/** How long PostgreSQL may answer nothing before work is given up. Long work has more to lose, so it waits longer. */
const SILENT_SECONDS = { short: 4, long: 60 };
const KEEP_ALIVE_MS = 10_000;

/** What pg knows of a client's connection, and leaves out of its types. */
type Connected = pg.PoolClient & { processID: number; connection: { stream: Socket } };

export class Postgres implements Engine {
  readonly pool: pg.Pool;
  /** The server processes that do long work for us now. */
  private readonly longWorkers = new Set<number>();
  private readonly clients = new Set<Connected>();
  private readonly lookout: Lookout;

  constructor({ config: given, schema = '', needsSearchPath }: Address) {
    const config: pg.PoolConfig = { ...given, keepAlive: true, keepAliveInitialDelayMillis: KEEP_ALIVE_MS };
    const onConnect = (client: pg.ClientBase): unknown =>
      needsSearchPath && client.query(`SET search_path = ${pg.escapeIdentifier(schema)}`);
    // Unreferenced once it has said goodbye, or a hung database would keep this process from ending.
    const stream = (): Socket => {
      const socket = new Socket();
      return socket.once('finish', () => socket.unref());
    };
    this.pool = new pg.Pool({ ...config, stream, onConnect })
      .on('connect', (client) => this.clients.add(client as Connected))
      .on('remove', (client) => this.clients.delete(client as Connected));
    this.lookout = new Lookout(config, (seconds) => this.cutOffAfter(seconds));
  }

  /** Calls `wake` whenever another process may have written. */
  watch(wake: () => void): void {
    this.lookout.wake = wake;
    wake();
  }

  /** Returns the function to call when the transaction has ended. */
  async beginLongWork(tx: Queries): Promise<() => void> {
    const [{ pid }] = await tx.$queryRaw<[{ pid: number }]>`SELECT pg_backend_pid() AS pid`;
    this.longWorkers.add(pid);
    return () => void this.longWorkers.delete(pid);
  }

  async ready(): Promise<void> {
    if (this.lookout.silentSeconds >= SILENT_SECONDS.short) throw notReachable();
  }

  async stop(): Promise<void> {
    this.lookout.wake = () => {};
    await this.pool.end();
    this.lookout.stop();
  }

  /** Whoever waits on a connection fails at once, and PostgreSQL drops the transaction when it wakes. */
  private cutOffAfter(silentSeconds: number): void {
    for (const { processID, connection } of this.clients)
      if (silentSeconds >= SILENT_SECONDS[this.longWorkers.has(processID) ? 'long' : 'short'])
        connection.stream.destroy();
  }
}
