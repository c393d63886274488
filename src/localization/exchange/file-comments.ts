import { groupBy } from '../../runtime/collections.js';
import { appendComment, readComments } from '../../store/comments.js';
import type { Queries } from '../../store/database.js';

export interface FileComment {
  readonly passageId: string;
  readonly text: string;
}

/** Returns how many were new: a file may come again and again with the same notes. */
export async function storeFileComments(
  tx: Queries,
  comments: readonly FileComment[],
  { locale, author }: { locale: string; author: string },
): Promise<number> {
  const stored = await readComments(
    tx,
    comments.map(({ passageId }) => passageId),
  );
  const keyOf = ({ passageId, text }: FileComment): string => passageId + text;
  const fresh = groupBy(comments, keyOf);
  for (const comment of stored) if (comment.locale === locale) fresh.delete(keyOf(comment));
  for (const [comment] of fresh.values()) if (comment) await appendComment(tx, { ...comment, locale, author });
  return fresh.size;
}
