import { removeAbandonedDownloads } from '../import/download-folder.js';
import { syncOnSchedule } from '../import/scheduled-sync.js';
import type { Settings } from '../settings.js';
import type { Database } from '../store/database.js';
import { createLog } from './request-log.js';

/** Returns the function that stops it, giving up a sync that is under way. */
export function startScheduledSync(database: Database, settings: Settings): () => Promise<void> {
  const { syncEverySeconds: everySeconds, syncFrom: from, rulesFrom } = settings;
  void removeAbandonedDownloads();
  if (everySeconds === undefined) return async () => {};
  const log = createLog(settings);
  const stopping = new AbortController();
  const running = syncOnSchedule(database, { everySeconds, from, rulesFrom }, stopping.signal, {
    synced: ({ cards, printings, names, rulings, rules, retired, outdatedTranslations, warnings }) =>
      log.info(
        { cards, printings, names, rulings, rules, retired, outdatedTranslations, warnings },
        'The scheduled sync is done',
      ),
    failed: (err) => log.error({ err }, 'The scheduled sync failed'),
  });
  return () => {
    stopping.abort();
    return running;
  };
}
