// Hashing and parsing run here, so that a server goes on answering during an import.

import { parentPort } from 'node:worker_threads';
import { hasCode, type Place } from '../errors.js';
import { contentHash } from '../formats/detect.js';
import type { Batch } from '../formats/publishers/batch.js';
import { readPublisherFile } from '../formats/publishers/read.js';

export type ReaderRequest =
  { do: 'hash'; path: string } | { do: 'open'; path: string; label: string; namesOnly: boolean } | { do: 'next' };

export interface ReadBatch {
  readonly batch: Batch;
  /** How much of the file has been read, from 0 to 1. */
  readonly progress: number;
}

export type ReaderReply = { value: unknown } | { refusal: { reason: string; place: Place } } | { failure: unknown };

let batches: AsyncGenerator<Batch> | undefined;
let progress = 0;

async function answer(request: ReaderRequest): Promise<string | ReadBatch | undefined> {
  if (request.do === 'hash') return contentHash(request.path);
  if (request.do === 'open') {
    const onProgress = (read: number, total: number): void => {
      progress = read / total;
    };
    batches = readPublisherFile(request.path, { label: request.label, namesOnly: request.namesOnly, onProgress });
  }
  const next = await batches?.next();
  return next && !next.done ? { batch: next.value, progress } : undefined;
}

function reply(message: ReaderReply): void {
  parentPort?.postMessage(message);
}

parentPort?.on('message', (request: ReaderRequest) =>
  answer(request).then(
    (value) => reply({ value }),
    (error) =>
      reply(
        hasCode(error, 'BAD_INPUT') ? { refusal: { reason: error.reason, place: error.place } } : { failure: error },
      ),
  ),
);
