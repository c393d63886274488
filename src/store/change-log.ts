import { randomUUID } from 'node:crypto';
import { jsonChunks } from './json-chunks.js';
import type { Queries } from './queries.js';

export const CHANGE_CHANNEL = 'unmorph_change';

export interface TranslationKey {
  readonly passageId: string;
  readonly locale: string;
  /** Empty for the wording that all cards share. */
  readonly cardId: string;
}

/**
 * - `cards`, `printings`, `glossary`, `rules`: some of them changed; the key is empty. Printed names count as cards.
 * - `names`: a card's community names or its sheets' titles; the key is its id.
 * - `card`: this card is new, which brings out the rulings that waited for it; the key is its id.
 * - `ruling`: the key is its id.
 * - `paragraph`: a sheet's paragraph or its link; the key is its id.
 * - `translation`: what readers get may have changed; the key is from `translationKeyText`.
 */
export type ChangeKind =
  'cards' | 'card' | 'names' | 'printings' | 'glossary' | 'rules' | 'ruling' | 'paragraph' | 'translation';

export function translationKeyText({ passageId, locale, cardId }: TranslationKey): string {
  return `${passageId}/${locale}/${cardId}`;
}

export function parseTranslationKey(text: string): TranslationKey {
  const [passageId = '', locale = '', cardId = ''] = text.split('/');
  return { passageId, locale, cardId };
}

/** What one transaction touched. */
export class Changes {
  private readonly keysByKind = new Map<ChangeKind, Set<string>>();
  private startsNewLog = false;

  note(kind: ChangeKind, key = ''): void {
    this.keysByKind.set(kind, (this.keysByKind.get(kind) ?? new Set()).add(key));
  }

  noteTranslation(key: TranslationKey): void {
    this.note('translation', translationKeyText(key));
  }

  /** Everything may have changed: whoever followed the old log has to start over. */
  startNewLog(): void {
    this.startsNewLog = true;
  }

  get isEmpty(): boolean {
    return this.keysByKind.size === 0 && !this.startsNewLog;
  }

  /** The transaction's last step: the counter row stays locked until commit, so numbers commit in order. */
  async append(tx: Queries): Promise<void> {
    if (this.isEmpty) return;
    const data = this.startsNewLog ? { logId: randomUUID() } : { lastChange: { increment: 1 } };
    const { lastChange } = await tx.installation.update({ where: { id: 1 }, data });
    for (const [kind, keys] of this.keysByKind)
      for (const json of jsonChunks(keys))
        await tx.$executeRaw`
          INSERT INTO change (number, kind, key)
          SELECT ${lastChange}::int, ${kind}::text, json_array_elements_text(${json}::json)`;
    await tx.$executeRaw`SELECT pg_notify(${CHANGE_CHANNEL}, '')`;
  }
}

export interface LogPosition {
  readonly logId: string;
  readonly lastChange: number;
}

/** False after a restore, also one that PostgreSQL's own tools made, which only turns the numbers back. */
export function continues(now: LogPosition, earlier: LogPosition): boolean {
  return now.logId === earlier.logId && now.lastChange >= earlier.lastChange;
}

export function readLogPosition(tx: Queries): Promise<LogPosition> {
  return tx.installation.findUniqueOrThrow({ where: { id: 1 }, select: { logId: true, lastChange: true } });
}

export async function kindsChangedSince(tx: Queries, number: number): Promise<Set<ChangeKind>> {
  const rows = await tx.change.groupBy({ by: 'kind', where: { number: { gt: number } } });
  return new Set(rows.map(({ kind }) => kind as ChangeKind));
}

export async function keysChangedSince(
  tx: Queries,
  number: number,
  kind: ChangeKind,
  until?: number,
): Promise<string[]> {
  const rows = await tx.change.groupBy({ by: 'key', where: { number: { gt: number, lte: until }, kind } });
  return rows.map(({ key }) => key);
}
