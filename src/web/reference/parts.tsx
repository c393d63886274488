// What the GraphQL explorer and the REST reference share.

import type { ReactNode } from 'react';
import { useMessages } from '../ui/language.js';
import { SubNav } from '../ui/sub-nav.js';

export function ApiToolbar({ children }: { children?: ReactNode }): ReactNode {
  const t = useMessages('reference');
  const pages = [
    ['/api', t.explorer],
    ['/api/rest', t.reference],
  ] as const;
  return (
    <div className="toolbar">
      <SubNav label={t.api} pages={pages} />
      {children}
    </div>
  );
}

/** A description from the schema, with its `code` marked. */
export function Description({ text }: { text: string | null | undefined }): ReactNode {
  if (!text) return null;
  return (
    <span className="description" lang="en">
      {text.split(/`([^`]+)`/).map((piece, index) => (index % 2 === 1 ? <code key={index}>{piece}</code> : piece))}
    </span>
  );
}

export function Timing({ status, milliseconds }: { status: number; milliseconds: number }): ReactNode {
  const t = useMessages('reference');
  return <span className={status < 400 ? 'badge good' : 'badge bad'}>{t.timing(status, milliseconds)}</span>;
}
