import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import type { LiveCatalog } from '../../catalog/live-catalog.js';
import type { Passage } from '../../catalog/rulings.js';
import { badInput } from '../../errors.js';
import { continues, kindsChangedSince, readLogPosition } from '../../store/change-log.js';
import type { Database, Queries, Write } from '../../store/database.js';

export interface Workplace {
  readonly database: Database;
  readonly catalog: LiveCatalog;
}

/** One transaction of one person's. Its catalog has the same cards and rulings as the database. */
export interface Edit extends Write {
  readonly catalog: Catalog;
  readonly author: string;
}

async function hasSameRulings(tx: Queries, { position }: Catalog): Promise<boolean> {
  const now = await readLogPosition(tx);
  if (!continues(now, position)) return false;
  if (now.lastChange === position.lastChange) return true;
  const kinds = await kindsChangedSince(tx, position.lastChange);
  return !(['cards', 'names', 'ruling', 'paragraph'] as const).some((kind) => kinds.has(kind));
}

/** Another server may just have reworded the very ruling, so the catalog is checked under the edit lock. */
export async function runEdit<T>(workplace: Workplace, author: string, work: (edit: Edit) => Promise<T>): Promise<T> {
  for (let catalog = await workplace.catalog.load(); ; catalog = await workplace.catalog.catchUp()) {
    const done = await workplace.database.write(
      async (write) =>
        (await hasSameRulings(write.tx, catalog)) && { result: await work({ ...write, catalog, author }) },
    );
    if (done) return done.result;
  }
}

export function knownCard(catalog: Catalog, id: string): Card {
  const card = catalog.card(id);
  if (!card) throw badInput(`No card has the id “${id.slice(0, 60)}”.`);
  return card;
}

export function knownPassage(catalog: Catalog, id: string): Passage {
  const passage = catalog.passage(id);
  if (!passage) throw badInput(`No passage has the id “${id.slice(0, 60)}”.`);
  return passage;
}
