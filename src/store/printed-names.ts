import { upsertRows } from './bulk-rows.js';
import { byKeys, type Queries } from './queries.js';

export interface NameRow {
  readonly cardId: string;
  readonly locale: string;
  readonly text: string;
  readonly nickname: boolean;
  printed: boolean;
  /** From a publisher's printing that bore it, to the edition that last said so. */
  places: Record<string, string>;
  standing: number;
  stray: boolean;
}

/** The community's too. */
export async function readNameRows(tx: Queries, cardIds: readonly string[], locale?: string): Promise<NameRow[]> {
  return (await byKeys(cardIds, (cardId) => tx.cardName.findMany({ where: { cardId, locale } }))) as NameRow[];
}

/** Each card and locale that has several printed names, once or more. */
export function readContestedNames(tx: Queries): Promise<{ cardId: string; locale: string }[]> {
  return tx.cardName.findMany({ where: { standing: { gt: 0 } }, select: { cardId: true, locale: true } });
}

export function readBearersOf(
  tx: Queries,
  texts: readonly string[],
): Promise<Pick<NameRow, 'cardId' | 'locale' | 'text'>[]> {
  const select = { cardId: true, locale: true, text: true } as const;
  return byKeys(texts, (text) => tx.cardName.findMany({ where: { text, printed: true }, select }));
}

export function saveNameRows(tx: Queries, names: readonly NameRow[]): Promise<number> {
  return upsertRows(tx, 'card_name', ['cardId', 'locale', 'text'], names, {
    cardId: 'text',
    locale: 'text',
    text: 'text',
    printed: 'boolean',
    places: 'jsonb',
    standing: 'int',
    stray: 'boolean',
  });
}
