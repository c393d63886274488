import { Command, CommanderError } from 'commander';
import { UnmorphError } from '../errors.js';
import { VERSION } from '../runtime/package-files.js';
import { backupCommands } from './commands/backup.js';
import { exportCommand } from './commands/export.js';
import { importCommand } from './commands/import.js';
import { notesCommand } from './commands/notes.js';
import { pretranslateCommand } from './commands/pretranslate.js';
import { rulingsCommand } from './commands/rulings.js';
import { syncCommand } from './commands/sync.js';
import { tokenCommand } from './commands/token.js';
import type { CommandContext, Commands } from './terminal.js';

/** In the order of `--help`. */
// biome-ignore format: one a line
const COMMANDS: readonly Commands[] = [
  importCommand,
  syncCommand,
  rulingsCommand,
  exportCommand,
  pretranslateCommand,
  notesCommand,
  tokenCommand,
  backupCommands,
];

function messageOf(error: unknown, signal: AbortSignal): string {
  if (error instanceof UnmorphError) return error.message;
  if (signal.aborted) return 'Stopped before the end; nothing was stored.';
  // The system's own errors, such as a full disk, say enough. Anything else is a defect, and its stack helps.
  if (error instanceof Error) return 'syscall' in error ? error.message : (error.stack ?? error.message);
  return String(error);
}

/** Runs one command line, and returns its exit code. */
export async function runProgram(
  args: readonly string[],
  { terminal, withServices }: Omit<CommandContext, 'print'>,
  ...ownCommands: Commands[]
): Promise<number> {
  const program = new Command('unmorph')
    .description('Magic: The Gathering rulings in any language, and a judge for face-down play')
    .version(VERSION)
    .option('--json', 'print the result as JSON')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeOut: terminal.out, writeErr: terminal.err })
    .exitOverride();
  const print = (result: unknown, text: string): void =>
    terminal.out(`${program.opts().json ? JSON.stringify(result) : text}\n`);
  for (const add of [...ownCommands, ...COMMANDS]) add(program, { terminal, withServices, print });
  try {
    await program.parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    terminal.err(`error: ${messageOf(error, terminal.signal)}\n`);
    return 1;
  }
}
