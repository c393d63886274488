import { diffArrays } from 'diff';
import { foldPassage } from '../text/passage-text.js';

export interface DifferencePart {
  readonly kind: 'SAME' | 'REMOVED' | 'ADDED';
  readonly text: string;
}

/** Past this many changed words, the texts have nothing in common worth the search. */
const maxChanges = 600;
// A symbol, a character of a script without spaces, a word, or a mark, each with the space that follows it.
const token =
  /(?:\{[^{}\s]+\}|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}])+|\S|^)\s*/gu;

/**
 * Word by word. The parts that are not REMOVED make up `after` exactly. A change of quotes, dashes or spacing is no
 * difference.
 */
export function wordDifference(before: string, after: string): DifferencePart[] {
  const [old, next] = [before.match(token) ?? [], after.match(token) ?? []];
  const changes = diffArrays(old.map(foldPassage), next.map(foldPassage), { maxEditLength: maxChanges });
  if (!changes) {
    return [
      { kind: 'REMOVED', text: before },
      { kind: 'ADDED', text: after },
    ];
  }
  return changes
    .map(({ added, removed, count }): DifferencePart => {
      const [gone, kept] = [added ? [] : old.splice(0, count), removed ? [] : next.splice(0, count)];
      return { kind: added ? 'ADDED' : removed ? 'REMOVED' : 'SAME', text: (removed ? gone : kept).join('') };
    })
    .filter(({ text }) => text);
}
