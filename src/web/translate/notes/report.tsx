import type { ReactNode } from 'react';
import { useMessages } from '../../ui/language.js';
import { Notice } from '../../ui/states.js';
import { useTeam } from '../team.js';

export interface NotesOutcome {
  id: string;
  title: string;
  setCode: string | null;
  outcome: 'published' | 'waiting' | 'unchanged';
  linked: number;
  held: number;
  unmatched: number;
}

/** The part of an upload's report that is about release notes. */
export function NotesReport({ outcomes }: { outcomes: readonly NotesOutcome[] }): ReactNode {
  const t = useMessages('notes');
  const { locale } = useTeam();
  return outcomes.map(({ id, title, setCode, outcome, linked, held, unmatched }) => (
    <div key={id} className="stack tight">
      <strong lang={locale}>{title}</strong>
      <span className="meta">
        {setCode && <span>{setCode.toUpperCase()}</span>}
        <span>{t.figures(linked, held, unmatched)}</span>
      </span>
      {outcome === 'waiting' && <Notice tone="info">{t.waits}</Notice>}
    </div>
  ));
}
