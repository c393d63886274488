import { setFlagsFromString } from 'node:v8';

const FLAG = '--heap-growing-percent';

/**
 * On a machine with memory to spare, V8 lets the heap grow to four times what is in use before it collects.
 * Most of ours is the catalog, which stays, so that would be hundreds of megabytes of garbage.
 */
export function keepHeapSmall(): void {
  if (!process.execArgv.some((flag) => flag.startsWith(FLAG))) setFlagsFromString(`${FLAG}=30`);
}
