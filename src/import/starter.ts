import { readdirSync } from 'node:fs';
import { packageFile } from '../package-files.js';
import { hasNoCards } from '../store/cards.js';
import type { Database } from '../store/database.js';
import { importFiles } from './import-files.js';

/** Before the game's first printing, so that any publisher's file is newer. */
const OLDER_THAN_ANY_FILE = '1900-01-01';

export const HOW_TO_GET_RULINGS =
  "No publisher's rulings are loaded yet. Run `unmorph sync` (in a clone: `npx unmorph sync`) to download every card and ruling from Scryfall, or `unmorph import FILE…` for files that you have.";

export async function loadStarterIfEmpty(database: Database): Promise<void> {
  if (!(await database.read(hasNoCards))) return;
  const names = ['cards.json', ...readdirSync(packageFile('starter/sheets')).map((name) => `sheets/${name}`)];
  const files = names.map((name) => ({
    path: packageFile(`starter/${name}`),
    label: `starter/${name}`,
    asOf: OLDER_THAN_ANY_FILE,
  }));
  // Asked again, since another server may have loaded it meanwhile.
  await importFiles(database, files, { onlyIf: hasNoCards });
}
