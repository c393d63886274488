import type { ReactNode } from 'react';
import type { Pages } from '../../api/pages.js';
import { useFormats, useMessages } from '../../ui/language.js';
import { Failure, Loading } from '../../ui/states.js';

interface Props {
  title: string;
  count?: number;
  children: ReactNode;
}

export function Section({ title, count, children }: Props): ReactNode {
  const formats = useFormats();
  return (
    <section className="stack" aria-label={title}>
      <h2>
        {title} {count ? <span className="count">{formats.number(count)}</span> : null}
      </h2>
      {children}
    </section>
  );
}

/** In the place of a section that has not come. A failure must not read as "nothing found". */
export function Awaited({ title, error, retry }: { title: string; error: Error | null; retry: () => void }): ReactNode {
  return <Section title={title}>{error ? <Failure error={error} retry={retry} /> : <Loading />}</Section>;
}

interface PagedProps<Node> {
  title: string;
  pages: Pages<Node>;
  /** Said where nothing is found. Without it, the section is then left out. */
  none?: string;
  children: (nodes: Node[]) => ReactNode;
}

export function PagedSection<Node>({ title, pages, none, children }: PagedProps<Node>): ReactNode {
  const t = useMessages('common');
  const { nodes, totalCount, error, hasMore, isFetching, fetchMore } = pages;
  if (!nodes) return <Awaited title={title} error={error} retry={fetchMore} />;
  if (nodes.length === 0 && !none) return null;
  return (
    <Section title={title} count={totalCount}>
      {nodes.length > 0 ? children(nodes) : <p className="muted">{none}</p>}
      {error && <Failure error={error} />}
      {hasMore && (
        <button type="button" aria-busy={isFetching} onClick={fetchMore}>
          {t.showMore}
        </button>
      )}
    </Section>
  );
}
