import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { InputError } from './formats/input-error.js';

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly dataFolder: string;
  readonly databaseUrl: string | undefined;
  readonly loadStarterData: boolean;
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InputError(`PORT must be a number from 0 to 65535, but is "${text}".`);
}

function readSwitch(name: string, text: string): boolean {
  if (/^(1|on|true)$/i.test(text)) return true;
  if (/^(0|off|false)$/i.test(text)) return false;
  throw new InputError(`${name} must be on or off, but is "${text}".`);
}

function readDatabaseUrl(text: string): string {
  if (/^postgres(ql)?:\/\//.test(text)) return text;
  // The value is not echoed, since it may hold a password.
  throw new InputError(
    'DATABASE_URL must start with postgresql://, as in postgresql://user:password@host:5432/unmorph.',
  );
}

/** An empty variable counts as unset. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  return {
    port: readPort(env.PORT || '4000'),
    host: env.HOST || '127.0.0.1',
    dataFolder: resolve(env.UNMORPH_DATA || envPaths('unmorph', { suffix: '' }).data),
    databaseUrl: env.DATABASE_URL ? readDatabaseUrl(env.DATABASE_URL) : undefined,
    loadStarterData: readSwitch('UNMORPH_STARTER_DATA', env.UNMORPH_STARTER_DATA || 'on'),
  };
}
