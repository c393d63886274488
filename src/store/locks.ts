import type { Queries } from './queries.js';

/** Advisory lock keys. The high bits spell "unm", to stay clear of other programs on the same database. */
export const LOCKS = { migrate: 0x756e6d01, import: 0x756e6d02, edit: 0x756e6d03 } as const;

/** A server that hangs or drops off the network keeps its lock from the others for no longer than this. */
const LONGEST_PAUSE = { edit: '30s', import: '10min' };
const LEAST_WAIT_MS = 250;

/** Held until the transaction ends. */
export async function takeLock(tx: Queries, key: number): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(${key}::bigint)`;
}

/** Without `lockWaitMs`, the transaction waits for a lock however long it takes. */
export async function limitWaits(tx: Queries, kind: keyof typeof LONGEST_PAUSE, lockWaitMs?: number): Promise<void> {
  const lockTimeout = lockWaitMs === undefined ? 0 : Math.max(Math.round(lockWaitMs), LEAST_WAIT_MS);
  await setForTransaction(tx, { lock_timeout: lockTimeout, idle_in_transaction_session_timeout: LONGEST_PAUSE[kind] });
}

/** Changes PostgreSQL's settings until the transaction ends. */
export async function setForTransaction(tx: Queries, settings: Record<string, string | number>): Promise<void> {
  await tx.$executeRaw`SELECT set_config(key, value, true) FROM json_each_text(${JSON.stringify(settings)}::json)`;
}
