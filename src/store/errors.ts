import { UnmorphError } from '../errors.js';

/** The database can't be used as it is set up. The message tells the operator what to do. */
export const storeFailed = (reason: string, cause?: unknown): UnmorphError =>
  new UnmorphError('STORE_FAILED', reason, { cause });

const awayForNow = (reason: string, cause: unknown): UnmorphError =>
  new UnmorphError('UNAVAILABLE', `${reason} Try again shortly.`, { cause, retryAfterSeconds: 5 });

export const notReachable = (cause?: unknown): UnmorphError => awayForNow('The database is not reachable.', cause);

export const busy = (cause?: unknown): UnmorphError =>
  awayForNow('The database is busy with an import, a backup or a restore.', cause);

export const diskFull = (cause?: unknown): UnmorphError =>
  storeFailed("The database's disk is full, so nothing was stored. Free some space, and try again.", cause);

const LOST_CONNECTION =
  /ECONNREFUSED|ECONNRESET|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|EPIPE|EHOSTUNREACH|ENETUNREACH|connect ENOENT|Can't reach database|Connection terminated|closed the connection|ConnectionClosed|DatabaseNotReachable|SocketTimeout|Operation has timed out|terminating connection|connection error|timeout exceeded when trying to connect|Unable to start a transaction|database system is|not currently accepting connections|too many (clients|connections|database connections)|TooManyConnections|connection slots|read-only transaction/i;

/** Prisma and pg report one failure in many shapes. Its SQLSTATE, where they pass that on, is in no server's language. */
export function explainStoreFailure(error: unknown): unknown {
  if (!(error instanceof Error) || !isFromDriver(error)) return error;
  const { code = '' } = error as DriverError;
  const state = serverReport(error)?.originalCode ?? code;
  const text = `${code} ${error.message}`;
  if (state === '53100' || /No space left on device|Disk quota exceeded/.test(text)) return diskFull(error);
  if (state === '55P03') return busy(error);
  if (/^(08...|57P0.|53300|25006|25P03)$/.test(state) || LOST_CONNECTION.test(text)) return notReachable(error);
  return error;
}

/** PostgreSQL's own words, where it refused a value or a row. */
export function refusalOfData(error: unknown): string | undefined {
  const report = serverReport(error);
  return /^2[23]/.test(report?.originalCode ?? '') ? report?.originalMessage : undefined;
}

function serverReport(error: unknown): DriverError['cause'] {
  const { cause, meta } = error as DriverError;
  return meta?.driverAdapterError?.cause ?? cause;
}

interface DriverError {
  readonly code?: string;
  readonly cause?: { originalCode?: string; originalMessage?: string };
  readonly meta?: { driverAdapterError?: DriverError };
}

function isFromDriver(error: Error): boolean {
  return /^(PrismaClient\w+|DriverAdapterError|Error|error|AggregateError)$/.test(error.name);
}
