// What each of the pool's threads runs.

import { once } from 'node:events';
import type { MessagePort } from 'node:worker_threads';
import { move, transferableSymbol, valueSymbol } from 'piscina';
import { UnmorphError } from '../errors.js';

export interface Task {
  readonly module: string;
  readonly name: string;
  readonly args: unknown[];
  /** Where a generator's items go. */
  readonly port?: MessagePort;
}

/** A thrown error would lose its class and its code on the way. */
export type Outcome = { value: unknown } | Pick<UnmorphError, 'code' | 'reason' | 'details'>;

/** Those of a result's typed arrays that can be handed over, where the rest is copied. A Buffer may share its own. */
function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return Buffer.isBuffer(value) ? [] : [value.buffer as ArrayBuffer];
  return value?.constructor === Object ? Object.values(value).flatMap(buffersIn) : [];
}

const moved = (outcome: Outcome): unknown =>
  move({ [valueSymbol]: outcome, [transferableSymbol]: [...new Set(buffersIn(outcome))] } as never);

export default async function perform({ module, name, args, port }: Task): Promise<unknown> {
  try {
    const exported = await import(`../${module}`);
    // Where the command's modules are joined, a function gets a number if another has its name.
    const value = await (exported[name] ?? exported[name.replace(/\d+$/, '')])(...args);
    if (!port) return moved({ value });
    for await (const item of value) {
      port.postMessage(item);
      await once(port, 'message');
    }
    return { value: undefined } satisfies Outcome;
  } catch (error) {
    if (!(error instanceof UnmorphError)) throw error;
    return { code: error.code, reason: error.reason, details: error.details } satisfies Outcome;
  }
}
