import type { Command } from 'commander';
import type { Drafting } from '../records/drafting.js';
import type { Services } from '../services.js';

/** Where a command was typed. It may run elsewhere: in the server that owns the embedded database. */
export interface Terminal {
  /** Resolve file arguments against this, never against the process's own. */
  readonly cwd: string;
  /** Where a server runs the command: the engine and key of the process that it was typed in. */
  readonly drafting?: Drafting | undefined;
  /** Aborted when the user gives up. */
  readonly signal: AbortSignal;
  out(output: string | Uint8Array): void;
  err(text: string): void;
}

export interface CommandContext {
  readonly terminal: Terminal;
  /** Runs the work wherever the database is. It may run in another process, so do everything inside it. */
  withServices(work: (services: Services) => Promise<void>, options?: { starterData: boolean }): Promise<void>;
  /** Prints a result: as JSON under `--json`, else as the text. */
  print(result: unknown, text: string): void;
}

export type Commands = (program: Command, context: CommandContext) => void;
