// A mock of Scryfall's bulk data.
import { once } from 'node:events';
import { createReadStream, statSync } from 'node:fs';
import { createServer } from 'node:http';

/** `files` has a path for each type. Returns the address to sync from. */
export async function serveFiles(files, day) {
  const server = createServer(({ url }, response) => {
    const file = files[/^\/files\/(\w+)/.exec(url)?.[1]];
    if (file) return createReadStream(file).pipe(response);
    const data = Object.entries(files).map(([type, path]) => ({
      object: 'bulk_data',
      type,
      updated_at: `2026-08-0${day}T09:00:00.000+00:00`,
      jsonl_download_uri: `${origin}/files/${type}.jsonl.gz`,
      compressed_size: statSync(path).size,
    }));
    response.setHeader('content-type', 'application/json').end(JSON.stringify({ object: 'list', data }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  return origin;
}
