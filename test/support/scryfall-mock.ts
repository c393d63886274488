import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';

/** What one request meets in place of its proper reply. */
export type Fault =
  | { status: number; retryAfter?: string }
  /** A 200 with this body. */
  | { body: string }
  /** The connection closes before any reply. */
  | 'reset'
  /** Half of the body, then the connection closes. */
  | 'cut'
  /** Half of the body, passed off as all of it. */
  | 'cut-cleanly'
  /** Half of the body, then silence. */
  | 'stall'
  /** No reply at all. */
  | 'silence';

export interface ScryfallMockOptions {
  /** The rows of each bulk type. */
  rows: Record<string, object[]>;
  updatedAt?: string;
  /** By bulk type, or `bulk-data` for the list. Each request uses up one. */
  faults?: Record<string, Fault[]>;
  /** `array` serves `download_uri` and a plain JSON array, as Scryfall did until July 2026. */
  format?: 'jsonl' | 'array';
  /** A path for the whole API to live under. */
  prefix?: string;
}

/** Scryfall's bulk data on loopback. Change `rows`, `updatedAt` or `faults` on the result between syncs. */
export async function startScryfallMock(options: ScryfallMockOptions) {
  const { format = 'jsonl', prefix = '' } = options;
  const server = createServer((request, response) => {
    const { url = '', headers } = request;
    const name = url === `${prefix}/bulk-data` ? 'bulk-data' : (/^\/files\/(\w+)\.json/.exec(url)?.[1] ?? url);
    mock.requests.push({ name, headers });
    // Node's fetch sends "node" when it is given no User-Agent, and Scryfall asks for the application's own.
    if (!headers.accept || (headers['user-agent'] ?? 'node') === 'node') return fail(response, 400);
    const rows = mock.rows[name];
    if (name !== 'bulk-data' && !rows) return fail(response, 404);
    reply(response, rows ? bulkFile(rows) : bulkList(), mock.faults[name]?.shift());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const mock = {
    url: origin + prefix,
    rows: options.rows,
    updatedAt: options.updatedAt ?? '2026-08-01T09:00:00.000+00:00',
    faults: options.faults ?? {},
    requests: [] as { name: string; headers: IncomingHttpHeaders }[],
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };

  function bulkFile(rows: object[]) {
    if (format === 'array') return Buffer.from(JSON.stringify(rows));
    // An empty file is refused as a failed download, so no rows are an empty array.
    return gzipSync(rows.map((row) => `${JSON.stringify(row)}\n`).join('') || '[]');
  }

  function bulkList() {
    const data = Object.keys(mock.rows).map((type) => ({
      object: 'bulk_data',
      type,
      updated_at: mock.updatedAt,
      ...(format === 'array'
        ? { download_uri: `${origin}/files/${type}.json` }
        : { jsonl_download_uri: `${origin}/files/${type}.jsonl.gz` }),
    }));
    return Buffer.from(JSON.stringify({ object: 'list', has_more: false, data }));
  }

  return mock;
}

export type ScryfallMock = Awaited<ReturnType<typeof startScryfallMock>>;

function reply(response: ServerResponse, body: Buffer, fault: Fault | undefined) {
  const half = body.subarray(0, body.length >> 1);
  if (!fault) response.end(body);
  else if (fault === 'reset') response.destroy();
  else if (fault === 'cut-cleanly') response.end(half);
  else if (fault === 'cut' || fault === 'stall') {
    response.writeHead(200, { 'Content-Length': body.length });
    response.write(half, () => fault === 'cut' && response.destroy());
  } else if (fault === 'silence') return;
  else if ('body' in fault) response.end(fault.body);
  else fail(response, fault.status, fault.retryAfter);
}

function fail(response: ServerResponse, status: number, retryAfter?: string) {
  response.writeHead(status, { 'Content-Type': 'application/json', ...(retryAfter && { 'Retry-After': retryAfter }) });
  response.end(JSON.stringify({ object: 'error', status, code: 'error', details: `Mock error ${status}` }));
}
