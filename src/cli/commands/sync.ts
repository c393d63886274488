import { sync } from '../../import/sync.js';
import { readSettings } from '../../settings.js';
import { urlOption } from '../options.js';
import { reportText } from '../report-text.js';
import type { Commands } from '../terminal.js';

export const syncCommand: Commands = (program, { terminal, withServices, print }) => {
  program
    .command('sync')
    .description('download every card, name and ruling from Scryfall, and import them')
    .option('--from <url>', "the API's base address (default: UNMORPH_SYNC_FROM, else Scryfall's)", urlOption)
    .action(({ from = readSettings(process.env).syncFrom }: { from?: string }) =>
      withServices(async ({ database }) => {
        const onProgress = (message: string): void => terminal.err(`${message}\n`);
        const report = await sync(database, from, { onProgress, signal: terminal.signal });
        print(report, reportText(report));
      }),
    );
};
