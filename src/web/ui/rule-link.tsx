import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { withParameters } from './hooks.js';

/** Without `edition`, the newest. Without a number, the table of contents. */
export function rulePath(number: string, lang?: string, edition?: string | null): string {
  return withParameters(number ? `/rule/${encodeURIComponent(number)}` : '/rule', { lang, edition });
}

interface Props {
  number: string;
  lang?: string;
  edition?: string | null;
  children?: ReactNode;
}

export function RuleLink({ number, lang, edition, children = number }: Props): ReactNode {
  return <Link href={rulePath(number, lang, edition)}>{children}</Link>;
}
