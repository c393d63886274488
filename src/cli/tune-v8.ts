import { executionAsyncResource } from 'node:async_hooks';
import { setFlagsFromString } from 'node:v8';

const HEAP_FLAG = '--heap-growing-percent';
const GROWTH_PERCENT = { usual: 15, loading: 100 };
const keptAlive: object[] = [];

/** On a machine with memory to spare, V8 lets the heap grow to four times what is in use before it collects. */
function limitHeapGrowth(percent: number): void {
  if (!process.execArgv.some((flag) => flag.startsWith(HEAP_FLAG))) setFlagsFromString(`${HEAP_FLAG}=${percent}`);
}

/** For loading the catalog: what that makes stays, so collecting often would only cost time. */
export async function whileHeapGrows<T>(work: () => Promise<T>): Promise<T> {
  limitHeapGrowth(GROWTH_PERCENT.loading);
  return work().finally(() => limitHeapGrowth(GROWTH_PERCENT.usual));
}

/**
 * If a full collection finds no tick waiting, as happens while the catalog loads, V8 forgets the shape of ticks and
 * `process.nextTick` stays slow for good. That costs a tenth of each kept reply, and one live tick prevents it.
 */
function keepTicksFast(): void {
  process.nextTick(() => keptAlive.push(executionAsyncResource()));
}

/** Optimizing Prisma's query compiler takes 50 MB, and more time than it saves. PGlite does need the optimizer. */
function leaveWebAssemblyUnoptimized(): void {
  setFlagsFromString('--no-wasm-dynamic-tiering');
  setFlagsFromString('--no-wasm-tier-up');
}

export function tuneV8({ DATABASE_URL }: NodeJS.ProcessEnv): void {
  if (DATABASE_URL) leaveWebAssemblyUnoptimized();
  limitHeapGrowth(GROWTH_PERCENT.usual);
  keepTicksFast();
}
