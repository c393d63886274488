import { PrismaPg } from '@prisma/adapter-pg';
import { UnmorphError } from '../errors.js';
import { type Prisma, PrismaClient } from '../generated/prisma/client.js';
import { startMeter } from '../runtime/turns.js';
import { currentWork, forEveryone } from '../runtime/work.js';
import { Changes } from './change-log.js';
import { Embedded, startEmbedded } from './embedded.js';
import { explainStoreFailure, storeFailed } from './errors.js';
import type { FolderLock } from './folder-lock.js';
import { Gate, type Turn } from './gate.js';
import { LOCKS, limitWaits, setForTransaction, takeLock } from './locks.js';
import { migrate } from './migrate.js';
import { onStatement } from './on-statement.js';
import { Postgres } from './postgres.js';
import { CONNECT_TIMEOUT_MS, resolveAddress } from './postgres-address.js';
import type { Queries } from './queries.js';

export type { Queries };

export interface Write {
  readonly tx: Queries;
  readonly changes: Changes;
}

export interface ImportWrite extends Write {
  /** Makes edits wait from here to the commit. Call it before touching rulings, sheets or translations. */
  holdEdits(): Promise<void>;
}

export type DatabaseLocation = { url: string } | { folder: string; lock: FolderLock };

/** How long an edit waits for an import on another connection to let edits through. */
const EDIT_PATIENCE_MS = 15_000;
// Prisma wants a limit; this is the longest that a timer can hold.
const NO_TIMEOUT_MS = 2 ** 31 - 1;

class DryRun<T> {
  constructor(readonly result: T) {}
}

/** PostgreSQL or the embedded database, migrated, behind one way to read and one way to write. */
export class Database {
  /** Runs after each write that changed something, before the writer is answered. */
  afterWrite: () => Promise<void> = async () => {};
  /** How many SQL statements this process has sent since the database was opened. */
  statementCount = 0;
  private readonly prisma: PrismaClient;
  /** Writers queue here, not in the database, where they would take the connections that reads need. */
  private readonly gates: { read: Gate | undefined; edit: Gate; import: Gate };

  private constructor(
    private readonly engine: Embedded | Postgres,
    schema: string | undefined,
  ) {
    this.prisma = new PrismaClient({ adapter: new PrismaPg(engine.pool, { schema }) });
    onStatement(engine.pool, () => {
      this.statementCount += 1;
    });
    const only = engine instanceof Embedded ? new Gate() : undefined;
    this.gates = { read: only, edit: only ?? new Gate(), import: only ?? new Gate() };
  }

  static async open(location: DatabaseLocation): Promise<Database> {
    let engine: Embedded | Postgres | undefined;
    let schema: string | undefined;
    try {
      if ('url' in location) {
        const address = await resolveAddress(location.url);
        schema = address.schema;
        engine = new Postgres(address);
      } else engine = await startEmbedded(location.folder, location.lock.databaseSocketName);
      // Whoever was using a dead connection hears of it; unheard here, the event would end the process.
      engine.pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
      await migrate(engine.pool);
      return new Database(engine, schema);
    } catch (error) {
      await engine?.stop();
      if (error instanceof UnmorphError) throw error;
      const { message, code } = error as NodeJS.ErrnoException;
      const which = 'url' in location ? 'The database that DATABASE_URL names' : `The database in ${location.folder}`;
      throw storeFailed(`${which} could not be opened: ${message || code}`, error);
    }
  }

  get isEmbedded(): boolean {
    return this.engine instanceof Embedded;
  }

  /** Statements that need not agree with each other. */
  read<T>(work: (queries: Queries) => Promise<T>): Promise<T> {
    return this.inTurn(this.gates.read, {}, () => work(this.prisma));
  }

  /** Statements that all see one moment. A `patient` caller outwaits an import on the embedded database. */
  snapshot<T>(work: (tx: Queries) => Promise<T>, turn: Turn = {}): Promise<T> {
    return this.inTurn(this.gates.read, turn, () => this.transaction(turn, 'RepeatableRead', work));
  }

  /** One edit. Edits run one at a time across all servers, so what an edit has read stays true until it commits. */
  write<T>(work: (write: Write) => Promise<T>, { dryRun = false } = {}): Promise<T> {
    const giveUpAt = performance.now() + EDIT_PATIENCE_MS;
    return this.commit(this.gates.edit, {}, dryRun, async (write) => {
      if (this.engine instanceof Postgres) await limitWaits(write.tx, 'edit', giveUpAt - performance.now());
      await takeLock(write.tx, LOCKS.edit);
      return work(write);
    });
  }

  /** One import. Imports run one at a time across all servers. A `bulk` one may rewrite many rows. */
  async import<T>(work: (write: ImportWrite) => Promise<T>, { dryRun = false, bulk = false } = {}): Promise<T> {
    const { engine, gates } = this;
    const turn = { long: true, patient: true };
    try {
      return await this.commit(gates.import, turn, dryRun, async (write) => {
        if (engine instanceof Postgres) await limitWaits(write.tx, 'import');
        await takeLock(write.tx, LOCKS.import);
        // Tables outgrow their statistics inside the transaction, and a scan for each batch would be quadratic.
        await setForTransaction(write.tx, { enable_seqscan: 'off', jit: 'off' });
        return work({ ...write, holdEdits: () => takeLock(write.tx, LOCKS.edit) });
      });
    } finally {
      // A failed import leaves dead rows too.
      await this.tidy(turn, bulk);
    }
  }

  /** Calls `wake` when another process may have written. Nobody else writes to the embedded database. */
  watch(wake: () => void): void {
    if (this.engine instanceof Postgres) this.engine.watch(wake);
  }

  close(): Promise<void> {
    return this.gates.import.run({ patient: true }, async () => {
      await this.prisma.$disconnect();
      await this.engine.stop();
    });
  }

  /** What was stored stands even if this fails. */
  private async tidy(turn: Turn, wasBulk: boolean): Promise<void> {
    const { engine, gates } = this;
    if (engine instanceof Embedded)
      await this.inTurn(gates.import, turn, () => engine.tidy({ wasBulk })).catch(() => undefined);
  }

  private async commit<T>(gate: Gate, turn: Turn, dryRun: boolean, work: (write: Write) => Promise<T>): Promise<T> {
    const changes = new Changes();
    let result: T;
    try {
      const write = async (tx: Queries): Promise<T> => {
        const outcome = await work({ tx, changes });
        if (dryRun) throw new DryRun(outcome);
        await changes.append(tx);
        return outcome;
      };
      // Other writers wait for this one, so it doesn't wait for its client's turns.
      result = await this.inTurn(gate, turn, () => forEveryone(() => this.transaction(turn, 'ReadCommitted', write)));
    } catch (error) {
      if (error instanceof DryRun) return error.result;
      throw error;
    }
    if (!changes.isEmpty) await this.afterWrite();
    if (!turn.long && this.engine instanceof Embedded && this.engine.isTidyDue) await this.tidy(turn, false);
    return result;
  }

  private async transaction<T>(
    { long }: Turn,
    isolationLevel: Prisma.TransactionIsolationLevel,
    work: (tx: Queries) => Promise<T>,
  ): Promise<T> {
    let done: (() => void) | undefined;
    const options = { isolationLevel, maxWait: 2 * CONNECT_TIMEOUT_MS, timeout: NO_TIMEOUT_MS };
    try {
      return await this.prisma.$transaction(async (tx) => {
        if (long && this.engine instanceof Postgres) done = await this.engine.beginLongWork(tx);
        return work(tx);
      }, options);
    } finally {
      done?.();
    }
  }

  private async inTurn<T>(gate: Gate | undefined, turn: Turn, work: () => Promise<T>): Promise<T> {
    const caller = currentWork();
    const run = async (): Promise<T> => {
      const startedAt = performance.now();
      const reason = caller.reasonToStop(startedAt);
      if (reason) throw reason;
      try {
        await this.engine.ready();
        return await work();
      } catch (error) {
        const explained = explainStoreFailure(error);
        throw this.engine instanceof Embedded ? this.engine.explainLoss(explained) : explained;
      } finally {
        const now = performance.now();
        // The embedded database has one connection for all clients, as the server has one thread.
        if (this.isEmbedded) caller.charge(now - startedAt, now);
        startMeter(now);
      }
    };
    return gate ? gate.run(turn, run) : run();
  }
}
