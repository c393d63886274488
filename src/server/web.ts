// The web app: one page at each of its addresses, and the files that the build made for it.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import type { RouteShorthandOptions } from 'fastify';
import { UnmorphError } from '../errors.js';
import type { Routes } from '../rest/routes.js';
import { packageFile } from '../runtime/package-files.js';

// Listed one by one, so that any other path stays the API's 404.
const PAGES = [
  '/',
  '/card/*',
  '/search',
  '/rule',
  '/rule/*',
  '/deck',
  '/judge',
  '/translate',
  '/translate/queue',
  '/translate/sheets',
  '/translate/notes',
  '/translate/files',
  '/translate/glossary',
  '/translate/replace',
  '/translate/cards',
  '/translate/activity',
  '/translate/tokens',
  '/api',
  '/api/rest',
];

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "img-src 'self' data: https://cards.scryfall.io",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Record<string, string> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

// Keeps a route out of the OpenAPI document.
const hidden = { schema: { hide: true } } as RouteShorthandOptions;

export const webRoutes: Routes = (app) => {
  const folder = packageFile('dist/web');
  const isBuilt = existsSync(`${folder}/index.html`);
  // Read at start, so that a rebuild under a running server can't leave a page without its scripts.
  const load = (path: string): Buffer => readFileSync(`${folder}/${path}`);
  const page = isBuilt ? load('index.html') : undefined;

  for (const path of PAGES)
    app.get(path, hidden, (_request, reply) => {
      if (!page)
        throw new UnmorphError(
          'NOT_FOUND',
          'The web app is not built. Run `npm run build`, and start the server again.',
        );
      reply.headers({
        'content-type': 'text/html; charset=utf-8',
        'cache-control': 'no-cache',
        'content-security-policy': CONTENT_SECURITY_POLICY,
        'referrer-policy': 'no-referrer',
        'x-content-type-options': 'nosniff',
      });
      return page;
    });

  for (const name of isBuilt ? readdirSync(`${folder}/assets`) : []) {
    const content = load(`assets/${name}`);
    app.get(`/assets/${name}`, hidden, (_request, reply) => {
      reply.headers({
        'content-type': CONTENT_TYPES[extname(name)] ?? 'text/plain; charset=utf-8',
        // Each name holds a hash of the content.
        'cache-control': 'public, max-age=31536000, immutable',
        'x-content-type-options': 'nosniff',
      });
      return content;
    });
  }
};
