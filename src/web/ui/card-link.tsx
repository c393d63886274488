import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { withParameters } from './hooks.js';

/** `id` tells apart the few cards and tokens that share a name. */
export function cardPath(name: string, lang?: string, id?: string): string {
  return withParameters(`/card/${encodeURIComponent(name)}`, { lang, id });
}

interface Props {
  card: { name: string; localName?: string };
  lang?: string;
}

export function CardLink({ card, lang }: Props): ReactNode {
  return <Link href={cardPath(card.name, lang)}>{card.localName ?? card.name}</Link>;
}
