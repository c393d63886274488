import type { AddressInfo } from 'node:net';
import { InputError } from '../formats/input-error.js';
import { loadStarterIfEmpty } from '../import/starter.js';
import { prepareCardSearch } from '../search/search-cards.js';
import { prepareRulingSearch } from '../search/search-rulings.js';
import type { Services } from '../services.js';
import type { Settings } from '../settings.js';
import { StoreUnavailableError } from '../store/errors.js';
import { createApp } from './app.js';
import { startScheduledSync } from './scheduled-sync.js';
import { prepareShutdown } from './shutdown.js';

export interface RunningServer {
  readonly url: string;
  /** Finishes the requests in hand. */
  stop(): Promise<void>;
}

async function loadData({ database, catalog }: Services, settings: Settings): Promise<void> {
  if (settings.loadStarterData) await loadStarterIfEmpty(database);
  catalog.prepare = (next, old) => Promise.all([prepareCardSearch(next, old), prepareRulingSearch(next, old)]);
  await catalog.load();
}

/** Resolves once queries are answered. */
export async function startServer(services: Services, settings: Settings): Promise<RunningServer> {
  const { host, port } = settings;
  const ready = loadData(services, settings);
  // Its failure is met below, after the port is open.
  ready.catch(() => undefined);
  const app = await createApp(services, settings, ready);
  const shutDown = prepareShutdown(app, settings);
  try {
    await app.listen({ host, port }).catch(({ message }: Error) => {
      throw new InputError(`Can't listen on ${host}, port ${port} (${message}). HOST and PORT name another address.`);
    });
    await ready;
  } catch (error) {
    await Promise.allSettled([ready, app.close()]);
    throw error;
  }
  const catchUp = (): void => {
    services.catalog.catchUp().catch((error) => error instanceof StoreUnavailableError || app.log.error(error));
  };
  services.database.watch(catchUp);
  const stopSyncing = startScheduledSync(services.database, settings);
  const stop = async (): Promise<void> => void (await Promise.all([shutDown(), stopSyncing()]));
  const bound = app.server.address() as AddressInfo;
  return { url: `http://${host.includes(':') ? `[${host}]` : host}:${bound.port}`, stop };
}
