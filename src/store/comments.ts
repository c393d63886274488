import type { Comment } from '../generated/prisma/client.js';
import { byKeys, type Queries } from './queries.js';

export type StoredComment = Comment;

/** Needs the edit lock, which keeps the numbers apart. */
export async function appendComment(tx: Queries, comment: Omit<Comment, 'number' | 'createdAt'>): Promise<Comment> {
  const { passageId, locale } = comment;
  const number = 1 + (await tx.comment.count({ where: { passageId, locale } }));
  return tx.comment.create({ data: { ...comment, number } });
}

/** Oldest first, in every locale. */
export function readComments(tx: Queries, passageIds: readonly string[]): Promise<StoredComment[]> {
  return byKeys(passageIds, (passageId) => tx.comment.findMany({ where: { passageId }, orderBy: { number: 'asc' } }));
}
