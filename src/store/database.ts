import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { type Prisma, PrismaClient } from '../generated/prisma/client.js';
import { listenForChanges } from './change-listener.js';
import { Changes } from './change-log.js';
import { type Engine, startEmbedded } from './embedded.js';
import { explainStoreFailure, StoreError } from './errors.js';
import type { FolderLock } from './folder-lock.js';
import { Gate, type Turn } from './gate.js';
import { LOCKS } from './locks.js';
import { migrate } from './migrate.js';
import { onStatement } from './on-statement.js';

/** A connection or a transaction. Use only the one that you were given: the embedded database has no second. */
export type Queries = Prisma.TransactionClient;

export interface Write {
  readonly tx: Queries;
  readonly changes: Changes;
}

export interface ImportWrite extends Write {
  /** Makes edits wait from here to the commit. Call it before touching rulings, sheets or translations. */
  holdEdits(): Promise<void>;
}

export type DatabaseLocation = { url: string } | { folder: string; lock: FolderLock };

const CONNECT_TIMEOUT_MS = 5000;
// Prisma wants a limit; this is the longest that a timer can hold.
const NO_TIMEOUT_MS = 2 ** 31 - 1;

class DryRun<T> {
  constructor(readonly result: T) {}
}

function connectionConfig(url: string): pg.PoolConfig {
  return { connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS, keepAlive: true };
}

function connectTo(url: string): Engine {
  const pool = new pg.Pool(connectionConfig(url));
  return { pool, stop: () => pool.end() };
}

async function takeLock(tx: Queries, key: number): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(${key}::bigint)`;
}

/** PostgreSQL or the embedded database, migrated, behind one way to read and one way to write. */
export class Database {
  /** Runs after each write that changed something, before the writer is answered. */
  afterWrite: () => Promise<void> = async () => {};
  /** How many SQL statements this process has sent since the database was opened. */
  statementCount = 0;
  private readonly prisma: PrismaClient;
  private readonly gate: Gate | undefined;
  private stopListening: (() => Promise<void>) | undefined;

  private constructor(
    private readonly engine: Engine,
    private readonly url: string | undefined,
  ) {
    this.prisma = new PrismaClient({ adapter: new PrismaPg(engine.pool) });
    this.gate = url === undefined ? new Gate() : undefined;
    onStatement(engine.pool, () => {
      this.statementCount += 1;
    });
  }

  static async open(location: DatabaseLocation): Promise<Database> {
    const engine =
      'url' in location
        ? connectTo(location.url)
        : await startEmbedded(location.folder, location.lock.databaseSocketName);
    // Whoever was using a dead connection hears of it; unheard here, the event would end the process.
    engine.pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
    try {
      await migrate(engine.pool);
    } catch (error) {
      await engine.stop();
      if (error instanceof StoreError) throw error;
      const { message, code } = error as NodeJS.ErrnoException;
      const which = 'url' in location ? 'The database that DATABASE_URL names' : `The database in ${location.folder}`;
      throw new StoreError(`${which} could not be opened: ${message || code}`, { cause: error });
    }
    return new Database(engine, 'url' in location ? location.url : undefined);
  }

  /** Statements that need not agree with each other. */
  read<T>(work: (queries: Queries) => Promise<T>): Promise<T> {
    return this.inTurn({}, () => work(this.prisma));
  }

  /** Statements that all see one moment. A `patient` caller outwaits an import on the embedded database. */
  snapshot<T>(work: (tx: Queries) => Promise<T>, { patient = false } = {}): Promise<T> {
    return this.inTurn({ patient }, () => this.transaction(work, 'RepeatableRead'));
  }

  /** One edit. Edits run one at a time across all servers, so what an edit has read stays true until it commits. */
  write<T>(work: (write: Write) => Promise<T>, { dryRun = false } = {}): Promise<T> {
    return this.commit({}, dryRun, async (write) => {
      await takeLock(write.tx, LOCKS.edit);
      return work(write);
    });
  }

  /** One import. Imports run one at a time across all servers. A `bulk` one may rewrite many rows. */
  async import<T>(work: (write: ImportWrite) => Promise<T>, { dryRun = false, bulk = false } = {}): Promise<T> {
    const turn = { long: true, patient: true };
    const result = await this.commit(turn, dryRun, async (write) => {
      await takeLock(write.tx, LOCKS.import);
      // Tables outgrow their statistics inside the transaction, and a scan for each batch would be quadratic.
      await write.tx.$executeRaw`SELECT set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true)`;
      return work({ ...write, holdEdits: () => takeLock(write.tx, LOCKS.edit) });
    });
    // The embedded database has no autovacuum. The import stands even if this fails.
    if (bulk) await this.gate?.run(turn, () => this.engine.pool.query('VACUUM')).catch(() => undefined);
    return result;
  }

  /** Calls `wake` when another process may have written. Nobody else writes to the embedded database. */
  watch(wake: () => void): void {
    if (this.url !== undefined) this.stopListening = listenForChanges(connectionConfig(this.url), wake);
  }

  async close(): Promise<void> {
    await this.stopListening?.();
    await this.inTurn({ patient: true }, async () => {
      await this.prisma.$disconnect();
      await this.engine.stop();
    });
  }

  private async commit<T>(turn: Turn, dryRun: boolean, work: (write: Write) => Promise<T>): Promise<T> {
    const changes = new Changes();
    let result: T;
    try {
      result = await this.inTurn(turn, () =>
        this.transaction(async (tx) => {
          const outcome = await work({ tx, changes });
          if (dryRun) throw new DryRun(outcome);
          await changes.append(tx);
          return outcome;
        }, 'ReadCommitted'),
      );
    } catch (error) {
      if (error instanceof DryRun) return error.result;
      throw error;
    }
    if (!changes.isEmpty) await this.afterWrite();
    return result;
  }

  private transaction<T>(
    work: (tx: Queries) => Promise<T>,
    isolationLevel: Prisma.TransactionIsolationLevel,
  ): Promise<T> {
    return this.prisma.$transaction(work, { isolationLevel, maxWait: 2 * CONNECT_TIMEOUT_MS, timeout: NO_TIMEOUT_MS });
  }

  private async inTurn<T>(turn: Turn, work: () => Promise<T>): Promise<T> {
    try {
      return await (this.gate ? this.gate.run(turn, work) : work());
    } catch (error) {
      throw explainStoreFailure(error);
    }
  }
}
