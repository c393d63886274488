import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';

interface Props {
  label: string;
  pages: readonly (readonly [path: string, text: string])[];
  /** A query that the pages share, with its question mark. */
  search?: string;
}

export function SubNav({ label, pages, search = '' }: Props): ReactNode {
  const [current] = useLocation();
  return (
    <nav className="sub-nav" aria-label={label}>
      {pages.map(([path, text]) => (
        <Link key={path} href={path + search} aria-current={path === current ? 'page' : undefined}>
          {text}
        </Link>
      ))}
    </nav>
  );
}
