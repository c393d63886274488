import type { CardSet } from '../catalog/card-set.js';
import type { Card } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import { type Printing, placeInSet } from '../catalog/printings/printing.js';
import type { PrintingIndex } from '../catalog/printings/printing-index.js';
import { sharing } from '../catalog/sharing.js';
import { foldName } from '../names/fold.js';
import { compareText } from '../runtime/collections.js';
import { derived, RecentResults } from '../runtime/remember.js';
import { forEachInSlices, sortInSlices } from '../runtime/slices.js';
import { CompiledSearch, type IgnoredTerm, type SearchOptions } from './compile.js';
import { isHidden } from './keywords/is.js';
import { type Hit, orderUsesPrintings, sortHits } from './order.js';
import { foldText, SearchableCard } from './searchable-card.js';

export interface SearchResult {
  readonly hits: readonly Hit[];
  readonly ignored: readonly IgnoredTerm[];
  readonly warnings: readonly string[];
}

export interface SearchSource {
  readonly catalog: Catalog;
  /** Called only for a search that looks at printings. */
  printingIndex(): Promise<PrintingIndex>;
}

/** By name, without regard to case, accents or punctuation. */
const searchableCardsOf = derived(async ({ all }: CardSet): Promise<SearchableCard[]> => {
  const named: { card: Card; name: string }[] = [];
  await forEachInSlices(all, (card) => named.push({ card, name: foldName(card.name) }));
  const share = sharing();
  const cards: SearchableCard[] = [];
  // Made in the order in which they are searched, so that they lie in memory in it.
  await forEachInSlices(await sortInSlices(named, (a, b) => compareText(a.name, b.name)), ({ card, name }) =>
    cards.push(new SearchableCard(card, name, share(foldText(card.typeLine)), isHidden(card))),
  );
  return cards;
});

/** Folds every card's text ahead of the first search. */
export async function prepareCardSearch({ cardSet }: Catalog): Promise<void> {
  await forEachInSlices(await searchableCardsOf(cardSet), (card) => card.rulesText);
}

const NO_PRINTINGS: readonly Printing[] = [];

const recentOf = derived((_: Catalog) => new RecentResults<SearchResult>(16));

function firstOfEach(printings: readonly Printing[], keyOf: (printing: Printing) => string): Printing[] {
  const seen = new Set<string>();
  return printings.filter((printing) => seen.size < seen.add(keyOf(printing)).size);
}

/** A printing without a date comes last either way. */
function byRelease(first: 'newest' | 'oldest'): (a: Printing, b: Printing) => number {
  return first === 'newest'
    ? (a, b) => compareText(b.releasedAt ?? '', a.releasedAt ?? '')
    : (a, b) => compareText(a.releasedAt ?? '9999', b.releasedAt ?? '9999');
}

/** Of one card's printings, the preferred first. */
function chosenPrintings(
  printings: readonly Printing[],
  verdict: ReturnType<CompiledSearch['test']>,
  search: CompiledSearch,
): Printing[] {
  let shown = search.showsVariations
    ? printings
    : printings.filter(({ summary }) => !summary.flags.includes('variation'));
  if (shown.length === 0) shown = printings;
  if (!search.showsLanguages && shown.some(({ locale }) => locale !== 'en')) {
    // What was printed in another language only has no English printing to stand for it.
    const inEnglish = new Set(shown.filter(({ locale }) => locale === 'en').map(placeInSet));
    const firsts = new Set(firstOfEach(shown, placeInSet));
    shown = shown.filter((each) => each.locale === 'en' || (firsts.has(each) && !inEnglish.has(placeInSet(each))));
  }
  if (search.prefer) shown = shown.toSorted(byRelease(search.prefer));
  const matches = typeof verdict === 'boolean' ? () => verdict : verdict;
  if (search.unique === 'cards') return [shown.find(matches) ?? []].flat();
  const matching = shown.filter(matches);
  return search.unique === 'prints'
    ? matching
    : firstOfEach(matching, ({ id, summary }) => summary.illustrationId ?? id);
}

async function run(search: CompiledSearch, source: SearchSource): Promise<SearchResult> {
  const needsPrintings = search.usesPrintings || search.unique !== 'cards' || orderUsesPrintings(search.order);
  const index = needsPrintings ? await source.printingIndex() : undefined;
  const hits: Hit[] = [];
  await forEachInSlices(await searchableCardsOf(source.catalog.cardSet), (searchable) => {
    const { card } = searchable;
    if (searchable.isHidden && !search.showsExtras) return;
    const printings = index?.get(card) ?? NO_PRINTINGS;
    const verdict = search.test(searchable, printings);
    if (verdict === false) return;
    if (!index) hits.push({ card });
    else if (verdict === true || printings.some(verdict))
      for (const printing of chosenPrintings(printings, verdict, search)) hits.push({ card, printing });
  });
  const { ignored, warnings } = search;
  return { hits: await sortHits(hits, search.order, search.direction), ignored, warnings };
}

/** Runs in slices that yield, so a slow search holds up nobody else. */
export async function searchCards(
  source: SearchSource,
  query: string,
  options: SearchOptions = {},
): Promise<SearchResult> {
  const search = new CompiledSearch(query, options, source.catalog);
  return recentOf(source.catalog).get(JSON.stringify([query, options]), () => run(search, source));
}
