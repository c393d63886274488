import { groupBy } from '../runtime/collections.js';
import { type Recent, readFeedback, readRecent } from '../store/activity.js';
import type { Queries } from '../store/database.js';
import { readReplacements } from '../store/replacements.js';

export interface Activity {
  readonly kind:
    | 'SAVED'
    | 'APPROVED'
    | 'REJECTED'
    | 'UNPUBLISHED'
    | 'COMMENTED'
    | 'REPLACED'
    | 'UPLOAD_APPROVED'
    | 'UPLOAD_REJECTED';
  readonly person: string;
  readonly at: Date;
  readonly text: string | null;
  readonly passageId?: string;
  readonly cardId?: string;
  readonly version?: number;
  readonly file?: string;
}

function entriesOf({ versions, reviews, comments }: Recent): Activity[] {
  return [
    ...reviews.map(
      (row): Activity => ({ ...row, kind: row.decision, person: row.reviewer, at: row.createdAt, text: row.note }),
    ),
    ...comments.map((row): Activity => ({ ...row, kind: 'COMMENTED', person: row.author, at: row.createdAt })),
    ...versions.map((row): Activity => ({ ...row, kind: 'SAVED', person: row.author, at: row.createdAt })),
  ];
}

const newest = (entries: Activity[], first: number): Activity[] =>
  entries.sort((a, b) => b.at.getTime() - a.at.getTime()).slice(0, first);

export async function recentActivity(
  tx: Queries,
  locale: string,
  person: string | undefined,
  first: number,
): Promise<Activity[]> {
  const replacements = (await readReplacements(tx, locale, first))
    .filter(({ author }) => person === undefined || author === person)
    .map(
      (row): Activity => ({
        kind: 'REPLACED',
        person: row.author,
        at: row.createdAt,
        text: `${row.find} → ${row.replace}`,
      }),
    );
  return newest([...entriesOf(await readRecent(tx, locale, person, first)), ...replacements], first);
}

/** Rejections of a person's texts and notes on them, comments where they have written, and the fate of their uploads. */
export async function inboxOf(tx: Queries, locale: string, person: string, first: number): Promise<Activity[]> {
  const { versions, reviews, comments, sheets, documents } = await readFeedback(tx, locale, person);
  const written = groupBy(versions, ({ passageId }) => passageId);
  const said = groupBy(
    comments.filter(({ author }) => author === person),
    ({ passageId }) => passageId,
  );
  const remarks = entriesOf({
    versions: [],
    reviews: reviews.filter(({ passageId, cardId, version }) =>
      written.get(passageId)?.some((own) => own.cardId === cardId && own.version === version && !own.replacementId),
    ),
    comments: comments.filter(
      ({ passageId, author, number }) =>
        author !== person && (written.has(passageId) || said.get(passageId)?.some((own) => own.number < number)),
    ),
  });
  const uploads = [
    ...sheets.map((row) => ({ ...row, isApproved: row.decision === 'APPROVED', at: row.updatedAt ?? row.createdAt })),
    ...documents
      .filter(({ state }) => state === 'PUBLISHED' || state === 'REJECTED')
      .map((row) => ({
        ...row,
        cardId: undefined,
        isApproved: row.state === 'PUBLISHED',
        at: row.reviewedAt ?? row.createdAt,
      })),
  ].map(({ isApproved, reviewer, at, note, file, cardId }): Activity => {
    return {
      kind: isApproved ? 'UPLOAD_APPROVED' : 'UPLOAD_REJECTED',
      person: reviewer ?? '',
      at,
      text: note,
      file,
      cardId,
    };
  });
  return newest([...remarks, ...uploads], first);
}
