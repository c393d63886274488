import { VERSION } from '../runtime/package-files.js';
import type { Database } from '../store/database.js';
import { dateText } from '../store/editions.js';
import type { Listed } from './card-writer.js';
import { downloadBulkFiles } from './download.js';
import { withDownloadFolder } from './download-folder.js';
import { downloadRules } from './download-rules.js';
import { importFiles } from './import-files.js';
import type { Watcher } from './publisher-files.js';
import type { ImportReport } from './report.js';

/** The bulk files of cards, by type, with what each has all of. Another Unmorph offers none of them. */
const CARD_FILES: Record<string, Listed> = {
  default_cards: 'cards',
  all_cards: 'foreign',
  oracle_tags: 'tags',
  art_tags: 'tags',
};

export interface SyncSources {
  readonly from: string;
  /** Undefined leaves the Comprehensive Rules as they are. */
  readonly rulesFrom: string | undefined;
}

/** Downloads first and imports after, so a broken download changes nothing and holds no database. */
export function sync(database: Database, { from, rulesFrom }: SyncSources, watcher: Watcher): Promise<ImportReport> {
  return withDownloadFolder(async (folder) => {
    const downloads = await downloadBulkFiles({
      from,
      types: ['rulings', ...Object.keys(CARD_FILES)],
      optionalTypes: Object.keys(CARD_FILES),
      folder,
      userAgent: `Unmorph/${VERSION}`,
      onProgress: (message) => watcher.onProgress?.(message),
      signal: watcher.signal,
    });
    const files = downloads.map(({ type, path, hash, updatedAt }) => ({
      path,
      hash,
      label: type,
      asOf: dateText(updatedAt),
      listsAll: CARD_FILES[type],
      hasAllRulings: type === 'rulings',
    }));
    const rules = await downloadRules(rulesFrom, folder, watcher);
    const report = await importFiles(database, [...files, ...rules.files], watcher);
    report.warnings.push(...rules.warnings);
    return report;
  });
}
