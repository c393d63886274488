import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from '@jest/globals';
import { type PublisherOptions, readPublisherFile } from '../../src/formats/publishers/read.js';

export const folder = mkdtempSync(join(tmpdir(), 'unmorph-formats-'));
afterAll(() => rmSync(folder, { recursive: true }));

let count = 0;

export function saved(content: string | Uint8Array) {
  const path = join(folder, String(count++));
  writeFileSync(path, content);
  return path;
}

export const uuid = (number: number) => `00000000-0000-4000-a000-${String(number).padStart(12, '0')}`;

export async function readPath(path: string, options: PublisherOptions = {}) {
  const batches = [];
  for await (const batch of readPublisherFile(path, { label: 'in.json', ...options })) batches.push(batch);
  return {
    sources: batches.map((batch) => `${batch.publisher} ${batch.date}`),
    cards: batches.flatMap((batch) => batch.cards).map(({ reversible: _, releasedAt: _date, ...facts }) => facts),
    printings: batches.flatMap((batch) => batch.printings),
    names: batches.flatMap((batch) => batch.names).map(({ place: _, ...name }) => name),
    printedTexts: batches.flatMap((batch) => batch.printedTexts),
    rulings: batches.flatMap((batch) => batch.rulings),
    relayed: batches.flatMap((batch) => batch.relayed),
    listed: batches.flatMap((batch) => batch.rulingsListedFor),
    skipped: batches.flatMap((batch) => Object.entries(batch.skipped)),
  };
}

export const read = (content: string | Uint8Array, options?: PublisherOptions) => readPath(saved(content), options);
export const readJson = (value: unknown, options?: PublisherOptions) => read(JSON.stringify(value), options);

/** Encodes by inverting the platform's decoder, for single-byte code pages. */
export function encode(text: string, codePage: string) {
  const table = new TextDecoder(codePage).decode(
    Uint8Array.from({ length: 256 }, (_, byte) => byte),
    { stream: true },
  );
  return Buffer.from([...text].map((character) => table.indexOf(character)));
}
