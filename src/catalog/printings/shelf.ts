// Card objects are held apart from the database, so that they are served while an import has it. All of Scryfall's
// come to 300 MB compressed, so past a point they lie in a file that has no name, and goes with the process.
import { randomUUID } from 'node:crypto';
import { close, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unpack } from '../../records/packed.js';

const BYTES_IN_MEMORY = 2 ** 20;

/** The JSON text of each object that was put away together, by its place among them. */
export type Objects = (index: number) => string;

type Read = (start: number, end: number) => Buffer;

const closeWhenUnused = new FinalizationRegistry<number>((descriptor) => close(descriptor, () => {}));

class ScratchFile {
  private readonly descriptor: number;
  private length = 0;

  constructor() {
    const path = join(tmpdir(), `unmorph-cards-${randomUUID()}`);
    this.descriptor = openSync(path, 'wx+', 0o600);
    closeWhenUnused.register(this, this.descriptor);
    unlinkSync(path);
  }

  append(bytes: Buffer): Read {
    const offset = this.length;
    writeFileSync(this.descriptor, bytes);
    this.length += bytes.length;
    return (start, end) => {
      const part = Buffer.allocUnsafe(end - start);
      readSync(this.descriptor, part, 0, part.length, offset + start);
      return part;
    };
  }
}

function inMemory(bytes: Buffer): Read {
  return (start, end) => bytes.subarray(start, end);
}

function objectsIn(read: Read, ends: Uint32Array): Objects {
  return (index) => unpack(read(ends[index - 1] ?? 0, ends[index] as number));
}

export class Shelf {
  private file: ScratchFile | undefined;

  constructor(private room = BYTES_IN_MEMORY) {}

  /** Each is what `unpack` takes. */
  put(objects: readonly Buffer[]): Objects {
    const ends = new Uint32Array(objects.length);
    for (const [index, { length }] of objects.entries()) ends[index] = (ends[index - 1] ?? 0) + length;
    return objectsIn(this.keep(Buffer.concat(objects)), ends);
  }

  private keep(bytes: Buffer): Read {
    this.room -= bytes.length;
    if (this.room >= 0) return inMemory(bytes);
    try {
      this.file ??= new ScratchFile();
      return this.file.append(bytes);
    } catch {
      // A full or read-only disk costs memory, and no answers.
      this.room = Infinity;
      return inMemory(bytes);
    }
  }
}
