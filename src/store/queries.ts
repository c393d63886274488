import type { Prisma } from '../generated/prisma/client.js';
import { chunks } from '../runtime/collections.js';

/** A connection or a transaction. Use only the one that you were given: the embedded database has no second. */
export type Queries = Prisma.TransactionClient;

// Prisma sends a parameter for each key, and maps a reply's rows without a pause.
const KEYS_PER_READ = 2000;

/** Reads by any number of keys, some at a time. Each key is asked for once, in order. */
export async function byKeys<Row>(
  keys: readonly string[],
  read: (some: { in: string[] }) => Promise<Row[]>,
): Promise<Row[]> {
  const found: Row[][] = [];
  for (const some of chunks([...new Set(keys)].sort(), KEYS_PER_READ)) found.push(await read({ in: some }));
  return found.flat();
}
