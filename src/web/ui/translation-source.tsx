import type { ReactNode } from 'react';
import { useFormats, useMessages } from './language.js';

interface Props {
  ruling: { locale: string; translationSource?: { kind: string; title?: string | null; date?: string | null } | null };
}

/** Says where a translation is from, unless it is the team's own. */
export function TranslationSource({ ruling: { locale, translationSource } }: Props): ReactNode {
  const t = useMessages('common');
  const formats = useFormats();
  if (!translationSource || translationSource.kind === 'TEAM') return null;
  const { kind, title, date } = translationSource;
  return (
    <span>
      {kind === 'MACHINE' ? t.fromMachine : t.fromNotes}
      {title && ': '}
      <span lang={kind === 'MACHINE' ? undefined : locale}>{title}</span>
      {date && `, ${formats.date(date)}`}
    </span>
  );
}
