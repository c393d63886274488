/** The database can't be used as it is set up. The message tells the operator what to do. */
export class StoreError extends Error {
  override readonly name: string = 'StoreError';
}

/** The database is busy or away for now, so the same request may work later. */
export class StoreUnavailableError extends StoreError {
  override readonly name = 'StoreUnavailableError';
  readonly retryAfterSeconds = 5;
}

const LOST_CONNECTION =
  /ECONNREFUSED|ECONNRESET|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|EPIPE|Can't reach database|Connection terminated|closed the connection|terminating connection|connection error|timeout exceeded when trying to connect|Unable to start a transaction|database system is/i;

/** Prisma and pg report a lost connection in many shapes, and only the text is common to them. */
export function explainStoreFailure(error: unknown): unknown {
  if (!(error instanceof Error) || !isFromDriver(error)) return error;
  const text = `${'code' in error ? error.code : ''} ${error.message}`;
  if (/No space left on device|ENOSPC/.test(text))
    return new StoreError("The database's disk is full, so nothing was stored.", { cause: error });
  if (LOST_CONNECTION.test(text))
    return new StoreUnavailableError('The database is not reachable. Try again shortly.', { cause: error });
  return error;
}

function isFromDriver(error: Error): boolean {
  return /^(PrismaClient\w+|DriverAdapterError|Error|error|AggregateError)$/.test(error.name);
}
