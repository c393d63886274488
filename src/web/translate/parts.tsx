// Small pieces that several of the workspace's pages show.

import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { QueueStatus } from '../generated/graphql.js';
import { useMessages } from '../ui/language.js';

export const STATUS_TONES: Record<QueueStatus, string> = {
  UNTRANSLATED: '',
  NEEDS_REVIEW: 'info',
  REJECTED: 'bad',
  OUTDATED: 'warn',
  FLAGGED: 'warn',
  UNLINKED: 'warn',
  APPROVED: 'good',
  OWN_WORDING: '',
};

export function StatusBadge({ status }: { status: QueueStatus }): ReactNode {
  return <span className={`badge ${STATUS_TONES[status]}`}>{useMessages('team').statuses[status]}</span>;
}

export interface Finding {
  code: string;
  message: string;
  blocking: boolean;
}

export function Findings({ findings }: { findings: readonly Finding[] }): ReactNode {
  const t = useMessages('team');
  if (findings.length === 0) return null;
  return (
    <ul className="findings">
      {findings.map(({ code, message, blocking }, index) => (
        <li key={index} className={blocking ? 'bad' : 'warn'}>
          {blocking ? <CircleAlert /> : <TriangleAlert />}
          <span>
            <strong>{t.findings[code] ?? code}.</strong> <span lang="en">{message}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}
