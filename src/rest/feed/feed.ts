import { z } from 'zod';
import type { Catalog } from '../../catalog/catalog.js';
import { type FeedItem, type FeedPosition, readFeed } from '../../catalog/feed.js';
import { badInput, UnmorphError } from '../../errors.js';
import { jsonItems, jsonReply, partsResponses } from '../common/json-parts.js';
import { parameter, prettyParameter } from '../common/parameters.js';
import { mirroredRuling } from '../common/ruling-object.js';
import { listFields, mirroredRulingShape } from '../common/shapes.js';
import { View } from '../common/view.js';
import type { Routes } from '../routes.js';

const DEFAULT_LIMIT = 1000;
const MAX_LIMIT = 5000;
const CURSOR = /^(.+)\/(\d{0,9})\/(\d{0,9})\/(\w*)$/;

const changeShape = z.object({
  object: z.literal('change'),
  change: z.enum(['added', 'changed', 'withdrawn']),
  id: z.string().describe("The ruling's id."),
  oracle_id: z.string(),
  ruling: mirroredRulingShape.optional().describe('As it is now, with its translations. Left out when withdrawn.'),
  replaced_by: z.string().optional().describe('For a ruling that was reworded: the id of the new one.'),
});

const schema = {
  tags: ['mirrors'],
  summary: 'Rulings and translations that were added, changed or withdrawn since a cursor',
  querystring: z.object({
    cursor: parameter(z.string().max(200), 'From the last reply. Without it, the feed starts with every ruling.'),
    limit: parameter(z.coerce.number().int().min(1).max(MAX_LIMIT), `Changes a page; ${DEFAULT_LIMIT} without it.`),
    pretty: prettyParameter,
  }),
  response: partsResponses(
    z.object({
      ...listFields,
      next_page: z.string().optional(),
      cursor: z.string().describe('Keep it, and send it next time.'),
      data: z.array(changeShape),
    }),
  ),
};

function writeCursor(logId: string, { since, until, after }: FeedPosition): string {
  return Buffer.from([logId, since, until, after].join('/')).toString('base64url');
}

function readCursor(cursor: string): FeedPosition & { logId: string } {
  const [, logId, since, until, after = ''] = CURSOR.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (!logId) throw badInput('This is no cursor of the feed. Send the `cursor` of the last reply as it came.');
  return { logId, since: since ? Number(since) : null, until: until ? Number(until) : null, after };
}

function knows({ position }: Catalog, { logId, since, until }: ReturnType<typeof readCursor>): boolean {
  return logId === position.logId && Math.max(since ?? 0, until ?? 0) <= position.lastChange;
}

function changeObject(item: FeedItem, catalog: Catalog): z.infer<typeof changeShape> {
  const details =
    item.change === 'withdrawn' ? { replaced_by: item.replacedBy } : { ruling: mirroredRuling(item.ruling, catalog) };
  return { object: 'change', change: item.change, id: item.id, oracle_id: item.cardId, ...details };
}

export const feedRoutes: Routes = (app, services) => {
  app.get('/changes', { schema }, async (request, reply) => {
    reply.header('cache-control', 'no-cache');
    const { cursor: given, limit = DEFAULT_LIMIT } = request.query;
    const from = given === undefined ? undefined : readCursor(given);
    // Another server on the same database may have given the cursor a moment ahead of this one.
    if (from && !knows(services.catalog.current, from) && !knows(await services.catalog.catchUp(), from))
      throw new UnmorphError(
        'GONE',
        'This cursor is from another installation, or from before a restore. Empty the mirror and start over without a cursor.',
      );
    const view = new View(services, request);
    const { catalog } = view;
    const { items, next, hasMore } = await readFeed(
      catalog,
      services.database,
      from ?? { since: null, until: null, after: '' },
      limit,
    );
    const cursor = writeCursor(catalog.position.logId, next);
    const fields = {
      object: 'list',
      has_more: hasMore,
      next_page: hasMore ? view.link('/changes', { cursor, limit: `${limit}` }) : undefined,
      cursor,
    };
    return jsonReply(reply, fields, { data: jsonItems(items, (item) => changeObject(item, catalog)) });
  });
};
