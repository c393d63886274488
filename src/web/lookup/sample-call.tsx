import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { rest } from '../api/request.js';
import { CopyButton } from '../ui/copy-button.js';
import { useMessages } from '../ui/language.js';

const PATH = '/rulings?card=abhorent+oculus&lang=ru&format=text&first=2';

/** A real request, and this server's answer to it. */
export function SampleCall(): ReactNode {
  const t = useMessages('lookup');
  const answer = useQuery({ queryKey: [PATH], queryFn: async () => (await rest(PATH)).text() });
  const command = `curl '${location.origin}${PATH}'`;
  return (
    <section className="sample-call">
      <div className="stack">
        <h2>{t.oneCall}</h2>
        <p className="muted">{t.oneCallText}</p>
        <p className="row">
          <Link href="/api" className="button primary">
            {t.openExplorer}
          </Link>
          <Link href="/api/rest" className="button">
            {t.openReference}
          </Link>
        </p>
      </div>
      <div className="terminal">
        <div className="command">
          <code>{command}</code>
          <CopyButton text={command} />
        </div>
        <samp lang="ru">{answer.data?.trim() ?? answer.error?.message}</samp>
      </div>
    </section>
  );
}
