// Every ruling with its translations, gzipped. It is packed in blocks, so that an edit packs one block again.
import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { constants, crc32, deflateRaw, gzipSync } from 'node:zlib';
import type { CardSet } from '../../catalog/card-set.js';
import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import { isServedTo, type Ruling } from '../../catalog/rulings.js';
import { chunks } from '../../runtime/collections.js';
import { builtOnDemand, derived } from '../../runtime/remember.js';
import { forEachInSlices, pause } from '../../runtime/slices.js';
import { mirroredRuling } from '../common/ruling-object.js';

const CARDS_PER_BLOCK = 200;
const ENGLISH = ['en'];
/** Blocks that end with a flush can be joined into one stream, which every reader of gzip takes. */
const BLOCK = { level: 2, finishFlush: constants.Z_SYNC_FLUSH, chunkSize: 256 * 1024 };
/** A header, a last and empty block, then the checksum and the length: https://www.rfc-editor.org/rfc/rfc1952 */
const EMPTY_GZIP = gzipSync('');
const HEADER_BYTES = 10;

interface Block {
  /** The catalog's objects that it was made from. A change replaces them. */
  readonly madeFrom: readonly unknown[];
  readonly deflated: Buffer;
  readonly digest: Buffer;
  readonly bytes: number;
  /** Its CRC-32, less that of as many zeros. The checksum is linear, so zeros can then stand in for the text. */
  readonly checksum: number;
}

export interface BulkFile {
  /** Its pieces, in order. */
  readonly gzipped: readonly Buffer[];
  readonly gzippedBytes: number;
  /** Its size as one JSON array. */
  readonly arrayBytes: number;
  readonly digest: string;
  readonly madeAt: string;
}

const lastMadeOf = derived((_: CardSet): { blocks: Block[]; file?: BulkFile } => ({ blocks: [] }));

async function pack(text: Buffer, madeFrom: readonly unknown[]): Promise<Block> {
  const checksum = crc32(text) ^ crc32(Buffer.alloc(text.length));
  // A copy, or it would keep zlib's whole buffer.
  const deflated = Buffer.from(await promisify(deflateRaw)(text, BLOCK));
  return { madeFrom, deflated, digest: createHash('sha1').update(deflated).digest(), bytes: text.length, checksum };
}

/** Resolves before the block is packed, which another thread does while the next one is written. */
async function startBlock(catalog: Catalog, cards: Card[], old: Block | undefined): Promise<[Promise<Block> | Block]> {
  const { rulingSet, translations } = catalog;
  const rulings = cards.flatMap((card) => rulingSet.ofCard(card)).filter((ruling) => isServedTo(ruling, ENGLISH));
  const madeFrom: unknown[] = [...rulings];
  for (const locale of translations.locales) {
    const wordings = translations.inLocale(locale);
    for (const { passage } of rulings) if (wordings.has(passage.id)) madeFrom.push(wordings.get(passage.id));
  }
  if (old?.madeFrom.length === madeFrom.length && old.madeFrom.every((each, at) => each === madeFrom[at])) return [old];
  const lineOf = (ruling: Ruling): Buffer => Buffer.from(`${JSON.stringify(mirroredRuling(ruling, catalog))}\n`);
  const lines: Buffer[] = [];
  await forEachInSlices(rulings, (ruling) => lines.push(lineOf(ruling)));
  return [pack(Buffer.concat(lines), madeFrom)];
}

async function endingOf(blocks: readonly Block[], bytes: number): Promise<Buffer> {
  const zeros = Buffer.alloc(Math.max(0, ...blocks.map((block) => block.bytes)));
  let checksum = 0;
  await forEachInSlices(blocks, (block) => {
    if (block.bytes > 0) checksum = (crc32(zeros.subarray(0, block.bytes), checksum) ^ block.checksum) >>> 0;
  });
  const ending = Buffer.from(EMPTY_GZIP.subarray(HEADER_BYTES));
  ending.writeUInt32LE(checksum, ending.length - 8);
  ending.writeUInt32LE(bytes >>> 0, ending.length - 4);
  return ending;
}

/** The rulings that an English reader gets. */
export const bulkFileOf = builtOnDemand(async (catalog: Catalog): Promise<BulkFile> => {
  const last = lastMadeOf(catalog.cardSet);
  const started: (Promise<Block> | Block)[] = [];
  for (const cards of chunks(catalog.cards, CARDS_PER_BLOCK)) {
    started.push(...(await startBlock(catalog, cards, last.blocks[started.length])));
    await started.at(-3);
    await pause();
  }
  const blocks = await Promise.all(started);
  last.blocks = blocks;
  const digest = createHash('sha1')
    .update(Buffer.concat(blocks.map((block) => block.digest)))
    .digest('base64url');
  if (last.file?.digest === digest) return last.file;
  const bytes = blocks.reduce((sum, block) => sum + block.bytes, 0);
  const body = blocks.map(({ deflated }) => deflated);
  const gzipped = [EMPTY_GZIP.subarray(0, HEADER_BYTES), ...body, await endingOf(blocks, bytes)];
  const gzippedBytes = gzipped.reduce((sum, { length }) => sum + length, 0);
  // Line breaks become commas, and the last one a bracket.
  last.file = { gzipped, gzippedBytes, arrayBytes: Math.max(2, bytes + 1), digest, madeAt: new Date().toISOString() };
  return last.file;
});
