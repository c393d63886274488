import { z } from 'zod';
import { badInput } from '../../errors.js';
import { type ByteOptions, fileBytes } from '../open/bytes.js';
import { asUtf8 } from '../open/text.js';
import { type Batch, Batcher } from './batch.js';
import { JsonCursor } from './json-cursor.js';
import { KnownRows } from './known-rows.js';
import { MtgjsonReader } from './mtgjson.js';
import { date, parseRow } from './row.js';
import { addScryfallObject } from './scryfall.js';

export interface PublisherOptions extends ByteOptions {
  /** Give only names, printed texts and `foreignPrintings`. */
  namesOnly?: boolean;
  /** The `lineDigest`s of the rows that need no reading, one after another. With it, records have theirs. */
  known?: string;
}

const mtgjsonMeta = z.object({ date: date.nullish() });

/**
 * Streams a file of Scryfall's or MTGJSON's, gzipped or not. Records may repeat, as they do in the file. A fault is
 * thrown when it is reached, so keep nothing for good until the last batch has come.
 */
export async function* readPublisherFile(path: string, options: PublisherOptions = {}): AsyncGenerator<Batch> {
  const file = options.label ?? path;
  const namesOnly = options.namesOnly ?? false;
  const envelope = await readEnvelope(path, file);
  const cursor = openJson(path, options);
  try {
    const batcher = new Batcher(envelope.data === 'object' ? 'mtgjson' : 'scryfall', envelope.date, namesOnly);
    if (envelope.data) {
      for await (const key of cursor.members()) {
        if (key !== 'data') await cursor.value();
        else if (envelope.data === 'object') yield* new MtgjsonReader(cursor, batcher, file).read();
        else yield* readScryfallArray(cursor, batcher, file);
      }
    }
    const known = options.known === undefined ? undefined : new KnownRows(options.known, batcher);
    // JSON Lines, or several replies saved one after another.
    for (let next = await cursor.peek(); next; next = await cursor.peek()) {
      if (envelope.data === 'object') throw cursor.error('expected the file to end after its MTGJSON object.');
      if (next === '[') yield* readScryfallArray(cursor, batcher, file);
      else if (next === '{') for (const batch of await readRow(cursor, batcher, file, known)) yield batch;
      else throw cursor.error(`invalid JSON: expected { or [ but found ${JSON.stringify(next)}.`);
    }
    yield* batcher.finish();
  } finally {
    await cursor.close();
  }
}

/** `readPublisherFile` for another thread, with how much of the file has been read, from 0 to 1. */
export async function* readWithProgress(
  path: string,
  options: PublisherOptions,
): AsyncGenerator<{ batch: Batch; progress: number }> {
  let progress = 0;
  const onProgress = (read: number, total: number): void => {
    progress = read / total;
  };
  for await (const batch of readPublisherFile(path, { ...options, onProgress })) yield { batch, progress };
}

/** The caller must close the cursor. */
function openJson(path: string, options: ByteOptions): JsonCursor {
  const file = options.label ?? path;
  return new JsonCursor(asUtf8(fileBytes(path, options), file), file);
}

async function readRow(
  cursor: JsonCursor,
  batcher: Batcher,
  file: string,
  known: KnownRows | undefined,
): Promise<Iterable<Batch>> {
  const place = { file, line: cursor.line };
  const bytes = known && (await cursor.restOfLine());
  const print = bytes && known.take(bytes);
  if (bytes && !print) {
    cursor.pass(bytes);
    return batcher.advance(1);
  }
  const row = await cursor.value();
  return addScryfallObject(batcher, row, place, cursor.isAtLineBreak && cursor.line === place.line ? print : undefined);
}

async function* readScryfallArray(cursor: JsonCursor, batcher: Batcher, file: string): AsyncGenerator<Batch> {
  for await (const line of cursor.elements()) {
    for (const batch of addScryfallObject(batcher, await cursor.value(), { file, line })) yield batch;
  }
}

/** Looks ahead for `data`, an object in MTGJSON and an array in Scryfall's lists, and for `meta`, which may follow it. */
async function readEnvelope(path: string, file: string): Promise<{ data?: 'object' | 'array'; date: string | null }> {
  const cursor = openJson(path, { label: file });
  try {
    const first = await cursor.peek();
    if (!first) throw badInput('the file is empty.', { file });
    if (first !== '{') return { date: null };
    let hasData = false;
    let meta: { value: unknown; line: number } | undefined;
    for await (const key of cursor.members()) {
      const opening = await cursor.peek();
      if (key === 'data' && opening === '[') return { data: 'array', date: null };
      hasData ||= key === 'data' && opening === '{';
      if (key === 'meta') meta = { line: cursor.line, value: await cursor.value() };
      else if (key !== 'data') await cursor.value();
      else if (!meta && !(await cursor.skip())) break;
      else if (meta && !hasData) await cursor.value();
      if (hasData && meta) break;
    }
    if (!hasData) return { date: null };
    const parsed = meta && parseRow(mtgjsonMeta, meta.value, 'meta object', { file, line: meta.line });
    return { data: 'object', date: parsed?.date ?? null };
  } finally {
    await cursor.close();
  }
}
