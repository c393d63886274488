import { setFlagsFromString } from 'node:v8';

const GROWTH_PERCENT = 25;
let users = 0;

/** On a machine with memory to spare, V8 lets each thread's heap grow to four times what is in use. Not during `work`. */
export async function withSmallHeap<T>(work: () => Promise<T>): Promise<T> {
  if (users++ === 0) setFlagsFromString(`--heap-growing-percent=${GROWTH_PERCENT}`);
  try {
    return await work();
  } finally {
    if (--users === 0) setFlagsFromString('--heap-growing-percent=0');
  }
}
