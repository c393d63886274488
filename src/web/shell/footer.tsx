import type { ReactNode } from 'react';
import { useMessages } from './messages.js';

export function Footer(): ReactNode {
  const t = useMessages();
  return (
    <footer className="site-footer">
      <p>
        {t.fanContent} {t.credits}
      </p>
    </footer>
  );
}
