import type { ReactNode } from 'react';
import { useMessages } from '../ui/language.js';

export function Footer(): ReactNode {
  const t = useMessages('shell');
  return (
    <footer className="site-footer">
      {t.translationNotice && <p>{t.translationNotice}</p>}
      <p>
        {t.fanContent} {t.credits}
      </p>
    </footer>
  );
}
