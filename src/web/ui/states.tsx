// What stands where content would: while it loads, when it fails, and when there is none.

import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { ApiError } from '../api/request.js';
import { useMessages } from './language.js';

export type Tone = 'info' | 'good' | 'warn' | 'bad';

const ICONS = { info: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

export function Notice({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className={`notice ${tone}`} role={tone === 'bad' ? 'alert' : undefined}>
      <Icon />
      <div>{children}</div>
    </div>
  );
}

export function Loading(): ReactNode {
  return (
    <p className="loading" role="status">
      {useMessages('common').loading}
    </p>
  );
}

interface FailureProps {
  error: Error;
  retry?: () => void;
  children?: ReactNode;
}

export function Failure({ error, retry, children }: FailureProps): ReactNode {
  const t = useMessages('common');
  const code = error instanceof ApiError ? error.code : undefined;
  return (
    <Notice tone="bad">
      <p>
        {code === 'UNREACHABLE' ? t.unreachable : error.message} {children}
      </p>
      {retry && code !== 'BAD_USER_INPUT' && (
        <button type="button" onClick={() => retry()}>
          {t.tryAgain}
        </button>
      )}
    </Notice>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** A failed refresh leaves what was loaded in place, with whatever was typed into it. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failure error={query.error} retry={query.refetch} /> : <Loading />;
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, children }: EmptyProps): ReactNode {
  return (
    <div className="empty">
      <Icon />
      <strong>{title}</strong>
      {children}
    </div>
  );
}
