// Wide reads for the queue, coverage and exchange.
import type { TranslationKey } from './change-log.js';
import { byKeys, type Queries } from './queries.js';
import type { StoredPassage } from './rulings.js';
import type { SheetKey } from './sheets.js';
import type { TranslationVersion } from './translations.js';

/** A translation's newest version that is not retired. */
export interface Head
  extends TranslationKey,
    Pick<
      TranslationVersion,
      'version' | 'state' | 'outdatedFrom' | 'author' | 'origin' | 'hasWarnings' | 'checkedWith'
    > {
  /** In milliseconds. */
  readonly savedAt: number;
  /** What readers get, where that is an older version. */
  published?: this;
}

export type HeadText = Head & { readonly text: string };

export const withPublished = <H extends Head>(head: H): H[] => (head.published ? [head, head.published] : [head]);

/** Null where there are no rows. */
type HeadColumns = { [Field in Exclude<keyof HeadText, 'locale' | 'published'>]: HeadText[Field][] | null };

/** A whole language is 30,000 rows, and one JSON text of lists costs far less, at both ends, than a value at a time. */
async function selectHeads(
  tx: Queries,
  locale: string,
  passageIds: readonly string[] | null,
  textColumn: 'text' | "''",
): Promise<HeadText[]> {
  if (passageIds?.length === 0) return [];
  const [{ json }] = await tx.$queryRawUnsafe<[{ json: string }]>(
    `SELECT to_json(lists)::text AS json FROM (
       SELECT array_agg(passage_id) AS "passageId", array_agg(card_id) AS "cardId", array_agg(version) AS version,
         array_agg(state) AS state, array_agg(outdated_from) AS "outdatedFrom", array_agg(author) AS author,
         array_agg(origin) AS origin, array_agg(has_warnings) AS "hasWarnings", array_agg(checked_with) AS "checkedWith",
         array_agg((date_part('epoch', created_at) * 1000)::bigint) AS "savedAt", array_agg(${textColumn}::text) AS text
       FROM (
         SELECT DISTINCT ON (passage_id COLLATE "C", card_id COLLATE "C", state = 'APPROVED') *
         FROM translation WHERE locale = $1 AND NOT retired ${passageIds ? 'AND passage_id = ANY($2::text[])' : ''}
         ORDER BY passage_id COLLATE "C", card_id COLLATE "C", state = 'APPROVED', version DESC) r) lists`,
    locale,
    ...(passageIds ? [passageIds] : []),
  );
  const columns: HeadColumns = JSON.parse(json);
  const heads: HeadText[] = [];
  for (const [at, passageId] of (columns.passageId ?? []).entries()) {
    const head = {
      passageId,
      locale,
      cardId: columns.cardId?.[at],
      version: columns.version?.[at],
      state: columns.state?.[at],
      outdatedFrom: columns.outdatedFrom?.[at],
      author: columns.author?.[at],
      origin: columns.origin?.[at],
      hasWarnings: columns.hasWarnings?.[at],
      checkedWith: columns.checkedWith?.[at],
      savedAt: columns.savedAt?.[at],
      text: columns.text?.[at],
    } as HeadText;
    const { cardId, version } = head;
    // A translation's newest approved version follows its newest other one.
    const other = heads.at(-1);
    if (other?.passageId !== passageId || other.cardId !== cardId) heads.push(head);
    else if (other.version > version) other.published = head;
    else heads[heads.length - 1] = head;
  }
  return heads;
}

export function readHeads(tx: Queries, locale: string, passageIds?: readonly string[]): Promise<Head[]> {
  return selectHeads(tx, locale, passageIds ?? null, "''");
}

export function readHeadTexts(tx: Queries, locale: string, passageIds: readonly string[] | null): Promise<HeadText[]> {
  return selectHeads(tx, locale, passageIds, 'text');
}

export async function readWorkedLocales(tx: Queries, { withDrafts }: { withDrafts: boolean }): Promise<string[]> {
  const sheets = await tx.sheet.groupBy({ by: 'locale' });
  const translations = withDrafts ? await tx.translation.groupBy({ by: 'locale' }) : [];
  return [...new Set([...sheets, ...translations].map(({ locale }) => locale))];
}

export async function readLocalesWithOrigin(tx: Queries, origin: string): Promise<string[]> {
  return (await tx.translation.groupBy({ by: 'locale', where: { origin } })).map(({ locale }) => locale);
}

export interface SheetTitle extends SheetKey {
  readonly title: string;
}

export function readSheetTitles(tx: Queries, locale: string, cardId?: string): Promise<SheetTitle[]> {
  return tx.sheet.findMany({ where: { locale, cardId }, orderBy: { title: 'asc' } });
}

export interface SetCards {
  readonly code: string;
  readonly name: string | null;
  readonly cardIds: string[];
}

/** All the sets, or one. */
export async function readSetCards(tx: Queries, code: string | null): Promise<SetCards[]> {
  if (code !== null && !/^\w{1,20}$/.test(code)) return [];
  return tx.$queryRaw`
    SELECT set_code AS code, array_agg(DISTINCT card_id) AS "cardIds", max(summary->>'setName') AS name
    FROM printing WHERE ${code}::text IS NULL OR set_code = lower(${code}::text) GROUP BY set_code ORDER BY code`;
}

export interface PassageUse extends StoredPassage {
  /** The cards that carry it now. */
  readonly cardIds: string[];
  /** The cards on which it has become another text. */
  readonly rewordedOn: string[];
}

/** For an import, which judges by its own transaction's data and not by the catalog. */
export async function readPassageUses(tx: Queries, ids: readonly string[]): Promise<PassageUse[]> {
  const carrier = { id: true, cardId: true, replacedBy: true } as const;
  const include = {
    rulings: { select: { ...carrier, withdrawn: true } },
    paragraphs: { select: { ...carrier, link: true } },
  };
  const passages = await byKeys(ids, (id) => tx.passage.findMany({ where: { id }, include }));
  return passages.flatMap(({ rulings, paragraphs, ...passage }) => {
    const carriers = [...rulings];
    for (const { id, cardId, link, replacedBy: edited } of paragraphs) {
      const replacedBy = edited ?? link?.rulingId ?? null;
      if (!rulings.some((ruling) => ruling.id === id))
        carriers.push({ id, cardId, replacedBy, withdrawn: replacedBy !== null });
    }
    if (carriers.length === 0) return [];
    return {
      ...passage,
      cardIds: carriers.filter(({ withdrawn }) => !withdrawn).map(({ cardId }) => cardId),
      rewordedOn: carriers.filter(({ replacedBy }) => replacedBy !== null).map(({ cardId }) => cardId),
    };
  });
}
