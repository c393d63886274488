import { diffArrays } from 'diff';
import type { ReactNode } from 'react';
import type { DifferenceKind } from '../generated/graphql.js';

export interface DifferencePart {
  kind: DifferenceKind;
  text: string;
}

const TAGS = { SAME: 'span', ADDED: 'ins', REMOVED: 'del' } as const;

export function Difference({ parts, lang }: { parts: readonly DifferencePart[]; lang: string }): ReactNode {
  return (
    <p className="difference" lang={lang} dir="auto">
      {parts.map(({ kind, text }, index) => {
        const Tag = TAGS[kind];
        return <Tag key={index}>{text}</Tag>;
      })}
    </p>
  );
}

// A character of a script without spaces, a word, or a mark, each with the space before it.
const WORD = /\s*(?:[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}\p{N}]+|\S)|\s+/gu;

const wordsOf = (text: string): string[] => text.match(WORD) ?? [];

/** For texts that the server has not seen side by side. */
export function differenceOf(before: string, after: string): DifferencePart[] {
  return diffArrays(wordsOf(before), wordsOf(after)).map(({ added, removed, value }) => ({
    kind: added ? 'ADDED' : removed ? 'REMOVED' : 'SAME',
    text: value.join(''),
  }));
}
