import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { badInput } from '../errors.js';
import { packageFile } from '../runtime/package-files.js';
import type { ReadBatch, ReaderReply, ReaderRequest } from './reader-worker.js';

/** Reads publishers' files, one at a time, off the main thread. */
export class ReaderThread {
  private worker: Worker | undefined;

  hash(path: string): Promise<string> {
    return this.ask({ do: 'hash', path });
  }

  /** Reads one batch ahead of its caller, and no further. */
  async *batches(file: { path: string; label: string; namesOnly: boolean }): AsyncGenerator<ReadBatch> {
    let read = await this.ask<ReadBatch | undefined>({ do: 'open', ...file });
    while (read) {
      const ahead = this.ask<ReadBatch | undefined>({ do: 'next' });
      // Its failure is met below, unless the caller has stopped by then.
      ahead.catch(() => undefined);
      yield read;
      read = await ahead;
    }
  }

  async close(): Promise<void> {
    await this.worker?.terminate();
  }

  private async ask<T>(request: ReaderRequest): Promise<T> {
    this.worker ??= new Worker(packageFile('dist/import/reader-worker.js'), { execArgv: [] });
    this.worker.postMessage(request);
    const [reply] = (await once(this.worker, 'message')) as [ReaderReply];
    if ('refusal' in reply) throw badInput(reply.refusal.reason, reply.refusal.place);
    if ('failure' in reply) throw reply.failure;
    return reply.value as T;
  }
}
