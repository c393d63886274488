import { Readable } from 'node:stream';
import { isSliceOver, nextTurn } from '../../runtime/turns.js';
import { asPartOf, currentWork } from '../../runtime/work.js';

/** Up to here a reply is sent whole, and so has a length, an ETag and a place in the cache. */
const WHOLE_UP_TO = 1024 * 1024;
const CHUNK_LENGTH = 64 * 1024;

type Part = string | Uint8Array;

function joined(parts: readonly Part[]): Buffer {
  if (parts.every((part) => typeof part === 'string')) return Buffer.from(parts.join(''));
  return Buffer.concat(parts.map((part) => (typeof part === 'string' ? Buffer.from(part) : part)));
}

async function take(parts: Iterator<Part> | AsyncIterator<Part>, length: number): Promise<[Buffer, done: boolean]> {
  const taken: Part[] = [];
  for (let left = length; left > 0; ) {
    const step = parts.next();
    const { done, value } = step instanceof Promise ? await step : step;
    if (done) return [joined(taken), true];
    taken.push(value);
    left -= value.length;
    if (isSliceOver()) await nextTurn();
  }
  return [joined(taken), false];
}

/**
 * The body for `reply.type(…).send(…)`, from a generator of its parts. A large one is a stream, which makes parts only
 * as fast as they are read, and none once the reader has left or been cut off. Set the headers first.
 */
export async function largeReply(source: Iterable<Part> | AsyncIterable<Part>): Promise<Buffer | Readable> {
  const parts = Symbol.asyncIterator in source ? source[Symbol.asyncIterator]() : source[Symbol.iterator]();
  const end = async (): Promise<unknown> => parts.return?.();
  const [start, isWhole] = await take(parts, WHOLE_UP_TO).catch((error) => end().then(() => Promise.reject(error)));
  if (isWhole) return start;
  const work = currentWork();
  work.isReplying = true;
  const stream = new Readable({
    read(): void {
      asPartOf(work, () => nextTurn().then(() => take(parts, CHUNK_LENGTH))).then(
        ([chunk, done]) => {
          this.push(chunk);
          if (done) this.push(null);
        },
        (error) => this.destroy(error === work.stoppedBy ? undefined : error),
      );
    },
    destroy: (error, done) => void end().then(() => done(error), done),
  });
  stream.push(start);
  return stream;
}
