import { request as httpRequest } from 'node:http';
import { brotliDecompressSync, gunzipSync, inflateSync } from 'node:zlib';
import type { Unmorph } from '../support/unmorph.js';

const DECODERS = { br: brotliDecompressSync, gzip: gunzipSync, deflate: inflateSync };

export interface Asked {
  path?: string;
  method?: string;
  headers?: Record<string, string>;
  body?: string;
}

/** Sends exactly these headers, which `fetch` would add to. */
export function send(unmorph: Unmorph, { path = '/graphql', method, headers = {}, body }: Asked) {
  return new Promise<{ status: number; headers: Record<string, string>; text: string }>((resolve, reject) => {
    const options = {
      method: method ?? (body === undefined ? 'GET' : 'POST'),
      headers: { ...(body !== undefined && { 'content-type': 'application/json' }), ...headers },
    };
    httpRequest(unmorph.url + path, options, async (reply) => {
      const bytes = Buffer.concat(await reply.toArray());
      const decode = DECODERS[reply.headers['content-encoding']] ?? ((same) => same);
      resolve({ status: reply.statusCode, headers: reply.headers, text: decode(bytes).toString() });
    })
      .on('error', reject)
      .end(body);
  });
}

/** The sum of a metric's series that have all of the given labels. */
export async function metric(unmorph: Unmorph, name: string, ...labels: string[]) {
  const lines = (await (await unmorph.fetch('/metrics')).text()).split('\n');
  return lines
    .filter((line) => /^\w+/.exec(line)?.[0] === name && labels.every((label) => line.includes(label)))
    .reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
}

export const answeredBy = (unmorph: Unmorph, by: string) => metric(unmorph, 'unmorph_requests_total', `by="${by}"`);
