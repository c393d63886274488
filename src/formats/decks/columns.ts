// Which column of a table holds what.
import type { ExternalIdKind } from '../../records/printing-summary.js';

/** The headers that tools and shops give a column, in letters alone, the most exact first. */
const HEADERS = {
  name: `simplename cardname englishname name cardtitle card productname itemname lineitemname localname
    название карта nom carte nombre nome carta karte kartenname カード名 名称`,
  // These head many things, so they make no table by themselves.
  title: 'title product item article description',
  count: `quantity count qty amount copies totalqty totalquantity quantityx groupcount have owned stock
    количество anzahl menge quantité cantidad quantidade quantità 枚数 数量`,
  // Collections count foils apart, and TCGplayer's sellers what they are adding to their stock.
  plainCount: 'regqty regularqty regularquantity normalqty normalquantity nonfoilqty nonfoilquantity',
  foilCount: 'foilqty foilquantity foilcount',
  addedCount: 'addtoquantity',
  set: 'setcode editioncode expansioncode setid set edition setname editionname expansion exp printing',
  number: 'collectornumber cardnumber collector collectorsnumber collectorno number cn',
  scryfallId: 'scryfallid scryfalluuid',
  oracleId: 'oracleid scryfalloracleid',
  // Scryfall's own name for its id, but also many a table's for its rows.
  anyId: 'id uuid',
  multiverse: 'multiverseid multiverseids gathererid mvid',
  mtgo: 'mtgoid catid idnumber',
  arena: 'arenaid mtgarenaid mtgaid grpid',
  tcgplayer: 'tcgplayerproductid tcgplayerid tcgid',
  cardmarket: 'cardmarketid idproduct mcmid mkmid',
  section: 'board section zone category categories',
  sideboarded: 'sideboarded sideboard',
  maybe: 'maybeboard',
  commander: 'commander',
};

export type Column = keyof typeof HEADERS;
export type Columns = Partial<Record<Column, number>>;

export const ID_COLUMNS = ['multiverse', 'mtgo', 'arena', 'tcgplayer', 'cardmarket'] satisfies (Column &
  ExternalIdKind)[];

const COLUMNS_BY_HEADER = new Map(
  Object.entries(HEADERS).flatMap(([column, headers]) =>
    headers.split(/\s+/).map((header, rank) => [header, { column: column as Column, rank }] as const),
  ),
);

/** As in "Qty Ordered" or "Copies Owned", for a table that has no plainer header for its counts. */
const SOME_COUNT = /(?:^|[^a-z])(?:qty|quantity|copies|count)(?![a-z])/i;

/** "Card #" is a number, and no card. */
function headerKey(cell: string): string {
  return cell
    .normalize()
    .toLowerCase()
    .replace(/(?<=\p{L}) ?#/u, 'number')
    .replace(/\P{L}/gu, '');
}

export function columnsOf(headers: readonly string[]): Columns {
  const known = headers.flatMap((header, at) => {
    const meaning = COLUMNS_BY_HEADER.get(headerKey(header));
    return meaning ? { ...meaning, at } : [];
  });
  const columns: Columns = {};
  for (const { column, at } of known.sort((a, b) => a.rank - b.rank)) columns[column] ??= at;
  const loose = headers.findIndex((header) => SOME_COUNT.test(header) && !COLUMNS_BY_HEADER.has(headerKey(header)));
  if (loose >= 0 && tellsCards(columns) && !('count' in columns || 'plainCount' in columns)) columns.count = loose;
  return columns;
}

/** Those whose cells add up to a row's count. */
export function countColumns(columns: Columns): Column[] {
  return 'count' in columns ? ['count', 'addedCount'] : ['plainCount', 'foilCount', 'addedCount'];
}

export function hasIds(columns: Columns): boolean {
  return (['scryfallId', 'oracleId', ...ID_COLUMNS] as const).some((column) => column in columns);
}

export function tellsCards(columns: Columns): boolean {
  const has = (...wanted: Column[]): boolean => wanted.every((column) => column in columns);
  return (
    has('name') ||
    has('title', 'count') ||
    has('title', 'set') ||
    hasIds(columns) ||
    has('set', 'number') ||
    has('anyId', 'count')
  );
}
