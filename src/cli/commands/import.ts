import { resolve } from 'node:path';
import { checkedEncoding } from '../../formats/open/encodings.js';
import { FORMATS, namesOf } from '../../formats/registry.js';
import { importFiles } from '../../import/import-files.js';
import { checkedPersonName } from '../../localization/plain-text.js';
import { dateOption, localeOption } from '../options.js';
import { reportText } from '../report-text.js';
import type { Commands } from '../terminal.js';

interface Options {
  locale?: string;
  encoding?: string;
  card?: string;
  asOf?: string;
  dryRun?: boolean;
  approve?: boolean;
  author?: string;
}

export const importCommand: Commands = (program, { terminal, withServices, print }) => {
  program
    .command('import')
    .description(`import files (${namesOf(FORMATS)}): all of them or nothing`)
    .argument('<file...>', 'files, or folders of them')
    .option('--locale <tag>', "the translations' language, where neither the file nor its name gives it", localeOption)
    .option(
      '--encoding <name>',
      'the encoding of text files, such as windows-1251 (default: detected)',
      checkedEncoding,
    )
    .option('--card <name>', "the sheet's card, by whole name or id")
    .option('--as-of <date>', "the date of Scryfall's files (default: that of their first import)", dateOption)
    .option('--approve', 'publish the files’ translations instead of leaving them for review')
    .option('--author <name>', 'who the history names (default: import, or sheet)', checkedPersonName)
    .option('--dry-run', 'report what would change, and store nothing')
    .action((paths: string[], { asOf, ...options }: Options) =>
      withServices(async ({ database }) => {
        const files = paths.map((path) => ({ path: resolve(terminal.cwd, path), label: path, asOf }));
        const onProgress = (message: string): void => terminal.err(`${message}\n`);
        const report = await importFiles(database, files, { ...options, onProgress, signal: terminal.signal });
        print(report, reportText(report));
      }),
    );
};
