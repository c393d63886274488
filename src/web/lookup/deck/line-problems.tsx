import type { ReactNode } from 'react';
import { useMessages } from '../../ui/language.js';
import { Notice } from '../../ui/states.js';
import type { Deck } from './sections.js';

// More would push the rulings off the screen.
const OPEN_PROBLEMS = 3;
const OFFERED_NAMES = 3;

export interface Correction {
  line: number;
  wrong: string;
  right: string;
}

/** Lines may have been typed above it since, so the line nearest to its number is taken. */
export function corrected(list: string, { line, wrong, right }: Correction): string {
  const rows = list.split('\n');
  const [at] = [...rows.keys()]
    .filter((index) => rows[index]?.includes(wrong))
    .sort((a, b) => Math.abs(a + 1 - line) - Math.abs(b + 1 - line));
  return rows.map((row, index) => (index === at ? row.replace(wrong, () => right) : row)).join('\n');
}

interface Props extends Pick<Deck, 'problems'> {
  onCorrect: (correction: Correction) => void;
}

export function LineProblems({ problems, onCorrect }: Props): ReactNode {
  const t = useMessages('lookup');
  return (
    <Notice tone="warn">
      <details open={problems.length <= OPEN_PROBLEMS || undefined}>
        <summary>{t.problems(problems.length)}</summary>
        <ul className="stack tight">
          {problems.map(({ line, text, message, corrections }) => (
            <li key={`${line} ${text}`}>
              {t.line(line)}: <code>{text}</code> <span lang="en">{message}</span>
              {corrections.length > 0 && (
                <span className="row">
                  {t.didYouMean}
                  {corrections.slice(0, OFFERED_NAMES).map(({ card, text: right }) => (
                    <button key={card.id} type="button" onClick={() => onCorrect({ line, wrong: text, right })}>
                      {card.localName}
                    </button>
                  ))}
                </span>
              )}
            </li>
          ))}
        </ul>
      </details>
    </Notice>
  );
}
