import type { Comment } from '../generated/prisma/client.js';
import type { Queries } from './database.js';

export type StoredComment = Comment;

/** Needs the edit lock, which keeps the numbers apart. */
export async function appendComment(tx: Queries, comment: Omit<Comment, 'number' | 'createdAt'>): Promise<Comment> {
  const { passageId, locale } = comment;
  const number = 1 + (await tx.comment.count({ where: { passageId, locale } }));
  return tx.comment.create({ data: { ...comment, number } });
}

/** Oldest first, in every locale. */
export function readComments(tx: Queries, passageIds: readonly string[]): Promise<StoredComment[]> {
  return tx.comment.findMany({ where: { passageId: { in: [...passageIds] } }, orderBy: { number: 'asc' } });
}
