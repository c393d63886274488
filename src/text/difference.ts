import { diffArrays } from 'diff';
import { foldPassage } from './passage-text.js';
import { findWords } from './words.js';

export interface DifferencePart {
  readonly kind: 'SAME' | 'REMOVED' | 'ADDED';
  readonly text: string;
}

/** Past this many changed words, the texts have nothing in common worth the search. */
const maxChanges = 600;

/** Each word with the space that follows it. */
function piecesOf(text: string): string[] {
  const starts = [...new Set([0, ...findWords(text, 'edits').map(({ start }) => start)])];
  return starts.map((start, at) => text.slice(start, starts[at + 1]));
}

/**
 * Word by word. The parts that are not REMOVED make up `after` exactly. Words that `fold` alike are the same: by
 * default, a change of quotes, dashes or spacing is no difference.
 */
export function wordDifference(before: string, after: string, fold = foldPassage): DifferencePart[] {
  const [old, next] = [piecesOf(before), piecesOf(after)];
  const changes = diffArrays(old.map(fold), next.map(fold), { maxEditLength: maxChanges });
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
