// The ids that a sync found gone, in the shape of https://scryfall.com/docs/api/migrations
import { z } from 'zod';
import type { WholePrinting } from '../../catalog/printings/printing.js';
import type { Printings } from '../../catalog/printings/printings.js';
import { compareText } from '../../runtime/collections.js';
import { derived } from '../../runtime/remember.js';
import { pause } from '../../runtime/slices.js';
import { scryfallCode } from '../../text/locale.js';
import { uuidFromName } from '../../text/uuid.js';
import { parameter, prettyParameter } from '../common/parameters.js';
import { failures, listFields } from '../common/shapes.js';
import { View } from '../common/view.js';
import type { Routes } from '../routes.js';
import { missing } from './refusals.js';

const PAGE_SIZE = 350;

const migrationShape = z
  .object({
    object: z.literal('migration'),
    id: z.string(),
    uri: z.string(),
    performed_at: z.string().describe("The date of the sync's file from which the id was gone."),
    migration_strategy: z.enum(['merge', 'delete']),
    old_scryfall_id: z.string().describe("A printing's id, or a card's oracle id. /cards/{id} still takes it."),
    new_scryfall_id: z.string().optional().describe('For a merge.'),
    note: z.string(),
    metadata: z.object({
      name: z.string().optional(),
      oracle_id: z.string(),
      lang: z.string().optional(),
      set_code: z.string().optional(),
      collector_number: z.string().optional(),
    }),
  })
  .meta({ id: 'Migration' });

type Migration = Omit<z.infer<typeof migrationShape>, 'uri'>;

function migration(
  { from, to, date }: { from: string; to: string | undefined; date: string },
  note: string,
  metadata: Migration['metadata'],
): Migration {
  return {
    object: 'migration',
    id: uuidFromName(`migration/${from}`),
    performed_at: date,
    migration_strategy: to ? 'merge' : 'delete',
    old_scryfall_id: from,
    new_scryfall_id: to,
    note,
    metadata,
  };
}

/** It was merged if its card has another printing at its set and number, in its language. */
async function ofPrinting(old: WholePrinting, printings: Printings): Promise<Migration> {
  const card = printings.cards.byId.get(old.cardId);
  const heir = (await printings.byNumber(old.setCode, old.collectorNumber)).find(
    ({ printing }) =>
      !printing.retiredAt && printing.locale === old.locale && printing.cardId === (card?.replacedBy ?? old.cardId),
  );
  return migration(
    { from: old.id, to: heir?.printing.id, date: old.retiredAt ?? '' },
    heir ? 'The printing has a new id.' : 'The printing is gone from Scryfall.',
    {
      name: card?.name,
      oracle_id: old.cardId,
      lang: scryfallCode(old.locale),
      set_code: old.setCode,
      collector_number: old.collectorNumber,
    },
  );
}

/** The newest first. */
const migrationsOf = derived(async (printings: Printings): Promise<Migration[]> => {
  const found: Migration[] = [];
  for (const old of [...(await printings.retired()), ...(await printings.translations()).retired]) {
    found.push(await ofPrinting(old, printings));
    await pause();
  }
  for (const { id, name, retiredAt, replacedBy } of printings.cards.byId.values())
    if (retiredAt && replacedBy) {
      const move = { from: id, to: replacedBy, date: retiredAt };
      found.push(migration(move, 'The card has a new oracle id.', { name, oracle_id: id }));
    }
  return found.sort((a, b) => compareText(b.performed_at, a.performed_at) || compareText(a.id, b.id));
});

const common = { tags: ['reference'], querystring: z.object({ pretty: prettyParameter }) };
const all = {
  ...common,
  summary: `The ids that syncs found merged or deleted, newest first, ${PAGE_SIZE} a page`,
  querystring: common.querystring.extend({ page: parameter(z.string(), 'From 1.') }),
  response: {
    200: z.object({ ...listFields, next_page: z.string().optional(), data: z.array(migrationShape) }),
    ...failures,
  },
};
const one = {
  ...common,
  summary: 'A migration by its id',
  params: z.object({ id: z.string() }),
  response: { 200: migrationShape, ...failures },
};

export const migrationRoutes: Routes = (app, services) => {
  const linked = (found: Migration, view: View): z.infer<typeof migrationShape> => ({
    ...found,
    uri: view.link(`/migrations/${found.id}`),
  });

  app.get('/migrations', { schema: all }, async (request) => {
    const view = new View(services, request);
    const migrations = await migrationsOf(await view.printings());
    const page = Math.max(1, Number.parseInt(request.query.page ?? '', 10) || 1);
    const hasMore = migrations.length > page * PAGE_SIZE;
    return {
      object: 'list' as const,
      has_more: hasMore,
      next_page: hasMore ? view.link('/migrations', { page: `${page + 1}` }) : undefined,
      data: migrations.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((each) => linked(each, view)),
    };
  });

  app.get('/migrations/:id', { schema: one }, async (request) => {
    const view = new View(services, request);
    const id = request.params.id.toLowerCase();
    const found = (await migrationsOf(await view.printings())).find((each) => each.id === id);
    return linked(found ?? missing(`No migration has the id ${id}.`), view);
  });
};
