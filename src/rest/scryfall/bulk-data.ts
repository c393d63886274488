// The rulings with their translations. Never the cards: Scryfall's terms forbid a mere mirror of its files.
import { Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import { uuidFromName } from '../../text/uuid.js';
import { largeReply } from '../common/large-reply.js';
import { parameter, prettyParameter } from '../common/parameters.js';
import { failures, listFields, wholeList } from '../common/shapes.js';
import { View } from '../common/view.js';
import { bulkFileOf } from '../feed/bulk-file.js';
import type { Routes } from '../routes.js';
import { missing } from './refusals.js';

const ID = uuidFromName('bulk-data/rulings');
const LINES_PATH = '/bulk-data/files/rulings.jsonl.gz';
const ARRAY_PATH = '/bulk-data/files/rulings.json';
const LINE_BREAK = 0x0a;
const COMMA = 0x2c;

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

/** JSON has no line break but between rows, so commas in their place make an array. */
async function* asArray(gzipped: readonly Buffer[]): AsyncGenerator<Buffer> {
  const start = Buffer.from('[');
  let pending: Buffer = start;
  for await (const chunk of Readable.from(gzipped).pipe(createGunzip({ chunkSize: 256 * 1024 }))) {
    yield pending;
    pending = chunk;
    for (let at = pending.indexOf(LINE_BREAK); at >= 0; at = pending.indexOf(LINE_BREAK, at)) pending[at] = COMMA;
  }
  yield Buffer.concat([pending === start ? start : pending.subarray(0, -1), Buffer.from(']')]);
}

async function entry(view: View): Promise<z.infer<typeof entryShape>> {
  const { gzippedBytes, arrayBytes, madeAt } = await bulkFileOf(view.catalog);
  return {
    object: 'bulk_data',
    id: ID,
    type: 'rulings',
    name: 'Rulings',
    description: 'Every ruling, with its published translations. `unmorph import` reads it.',
    uri: view.link(`/bulk-data/${ID}`),
    updated_at: madeAt,
    jsonl_download_uri: view.link(LINES_PATH),
    compressed_size: gzippedBytes,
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
      const { gzipped, gzippedBytes, digest } = await bulkFileOf(services.catalog.current);
      reply.type('application/gzip').headers({ etag: `"${digest}"`, 'content-length': gzippedBytes });
      return reply.send(Readable.from(gzipped, { objectMode: false }));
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
        .send(await largeReply(asArray(gzipped)));
    },
  );
};
