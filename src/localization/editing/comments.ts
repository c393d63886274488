import { appendComment, type StoredComment } from '../../store/comments.js';
import { storedLocale } from '../../text/locale.js';
import { checkedText } from '../plain-text.js';
import { type Edit, knownPassage } from './edit.js';

/** A comment on a passage that has just been reworded goes to the new one, where it will be read. */
export function addComment(
  { tx, catalog, author }: Edit,
  input: { passageId: string; locale: string; text: string },
): Promise<StoredComment> {
  const passageId = knownPassage(catalog, input.passageId).id;
  return appendComment(tx, {
    passageId,
    locale: storedLocale(input.locale),
    author,
    text: checkedText(input.text, 'text'),
  });
}
