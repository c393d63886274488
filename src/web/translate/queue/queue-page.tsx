import { ArrowLeft, CircleCheck } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useParameters, useTitle } from '../../ui/hooks.js';
import { useMessages } from '../../ui/language.js';
import { ShortcutButton } from '../../ui/shortcuts.js';
import { Empty, Failure, Loading } from '../../ui/states.js';
import { Toast } from '../../ui/toast.js';
import { carryTypedAhead, type Place } from '../editor/drafts.js';
import { Editor } from '../editor/editor.js';
import type { Written } from '../editor/use-editing.js';
import { usePassagePrefetch } from '../editor/use-passage.js';
import { QueuedParagraph } from '../sheets/queued-paragraph.js';
import { useTeam } from '../team.js';
import { Filters } from './filters.js';
import { ItemList } from './item-list.js';
import { type Item, useQueue } from './use-queue.js';

const placeOf = ({ passage, card }: Item): Place => ({ passageId: passage.id, cardId: card?.id });

function statusesAfter({ translation }: Written, item: Item): Item['statuses'] {
  const kept = item.statuses.filter((status) => status === 'OWN_WORDING' || status === 'UNLINKED');
  if (!translation) return item.card ? kept : ['UNTRANSLATED'];
  return [translation.state, ...kept, ...(translation.warnings.length > 0 ? (['FLAGGED'] as const) : [])];
}

export function QueuePage(): ReactNode {
  const t = useMessages('queue');
  const team = useMessages('team');
  const [parameters, change] = useParameters();
  const queue = useQueue();
  const signedIn = useTeam();
  const cameFromList = useRef(false);
  const [news, setNews] = useState<{ text: string }>();
  const [correctedId, setCorrectedId] = useState<string>();
  const { items = [] } = queue;
  const passageId = parameters.get('passage');
  const asked = passageId ? { passageId, cardId: parameters.get('own') ?? undefined } : undefined;
  const index = asked
    ? items.findIndex(({ passage, card }) => passage.id === asked.passageId && card?.id === asked.cardId)
    : 0;
  const current = items[index];
  const place = asked ?? (current && placeOf(current));
  const [previous, next] = [items[index - 1], items[index + 1]];
  const isLinking = current?.id !== correctedId && !current?.statuses.includes('NEEDS_REVIEW');
  const prefetch = usePassagePrefetch();
  useTitle(team.queue);
  useEffect(() => void (next && prefetch(placeOf(next))), [next, prefetch]);

  const open = ({ passageId: passage, cardId: own }: Place): void => change({ passage, own });
  const announce = (text: string): void => setNews({ text });

  /** A phone shows the list or the passage, so there Back has to lead from one to the other. */
  function openFromList(item: Item): void {
    if (!asked) {
      history.pushState(null, '', location.href);
      cameFromList.current = true;
    }
    open(placeOf(item));
  }

  function backToList(): void {
    if (cameFromList.current) history.back();
    else change({ passage: null, own: null });
    cameFromList.current = false;
  }

  async function goOn(savedText?: string): Promise<boolean> {
    const following = next ?? (queue.hasMore ? (await queue.loadMore())[index + 1] : undefined);
    if (!following) return false;
    const { text = '', version: baseVersion = 0 } = following.translation ?? {};
    const there = { ...placeOf(following), text, baseVersion, english: following.passage.english };
    if (place && savedText !== undefined && !following.paragraph) carryTypedAhead(signedIn, place, savedText, there);
    open(placeOf(following));
    return true;
  }

  async function finish(text: string, isDone: boolean, savedText?: string): Promise<void> {
    const isLast = isDone && !(await goOn(savedText));
    announce(isLast && current ? `${text} ${t.lastItem}` : text);
  }

  function onWritten(written: Written): void {
    const { translation } = written;
    if (current) queue.update(current.id, { translation, statuses: statusesAfter(written, current) });
    const outcome = translation ? t.saved[translation.state] : t.unpublished;
    void finish(written.step === 'share' ? t.shared : outcome, written.goOn, translation?.text);
  }

  const steps = (
    <div className="row steps">
      <button type="button" className="quiet small back" onClick={backToList}>
        <ArrowLeft /> {t.back}
      </button>
      <ShortcutButton
        shortcut="Alt+ArrowUp"
        className="quiet small"
        disabled={!previous}
        onClick={() => previous && open(placeOf(previous))}
      >
        {t.previous}
      </ShortcutButton>
      <ShortcutButton
        shortcut="Alt+ArrowDown"
        className="quiet small"
        disabled={!next && !queue.hasMore}
        onClick={() => goOn()}
      >
        {t.next}
      </ShortcutButton>
    </div>
  );

  return (
    <div className={asked ? 'stack queue item-open' : 'stack queue'}>
      <h1 className="unseen">{team.queue}</h1>
      <Filters />
      {queue.error && <Failure error={queue.error} retry={queue.reload} />}
      {!queue.items && !queue.error && !place && <Loading />}
      {queue.items && !place && (
        <Empty icon={CircleCheck} title={t.nothing}>
          <p>{t.nothingHint}</p>
          <button
            type="button"
            onClick={() => change({ status: null, set: null, card: null, topic: null, text: null, author: null })}
          >
            {t.clearFilters}
          </button>
        </Empty>
      )}
      {place && (
        <div className="workbench">
          <ItemList queue={queue} current={current} onOpen={openFromList} announce={announce} />
          {current?.paragraph && isLinking ? (
            <QueuedParagraph
              key={current.id}
              paragraph={current.paragraph}
              steps={steps}
              onCorrect={() => setCorrectedId(current.id)}
              onLinked={() => {
                queue.update(current.id, { statuses: ['APPROVED'] });
                void finish(t.linked, true);
              }}
            />
          ) : (
            <Editor
              key={`${place.passageId} ${place.cardId}`}
              place={place}
              steps={steps}
              sheetText={current?.paragraph?.text}
              takesFocus={asked !== undefined}
              onMove={open}
              onWritten={onWritten}
            />
          )}
        </div>
      )}
      <Toast news={news} />
    </div>
  );
}
