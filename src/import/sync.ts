import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { VERSION } from '../runtime/package-files.js';
import type { Database } from '../store/database.js';
import { dateText } from '../store/editions.js';
import { downloadBulkFiles } from './download.js';
import { importFiles } from './import-files.js';
import type { Watcher } from './publisher-files.js';
import type { ImportReport } from './report.js';

/** Downloads first and imports after, so a broken download changes nothing and holds no database. */
export async function sync(database: Database, from: string, watcher: Watcher): Promise<ImportReport> {
  const folder = await mkdtemp(join(tmpdir(), 'unmorph-sync-'));
  try {
    const downloads = await downloadBulkFiles({
      from,
      types: ['default_cards', 'rulings', 'all_cards'],
      // Another Unmorph offers rulings alone.
      optionalTypes: ['default_cards', 'all_cards'],
      folder,
      userAgent: `Unmorph/${VERSION}`,
      onProgress: (message) => watcher.onProgress?.(message),
      signal: watcher.signal,
    });
    const files = downloads.map(({ type, path, updatedAt }) => ({
      path,
      label: type,
      asOf: dateText(updatedAt),
      namesOnly: type === 'all_cards',
      hasAllRulings: type === 'rulings',
    }));
    return await importFiles(database, files, watcher);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
