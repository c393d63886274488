// What the catalog's rulings are built from: for all cards, or for those that a write touched.
import { byKeys, type Queries } from './queries.js';
import { readPassages, readRulings, type StoredPassage } from './rulings.js';
import { readParagraphs, type StoredParagraph } from './sheets.js';
import { paragraphPages, passagePages, type RulingRow, rulingPages } from './snapshot.js';

export interface RulingRows {
  readonly passages: StoredPassage[];
  readonly rulings: RulingRow[];
  readonly paragraphs: StoredParagraph[];
}

async function collect<Row>(pages: AsyncGenerator<Row[]>): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const page of pages) rows.push(...page);
  return rows;
}

export async function readAllRulingRows(tx: Queries): Promise<RulingRows> {
  return {
    passages: await collect(passagePages(tx)),
    rulings: await collect(rulingPages(tx)),
    paragraphs: await collect(paragraphPages(tx)),
  };
}

/** With the passages of those rows, and the `further` ones. */
export async function readRulingRowsOf(tx: Queries, cardIds: string[], further: string[]): Promise<RulingRows> {
  const rulings = (await readRulings(tx, cardIds)).map((ruling) => ({ ...ruling, wording: ruling.text }));
  const paragraphs = await readParagraphs(tx, cardIds);
  const carried = [...rulings, ...paragraphs].map(({ passageId }) => passageId);
  return { passages: await readPassages(tx, [...carried, ...further]), rulings, paragraphs };
}

/** `ids` are of rulings and of paragraphs. */
export async function readCardIdsOf(tx: Queries, ids: readonly string[]): Promise<string[]> {
  const select = { cardId: true } as const;
  const rulings = await byKeys(ids, (id) => tx.ruling.findMany({ where: { id }, select }));
  const paragraphs = await byKeys(ids, (id) => tx.sheetParagraph.findMany({ where: { id }, select }));
  return [...rulings, ...paragraphs].map(({ cardId }) => cardId);
}
