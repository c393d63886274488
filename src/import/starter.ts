import { readdirSync, readFileSync } from 'node:fs';
import { parseSheet } from '../formats/sheet.js';
import type { Sheet } from '../records/records.js';
import { packageFile } from '../runtime/package-files.js';
import { hasNoCards } from '../store/cards.js';
import type { Database } from '../store/database.js';
import { OLDER_THAN_ANY_FILE } from '../store/editions.js';
import { importFiles } from './import-files.js';

export const HOW_TO_GET_RULINGS =
  "No publisher's rulings are loaded yet. Run `unmorph sync` (in a clone: `npx unmorph sync`) to download every card and ruling from Scryfall, or `unmorph import FILE…` for files that you have.";

const sheetNames = (): string[] => readdirSync(packageFile('starter/sheets')).map((name) => `sheets/${name}`);

export function starterSheets(): Sheet[] {
  return sheetNames().map((name) => parseSheet(readFileSync(packageFile(`starter/${name}`), 'utf8')));
}

export async function loadStarterIfEmpty(database: Database): Promise<void> {
  if (!(await database.read(hasNoCards))) return;
  const files = ['cards.json', ...sheetNames()].map((name) => ({
    path: packageFile(`starter/${name}`),
    label: `starter/${name}`,
    asOf: OLDER_THAN_ANY_FILE,
  }));
  // Asked again, since another server may have loaded it meanwhile.
  await importFiles(database, files, { onlyIf: hasNoCards });
}
