import { resolve } from 'node:path';
import { type BackupFile, type BackupSummary, backUp } from '../../backup/backup.js';
import { type RestoreSummary, restore } from '../../backup/restore.js';
import type { Commands } from '../terminal.js';

function contents({ rows }: BackupSummary): string {
  const count = (number = 0): string => number.toLocaleString('en');
  const all = Object.values(rows).reduce((sum, each) => sum + each, 0);
  return `${count(rows.card)} cards and ${count(rows.translation)} versions of translations, in ${count(all)} rows`;
}

function tokenNotes({ stillRevoked, workingTokens }: RestoreSummary): string[] {
  const note = (what: string, names: string[]): string[] => (names.length > 0 ? [`${what}: ${names.join(', ')}.`] : []);
  return [
    ...note('Tokens that were revoked after the backup, and stay revoked', stillRevoked),
    ...note('Tokens that work', workingTokens),
  ];
}

export const backupCommands: Commands = (program, { terminal, withServices, print }) => {
  const fileAt = (label: string): BackupFile => ({ path: resolve(terminal.cwd, label), label });
  program
    .command('backup')
    .description('write everything to one file, while servers go on serving')
    .argument('<file>', 'gzipped, unless its name ends in .jsonl')
    .option('--replace', 'go ahead even if the file is a fuller backup of another database')
    .action((file: string, { replace }: { replace?: boolean }) =>
      withServices(
        async ({ database }) => {
          const summary = await backUp(database, fileAt(file), { replace, signal: terminal.signal });
          const from = database.isEmbedded ? 'the embedded database' : 'PostgreSQL';
          print(summary, `Wrote ${file} (${(summary.bytes / 1e6).toFixed(2)} MB): ${contents(summary)}, from ${from}.`);
        },
        { starterData: false },
      ),
    );
  program
    .command('restore')
    .description('replace everything with a backup, from either kind of database')
    .argument('<file>')
    .option('--replace', "go ahead even if the database holds people's work")
    .action((file: string, { replace }: { replace?: boolean }) =>
      withServices(async ({ database }) => {
        const onProgress = (message: string): void => terminal.err(`${message}\n`);
        const summary = await restore(database, fileAt(file), { replace, onProgress, signal: terminal.signal });
        print(
          summary,
          [`Restored the backup of ${summary.createdAt}: ${contents(summary)}.`, ...tokenNotes(summary)].join('\n'),
        );
      }),
    );
};
