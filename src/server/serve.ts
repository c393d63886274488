import type { AddressInfo } from 'node:net';
import { badInput, hasCode } from '../errors.js';
import type { Services } from '../services.js';
import type { Settings } from '../settings.js';
import { createApp } from './app.js';
import { watchConnections } from './connections.js';
import { startScheduledSync } from './scheduled-sync.js';
import { warmUp } from './warm-up.js';

export interface RunningServer {
  readonly url: string;
  /** Finishes the requests in hand. */
  stop(): Promise<void>;
}

/** Resolves once queries are answered, which is when `ready` has: it stands for loading the catalog. */
export async function startServer(
  services: Services,
  settings: Settings,
  ready: Promise<unknown>,
): Promise<RunningServer> {
  const { host, port } = settings;
  const { catalog, database } = services;
  const app = await createApp(services, settings, ready);
  const shutDown = watchConnections(app, settings);
  try {
    await app.listen({ host, port }).catch(({ message }: Error) => {
      throw badInput(`Can't listen on ${host}, port ${port} (${message}). HOST and PORT name another address.`);
    });
    await ready;
  } catch (error) {
    await Promise.allSettled([ready, app.close()]);
    throw error;
  }
  let isStopped = false;
  const report = (error: unknown): void => {
    // Closing the database cuts off an update that is under way, which is no fault.
    if (!isStopped && !hasCode(error, 'UNAVAILABLE')) app.log.error(error);
  };
  // An index that failed is built by its first reader instead.
  catalog.prepare = (next, old) => warmUp(database, next, old).catch(report);
  warmUp(database, catalog.current).catch(report);
  database.watch(() => catalog.catchUp().catch(report));
  const stopSyncing = startScheduledSync(database, settings);
  const stop = async (): Promise<void> => {
    await Promise.all([shutDown(), stopSyncing()]);
    isStopped = true;
  };
  const bound = app.server.address() as AddressInfo;
  return { url: `http://${host.includes(':') ? `[${host}]` : host}:${bound.port}`, stop };
}
