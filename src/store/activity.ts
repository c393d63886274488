// Who did what. It is read from the rows that the work itself left.
import type { Comment, Document, Prisma, Review, SheetUpload } from '../generated/prisma/client.js';
import { byKeys, type Queries } from './queries.js';
import type { TranslationVersion } from './translations.js';

/** A replacement is one deed, however many versions it made; and nobody saves what is derived or carried over. */
const SAVED: Prisma.TranslationWhereInput = {
  replacementId: null,
  origin: { notIn: ['rewording', 'notes', 'mirror'] },
};
const NEWEST = { createdAt: 'desc' } as const;

export interface Recent {
  readonly versions: TranslationVersion[];
  readonly reviews: Review[];
  readonly comments: Comment[];
}

export async function readRecent(
  tx: Queries,
  locale: string,
  person: string | undefined,
  take: number,
): Promise<Recent> {
  const page = { orderBy: NEWEST, take };
  return {
    versions: await tx.translation.findMany({ where: { ...SAVED, locale, author: person }, ...page }),
    reviews: await tx.review.findMany({ where: { locale, reviewer: person }, ...page }),
    comments: await tx.comment.findMany({ where: { locale, author: person }, ...page }),
  };
}

export interface Contributor {
  readonly name: string;
  saved: number;
  approved: number;
  rejected: number;
  reviews: number;
  comments: number;
  lastActive: Date;
}

export async function readContributors(tx: Queries, locale: string, since: Date | undefined): Promise<Contributor[]> {
  const people = new Map<string, Contributor>();
  const person = (name: string, at: Date | null): Contributor => {
    const known = people.get(name) ?? {
      name,
      saved: 0,
      approved: 0,
      rejected: 0,
      reviews: 0,
      comments: 0,
      lastActive: new Date(0),
    };
    if (at && at > known.lastActive) known.lastActive = at;
    people.set(name, known);
    return known;
  };
  const where = { locale, createdAt: { gte: since } };
  const figures = { _count: true, _max: { createdAt: true } } as const;
  for (const row of await tx.translation.groupBy({
    by: ['author', 'state'],
    where: { ...SAVED, ...where },
    ...figures,
  })) {
    const author = person(row.author, row._max.createdAt);
    author.saved += row._count;
    if (row.state === 'APPROVED') author.approved += row._count;
    if (row.state === 'REJECTED') author.rejected += row._count;
  }
  const judged = { ...where, decision: { not: 'UNPUBLISHED' } } as const;
  for (const row of await tx.review.groupBy({ by: 'reviewer', where: judged, ...figures }))
    person(row.reviewer, row._max.createdAt).reviews = row._count;
  for (const row of await tx.comment.groupBy({ by: 'author', where, ...figures }))
    person(row.author, row._max.createdAt).comments = row._count;
  return [...people.values()];
}

/** How far back an inbox looks: so many of the team's remarks, and so many of its comments. */
const INBOX_DEPTH = 5000;

export interface Feedback extends Recent {
  readonly sheets: Omit<SheetUpload, 'text'>[];
  readonly documents: Omit<Document, 'blocks'>[];
}

/** What others have said lately, with this person's versions of the same passages and all of their comments there. */
export async function readFeedback(tx: Queries, locale: string, person: string): Promise<Feedback> {
  const page = { orderBy: NEWEST, take: INBOX_DEPTH };
  const others = { not: person };
  const isRemark = [{ decision: 'REJECTED' as const }, { note: { not: null } }];
  const reviews = await tx.review.findMany({ where: { locale, reviewer: others, OR: isRemark }, ...page });
  const comments = await tx.comment.findMany({ where: { locale }, ...page });
  const passageIds = [...reviews, ...comments].map(({ passageId }) => passageId);
  const own = { locale, author: person };
  return {
    reviews,
    comments,
    versions: await byKeys(passageIds, (passageId) => tx.translation.findMany({ where: { ...own, passageId } })),
    sheets: await tx.sheetUpload.findMany({ where: { ...own, reviewer: others }, omit: { text: true }, ...page }),
    documents: await tx.document.findMany({ where: { ...own, reviewer: others }, omit: { blocks: true }, ...page }),
  };
}
