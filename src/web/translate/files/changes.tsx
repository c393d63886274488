import { type ReactNode, useState } from 'react';
import { useMessages } from '../../ui/language.js';
import { Difference, differenceOf } from '../difference.js';
import { useTeam } from '../team.js';

export interface Change {
  line: number;
  english: string;
  before: string | null;
  after: string;
}

const SHOWN_AT_FIRST = 10;

export function ChangeList({ changes }: { changes: readonly Change[] }): ReactNode {
  const t = useMessages('files');
  const common = useMessages('common');
  const { locale } = useTeam();
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  return (
    <>
      <ol className="entries">
        {changes.slice(0, shown).map(({ line, english, before, after }, index) => (
          <li key={index}>
            <span className="clamped muted small">
              {t.line(line)}: <span lang="en">{english}</span>
            </span>
            <Difference parts={differenceOf(before ?? '', after)} lang={locale} />
          </li>
        ))}
      </ol>
      {changes.length > shown && (
        <button type="button" className="quiet" onClick={() => setShown(shown * 5)}>
          {common.showMore}
        </button>
      )}
    </>
  );
}
