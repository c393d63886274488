import { CheckCheck } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useMessages } from '../../ui/language.js';
import { ManaText } from '../../ui/mana.js';
import { Failure } from '../../ui/states.js';
import { StatusBadge } from '../parts.js';
import { useTeam, useTeamMutation } from '../team.js';
import { ReviewMany } from './operations.js';
import { type Item, type Queue, useQueueChoice } from './use-queue.js';

const MAX_REVIEWS = 500;

function ApproveListed({ queue, announce }: Pick<Props, 'queue' | 'announce'>): ReactNode {
  const t = useMessages('queue');
  const { locale } = useTeam();
  const review = useTeamMutation(ReviewMany);
  const inputs = (queue.items ?? [])
    .flatMap(({ statuses, passage, card, translation }) =>
      translation && statuses.includes('NEEDS_REVIEW')
        ? { passageId: passage.id, cardId: card?.id, locale, version: translation.version, approve: true }
        : [],
    )
    .slice(0, MAX_REVIEWS);
  if (inputs.length < 2) return null;

  function approve(): void {
    if (!confirm(t.confirmApproval(inputs.length))) return;
    review.mutate(
      { inputs },
      {
        onSuccess({ reviewTranslations: results }) {
          const approved = results.filter(({ __typename }) => __typename === 'Translation');
          announce(t.approvedMany(approved.length, results.length));
          queue.reload();
        },
      },
    );
  }

  return (
    <div className="stack list-head">
      <button type="button" className="good" disabled={review.isPending} onClick={approve}>
        <CheckCheck /> {t.approveListed(inputs.length)}
      </button>
      {review.error && <Failure error={review.error} />}
    </div>
  );
}

function Summary({ item: { passage, card, paragraph, translation, statuses } }: { item: Item }): ReactNode {
  const t = useMessages('team');
  const { locale } = useTeam();
  const editor = useMessages('editor');
  const text = translation?.text ?? paragraph?.text;
  return (
    <>
      {passage.english && (
        <span className="clamped" lang="en">
          <ManaText text={passage.english} />
        </span>
      )}
      {text && (
        <span className={passage.english ? 'clamped muted' : 'clamped'} lang={locale} dir="auto">
          <ManaText text={text} />
        </span>
      )}
      <span className="meta">
        {statuses.map((status) => status !== 'OWN_WORDING' && <StatusBadge key={status} status={status} />)}
        {translation?.source.kind === 'MACHINE' && <span className="badge warn">{editor.machineText}</span>}
        <span>{(card ?? paragraph?.card)?.name ?? passage.place ?? t.cards(passage.cardCount)}</span>
      </span>
    </>
  );
}

interface Props {
  queue: Queue;
  current: Item | undefined;
  onOpen: (item: Item) => void;
  announce: (news: string) => void;
}

export function ItemList({ queue, current, onOpen, announce }: Props): ReactNode {
  const team = useMessages('team');
  const common = useMessages('common');
  const { mayReview } = useTeam();
  const { status } = useQueueChoice();
  const list = useRef<HTMLElement>(null);
  const currentId = current?.id;

  // Scrolls the list alone, where scrollIntoView would move the page too.
  useEffect(() => {
    const box = list.current;
    const row = currentId && box?.querySelector<HTMLElement>('[aria-current="true"]');
    if (!box || !row) return;
    const lowest = row.offsetTop + row.offsetHeight * 2 - box.clientHeight;
    box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), row.offsetTop);
  }, [currentId]);

  return (
    <nav className="panel flush item-list" aria-label={team.queue} ref={list}>
      {mayReview && status === 'NEEDS_REVIEW' && <ApproveListed queue={queue} announce={announce} />}
      <ul>
        {queue.items?.map((item, index) => (
          <li key={item.id}>
            <button
              type="button"
              aria-current={item === current}
              // One stop for Tab: the editor's own keys move along the list.
              tabIndex={item === current || (!current && index === 0) ? 0 : -1}
              onClick={() => onOpen(item)}
            >
              <Summary item={item} />
            </button>
          </li>
        ))}
      </ul>
      {queue.hasMore && (
        <div className="stack list-head">
          <button type="button" onClick={queue.loadMore}>
            {common.showMore}
          </button>
        </div>
      )}
    </nav>
  );
}
