// The rulings with their translations. Never the cards: Scryfall's terms forbid a mere mirror of its files.
import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import type { Catalog } from '../../catalog/catalog.js';
import { chunks } from '../../runtime/collections.js';
import { derived } from '../../runtime/remember.js';
import { uuidFromName } from '../../text/uuid.js';
import { parameter, prettyParameter } from '../common/parameters.js';
import { mirroredRuling } from '../common/ruling-object.js';
import { failures, listFields, wholeList } from '../common/shapes.js';
import { View } from '../common/view.js';
import type { Routes } from '../routes.js';
import { missing } from './refusals.js';

const ID = uuidFromName('bulk-data/rulings');
const LINES_PATH = '/bulk-data/files/rulings.jsonl.gz';
const ARRAY_PATH = '/bulk-data/files/rulings.json';
const CARDS_PER_CHUNK = 200;

const entryShape = z.object({
  object: z.literal('bulk_data'),
  id: z.string(),
  type: z.literal('rulings'),
  name: z.string(),
  description: z.string(),
  uri: z.string(),
  updated_at: z.string(),
  jsonl_download_uri: z.string().describe('One ruling a line, gzipped.'),
  compressed_size: z.int(),
  download_uri: z.string().describe('One JSON array, for older clients.'),
  size: z.int(),
  content_type: z.string(),
  content_encoding: z.string(),
});

interface BulkFile {
  readonly gzipped: Buffer;
  readonly arrayBytes: number;
  readonly digest: string;
  readonly madeAt: string;
}

/** The rulings that an English reader gets. */
const bulkFileOf = derived(async (catalog: Catalog): Promise<BulkFile> => {
  let arrayBytes = '[]'.length;
  function* lines(): Generator<string> {
    for (const cards of chunks(catalog.cards, CARDS_PER_CHUNK)) {
      const rulings = cards.flatMap((card) => catalog.rulingsOf(card, 'en'));
      const text = rulings.map(({ ruling }) => `${JSON.stringify(mirroredRuling(ruling, catalog))}\n`).join('');
      arrayBytes += Buffer.byteLength(text);
      yield text;
    }
  }
  const gzipped = await buffer(Readable.from(lines()).pipe(createGzip()));
  const digest = createHash('sha1').update(gzipped).digest('base64url');
  return { gzipped, arrayBytes: Math.max(2, arrayBytes - 1), digest, madeAt: new Date().toISOString() };
});

/** JSON has no line break but between rows, so commas in their place make an array. */
async function* asArray(gzipped: Buffer): AsyncGenerator<Buffer> {
  let pending: Buffer = Buffer.from('[');
  for await (const chunk of Readable.from(gzipped).pipe(createGunzip({ chunkSize: 256 * 1024 }))) {
    yield pending;
    pending = chunk;
    for (let at = pending.indexOf('\n'); at >= 0; at = pending.indexOf('\n', at)) pending.write(',', at);
  }
  yield Buffer.concat([
    pending.length === 1 && pending.toString() === '[' ? pending : pending.subarray(0, -1),
    Buffer.from(']'),
  ]);
}

async function entry(view: View): Promise<z.infer<typeof entryShape>> {
  const { gzipped, arrayBytes, madeAt } = await bulkFileOf(view.catalog);
  return {
    object: 'bulk_data',
    id: ID,
    type: 'rulings',
    name: 'Rulings',
    description: 'Every ruling, with its published translations. `unmorph import` reads it.',
    uri: view.link(`/bulk-data/${ID}`),
    updated_at: madeAt,
    jsonl_download_uri: view.link(LINES_PATH),
    compressed_size: gzipped.length,
    download_uri: view.link(ARRAY_PATH),
    size: arrayBytes,
    content_type: 'application/json',
    content_encoding: 'gzip',
  };
}

const tags = ['mirrors'];
const all = {
  tags,
  summary: 'The bulk files: only `rulings`',
  querystring: z.object({ pretty: prettyParameter }),
  response: { 200: z.object({ ...listFields, data: z.array(entryShape) }), ...failures },
};
const one = {
  tags,
  summary: 'A bulk file by its type or its id',
  params: z.object({ id: z.string() }),
  querystring: z.object({ format: parameter(z.string(), '`file` redirects to the file.'), pretty: prettyParameter }),
  response: { 200: entryShape, 302: z.undefined().describe('To the file.'), ...failures },
};

export const bulkDataRoutes: Routes = (app, services) => {
  app.get('/bulk-data', { schema: all }, async (request) => wholeList([await entry(new View(services, request))]));

  app.get('/bulk-data/:id', { schema: one }, async (request, reply) => {
    const { id } = request.params;
    if (id !== ID && id !== 'rulings')
      missing(`There is no bulk file ${id}. Only rulings are offered; cards are at Scryfall.`);
    const view = new View(services, request);
    return request.query.format === 'file' ? reply.redirect(view.link(LINES_PATH)) : entry(view);
  });

  app.get(
    LINES_PATH,
    { schema: { tags, summary: 'Every ruling with its translations, one a line, gzipped' } },
    async (_, reply) => {
      const { gzipped, digest } = await bulkFileOf(services.catalog.current);
      return reply.type('application/gzip').header('etag', `"${digest}"`).send(gzipped);
    },
  );

  app.get(
    ARRAY_PATH,
    { schema: { tags, summary: 'Every ruling with its translations, as one JSON array' } },
    async (_, reply) => {
      const { gzipped, digest } = await bulkFileOf(services.catalog.current);
      return reply
        .type('application/json; charset=utf-8')
        .header('etag', `W/"${digest}"`)
        .send(Readable.from(asArray(gzipped)));
    },
  );
};
