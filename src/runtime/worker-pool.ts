// Long work runs on other threads, so that a server goes on answering meanwhile.

import { on } from 'node:events';
import { MessageChannel } from 'node:worker_threads';
import type { Piscina } from 'piscina';
import { badInput, UnmorphError } from '../errors.js';
import { packageFile } from './package-files.js';
import type { Outcome, Task } from './worker-entry.js';

let pool: Promise<Piscina> | undefined;

async function startPool(): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  return new Piscina({
    filename: packageFile('dist/runtime/worker-entry.js'),
    // An idle thread ends and gives its memory back. An import holds one for as long as it reads.
    minThreads: 0,
    maxThreads: 4,
    idleTimeout: 500,
    atomics: 'disabled',
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 16 },
  });
}

async function run(task: Task, signal?: AbortSignal): Promise<unknown> {
  pool ??= startPool();
  const transferList = task.port ? [task.port] : [];
  const outcome: Outcome = await (await pool).run(task, { transferList, signal }).catch((error) => {
    if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    throw badInput('the file has too many parts to be read at once. Split it.');
  });
  if ('value' in outcome) return outcome.value;
  throw new UnmorphError(outcome.code, outcome.reason, outcome.details);
}

/** Calls `work`, an export of `module` (a path under `dist`), on another thread. Only plain data can cross. */
export function inWorker<Args extends unknown[], Result>(
  module: string,
  work: (...args: Args) => Promise<Result>,
  ...args: Args
): Promise<Result> {
  return run({ module, name: work.name, args }) as Promise<Result>;
}

/** `inWorker` for a generator, which runs one item ahead of its caller and no further. */
export async function* streamFromWorker<Args extends unknown[], Item>(
  module: string,
  work: (...args: Args) => AsyncIterable<Item>,
  ...args: Args
): AsyncGenerator<Item> {
  const { port1, port2 } = new MessageChannel();
  const messages = on(port1, 'message');
  const giveUp = new AbortController();
  const finished = run({ module, name: work.name, args, port: port2 }, giveUp.signal);
  const endMessages = (): unknown => messages.return?.();
  finished.then(endMessages, endMessages);
  try {
    for await (const [item] of messages) {
      port1.postMessage('taken');
      yield item;
    }
    await finished;
  } finally {
    giveUp.abort();
    port1.close();
  }
}
