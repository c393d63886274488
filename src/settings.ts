import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { badInput } from './errors.js';
import { type Drafting, ENGINE_KINDS } from './records/drafting.js';

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly dataFolder: string;
  readonly databaseUrl: string | undefined;
  readonly loadStarterData: boolean;
  /** Requests a second for each client; 0 is off. */
  readonly rateLimit: number;
  /** Milliseconds of the server's time a second for each client; 0 is off. */
  readonly workLimit: number;
  /** Addresses and ranges whose X-Forwarded-For is believed. */
  readonly trustedProxies: readonly string[];
  readonly requestSeconds: number;
  readonly replyCacheMegabytes: number;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  /** Undefined where the server never syncs by itself. */
  readonly syncEverySeconds: number | undefined;
  readonly syncFrom: string;
  /** Undefined where a sync leaves the Comprehensive Rules alone. */
  readonly rulesFrom: string | undefined;
  readonly drafting: Drafting;
}

const SCRYFALL_API = 'https://api.scryfall.com';
const WIZARDS_RULES = 'https://magic.wizards.com/en/rules';
const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
const SECONDS_IN: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400 };

function readNumber(name: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw badInput(`${name} must be a number from ${least} to ${most}, but is "${text}".`);
}

function readLogLevel(text: string): Settings['logLevel'] {
  const level = LOG_LEVELS.find((each) => each === text.toLowerCase());
  if (level) return level;
  throw badInput(`UNMORPH_LOG must be one of ${LOG_LEVELS.join(', ')}, but is "${text}".`);
}

function readSwitch(name: string, text: string): boolean {
  if (/^(1|on|true)$/i.test(text)) return true;
  if (/^(0|off|false)$/i.test(text)) return false;
  throw badInput(`${name} must be on or off, but is "${text}".`);
}

function readDatabaseUrl(text: string): string {
  if (/^postgres(ql)?:\/\//.test(text)) return text;
  // The value is not echoed, since it may hold a password.
  throw badInput('DATABASE_URL must start with postgresql://, as in postgresql://user:password@host:5432/unmorph.');
}

function readSyncInterval(text: string): number | undefined {
  if (/^(0|off|false)$/i.test(text)) return undefined;
  const [, count, unit = ''] = /^([1-9]\d{0,4})([smhd])$/.exec(text) ?? [];
  const seconds = SECONDS_IN[unit];
  if (seconds) return Number(count) * seconds;
  throw badInput(`UNMORPH_SYNC_EVERY must be off, or a time such as 90m, 12h or 1d, but is "${text}".`);
}

function readSyncSource(text: string): string {
  if (URL.canParse(text) && /^https?:/i.test(text)) return text;
  throw badInput(`UNMORPH_SYNC_FROM must be an http or https address, such as ${SCRYFALL_API}.`);
}

function readRulesSource(text: string): string | undefined {
  if (/^(0|off|false)$/i.test(text)) return undefined;
  if (URL.canParse(text) && /^https?:/i.test(text)) return text;
  throw badInput(`UNMORPH_RULES_FROM must be off, or an http or https address such as ${WIZARDS_RULES}.`);
}

function readDrafting(env: NodeJS.ProcessEnv): Drafting {
  const engine = ENGINE_KINDS.find((kind) => kind === env.UNMORPH_ENGINE?.toLowerCase());
  if (env.UNMORPH_ENGINE && !engine) throw badInput(`UNMORPH_ENGINE must be one of ${ENGINE_KINDS.join(', ')}.`);
  const url = env.UNMORPH_ENGINE_URL || undefined;
  if (url ? !URL.canParse(url) || !/^https?:/i.test(url) : engine)
    throw badInput('UNMORPH_ENGINE_URL must be the engine’s http or https address.');
  return {
    engine,
    url,
    key: env.UNMORPH_ENGINE_KEY?.trim() || undefined,
    model: env.UNMORPH_ENGINE_MODEL || undefined,
    servesDrafts: readSwitch('UNMORPH_SERVE_MACHINE_DRAFTS', env.UNMORPH_SERVE_MACHINE_DRAFTS || 'off'),
  };
}

/** An empty variable counts as unset. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const rateLimit = readNumber('UNMORPH_RATE_LIMIT', env.UNMORPH_RATE_LIMIT || '100', 0, 1_000_000);
  return {
    port: readNumber('PORT', env.PORT || '4000', 0, 65_535),
    host: env.HOST || '127.0.0.1',
    dataFolder: resolve(env.UNMORPH_DATA || envPaths('unmorph', { suffix: '' }).data),
    databaseUrl: env.DATABASE_URL ? readDatabaseUrl(env.DATABASE_URL) : undefined,
    loadStarterData: readSwitch('UNMORPH_STARTER_DATA', env.UNMORPH_STARTER_DATA || 'on'),
    rateLimit,
    workLimit: readNumber('UNMORPH_WORK_LIMIT', env.UNMORPH_WORK_LIMIT || (rateLimit ? '250' : '0'), 0, 1000),
    trustedProxies: (env.UNMORPH_TRUSTED_PROXIES || 'loopback').split(/[\s,]+/).filter(Boolean),
    requestSeconds: readNumber('UNMORPH_REQUEST_SECONDS', env.UNMORPH_REQUEST_SECONDS || '60', 1, 3600),
    replyCacheMegabytes: readNumber('UNMORPH_REPLY_CACHE_MB', env.UNMORPH_REPLY_CACHE_MB || '48', 0, 65_536),
    logLevel: readLogLevel(env.UNMORPH_LOG || 'info'),
    syncEverySeconds: readSyncInterval(env.UNMORPH_SYNC_EVERY || 'off'),
    syncFrom: readSyncSource(env.UNMORPH_SYNC_FROM || SCRYFALL_API),
    // Whoever names a source of their own may have no way to any other.
    rulesFrom: readRulesSource(env.UNMORPH_RULES_FROM || (env.UNMORPH_SYNC_FROM ? 'off' : WIZARDS_RULES)),
    drafting: readDrafting(env),
  };
}
