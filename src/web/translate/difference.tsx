import type { ReactNode } from 'react';
import { type DifferencePart, wordDifference } from '../../text/difference.js';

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

/** For texts that the server has not seen side by side. A change of quotes or dashes shows too. */
export const differenceOf = (before: string, after: string): DifferencePart[] =>
  wordDifference(before, after, (word) => word.trim());
