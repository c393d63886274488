import { LiveCatalog } from './catalog/live-catalog.js';
import type { Drafting } from './records/drafting.js';
import type { Database } from './store/database.js';

/** What GraphQL, REST and the commands all work with. */
export interface Services {
  readonly database: Database;
  readonly catalog: LiveCatalog;
  readonly drafting?: Drafting;
}

export function connectServices(database: Database, onError: (error: unknown) => void): Services {
  const catalog = new LiveCatalog(database);
  // A writer reads its own write. If catching up fails, the write still stands, and the next wake-up tries again.
  database.afterWrite = async () => {
    if (catalog.isLoaded) await catalog.catchUp().catch(onError);
  };
  return { database, catalog };
}
