import type { Catalog, Coverage } from '../../catalog/catalog.js';
import { withMachineDrafts } from '../../localization/drafts/served.js';
import type { Context } from '../context.js';

/** The catalog for a reader who has asked for machine drafts. */
export async function draftedCatalog(context: Context): Promise<Catalog> {
  const { database, drafting } = context.uncachedServices();
  return drafting?.servesDrafts ? withMachineDrafts(database, context.catalog) : context.catalog;
}

export interface CountedCoverage extends Coverage {
  /** The same rulings, in a catalog with machine drafts. */
  countIn(catalog: Catalog): Coverage;
}

export function countedCoverage(catalog: Catalog, countIn: (catalog: Catalog) => Coverage): CountedCoverage {
  return { ...countIn(catalog), countIn };
}
