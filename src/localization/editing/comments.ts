import { appendComment, type StoredComment } from '../../store/comments.js';
import { storedLocale } from '../../text/locale.js';
import { checkedText } from '../plain-text.js';
import { knownText } from '../texts/passages.js';
import type { Edit } from './edit.js';

/** A comment on a passage that has just been reworded goes to the new one, where it will be read. */
export async function addComment(
  { tx, catalog, author }: Edit,
  input: { passageId: string; locale: string; text: string },
): Promise<StoredComment> {
  const passageId = (await knownText(catalog, input.passageId)).id;
  return appendComment(tx, {
    passageId,
    locale: storedLocale(input.locale),
    author,
    text: checkedText(input.text, 'text'),
  });
}
