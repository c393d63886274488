import { sync } from '../../import/sync.js';
import { readSettings } from '../../settings.js';
import { urlOption } from '../options.js';
import { reportText } from '../report-text.js';
import type { Commands } from '../terminal.js';

export const syncCommand: Commands = (program, { terminal, withServices, print }) => {
  program
    .command('sync')
    .description('download every card, name and ruling from Scryfall, and the rules from Wizards, and import them')
    .option('--from <url>', "the API's base address (default: UNMORPH_SYNC_FROM, else Scryfall's)", urlOption)
    .option(
      '--rules-from <url>',
      "the rules' text file, or a page that links to it (default: none with --from, else UNMORPH_RULES_FROM, else Wizards' page)",
      urlOption,
    )
    .action(({ from, rulesFrom }: { from?: string; rulesFrom?: string }) =>
      withServices(async ({ database }) => {
        const onProgress = (message: string): void => terminal.err(`${message}\n`);
        const settings = readSettings(process.env);
        const sources = {
          from: from ?? settings.syncFrom,
          rulesFrom: rulesFrom ?? (from ? undefined : settings.rulesFrom),
        };
        const report = await sync(database, sources, { onProgress, signal: terminal.signal });
        print(report, reportText(report));
      }),
    );
};
