import { randomInt } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Catalog } from '../catalog/catalog.js';
import { derived } from '../runtime/remember.js';
import { forEachInSlices } from '../runtime/slices.js';
import { type CompiledSearch, compileSearch, type IgnoredTerm, type SearchSource } from './compile.js';
import { type Hit, Hits } from './hits.js';
import { allOf, type Condition, cardsHaving, not, overPrintings, printingsWhere } from './keywords/condition.js';
import { today } from './keywords/printings.js';
import { isHidden } from './keywords/qualities.js';
import type { Display, SearchOptions } from './options.js';
import { orderUsesPrintings, sortHits } from './order.js';
import { cardTableOf } from './tables/card-table.js';
import type { PrintingTable } from './tables/printing-table.js';
import { Selection } from './tables/selection.js';

export interface SearchResult {
  readonly hits: Hits;
  readonly ignored: readonly IgnoredTerm[];
  readonly warnings: readonly string[];
}

/** A search with no condition, which every card but the extras meets. */
export const ANY_CARD = 'unique:cards';

/** Builds the indexes that most searches use, ahead of the first. */
export async function prepareCardSearch({ cardSet }: Catalog): Promise<void> {
  const cards = await cardTableOf(cardSet);
  for (const field of ['name', 'typeLine', 'rulesText'] as const) await cards.words(field);
}

function shownPrintings({ showsLanguages, showsVariations, showsExtras }: Display): Condition {
  return printingsWhere(
    ({ columns }) => columns.standing,
    ({ isTranslation, isVariation, isMemorabilia }) =>
      (showsLanguages || !isTranslation) && (showsVariations || !isVariation) && (showsExtras || !isMemorabilia),
  );
}

/** Of one card's matching printings, the preferred first. */
function chosenOf(
  matching: Uint32Array,
  { columns }: PrintingTable,
  { prefer, unique }: Display,
  locale: string | undefined,
): Iterable<number> {
  const rankOf = (row: number): number => prefer?.(row, columns) ?? Number.MAX_VALUE;
  const isInLocale = (row: number): number => Number(columns.locale.at(row) === locale);
  const rows =
    prefer || locale ? [...matching].sort((a, b) => isInLocale(b) - isInLocale(a) || rankOf(a) - rankOf(b)) : matching;
  if (unique === 'cards') return [rows[0] as number];
  if (unique === 'prints') return rows;
  const pictures = new Set<string | number>();
  return rows.filter((row) => pictures.size < pictures.add(columns.illustrations.at(row) ?? row).size);
}

async function findPrintings(condition: Condition, { display, scope }: CompiledSearch): Promise<Hits> {
  const table = await scope.printingTable();
  const shown = await shownPrintings(display).select(Selection.all(table.size), scope);
  const matching = (await overPrintings(condition).select(shown, scope)).rows();
  const chosen: number[] = [];
  let start = 0;
  await forEachInSlices(matching, (row, at) => {
    const next = matching[at + 1];
    if (next !== undefined && table.cardOf(next) === table.cardOf(row)) return;
    const locale = scope.nameLocales.get(scope.cards.at(table.cardOf(row)).card);
    for (const each of chosenOf(matching.subarray(start, at + 1), table, display, locale)) chosen.push(each);
    start = at + 1;
  });
  return new Hits(Uint32Array.from(chosen), scope.cards, scope.nameLocales, table);
}

async function run(search: CompiledSearch): Promise<SearchResult> {
  const { display, scope, ignored } = search;
  const condition = display.showsExtras ? search.condition : allOf(not(cardsHaving(isHidden)), search.condition);
  const choosesPrintings =
    condition.over === 'printings' || display.unique !== 'cards' || display.prefer || orderUsesPrintings(display.order);
  const hits = choosesPrintings
    ? await findPrintings(condition, search)
    : new Hits((await condition.select(scope.cards.all, scope)).rows(), scope.cards, scope.nameLocales);
  const warnings = [...search.warnings, ...scope.caveats];
  return { hits: await sortHits(hits, display.order, display.direction), ignored, warnings };
}

/** So that the pages of one list cost one search. Only finished ones: a search ends when its caller leaves. */
const recentOf = derived((_: Catalog) => new LRUCache<string, SearchResult>({ max: 16 }));

/** Runs in slices that yield, so a slow search holds up nobody else. */
export async function searchCards(
  source: SearchSource,
  query: string,
  options: SearchOptions = {},
): Promise<SearchResult> {
  const recent = recentOf(source.catalog);
  const key = JSON.stringify([query, options, today()]);
  const result = recent.get(key) ?? (await run(await compileSearch(source, query, options)));
  recent.set(key, result);
  return result;
}

/** One at random, or none of none. */
export function anyHit(hits: Hits): Hit[] {
  const chosen = randomInt(Math.max(hits.length, 1));
  return hits.slice(chosen, chosen + 1);
}
