import { Check, CircleCheck, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { UnsettledNotesQuery } from '../../generated/graphql.js';
import { useFormats, useMessages } from '../../ui/language.js';
import { ManaText } from '../../ui/mana.js';
import { ShortcutButton, useShortcuts } from '../../ui/shortcuts.js';
import { Empty, Failure, Loaded, Notice } from '../../ui/states.js';
import { useTeam, useTeamMutation, useTeamQuery } from '../team.js';
import { DecideNoteLinks, UnsettledNotes } from './operations.js';
import { ParagraphText } from './paragraph-text.js';

type Pair = UnsettledNotesQuery['unsettledNotes']['nodes'][number];

const keyOf = ({ paragraph, passage }: Pair): string => `${paragraph.id}/${passage.id}`;

interface RowProps {
  pair: Pair;
  isCurrent: boolean;
  mark: boolean | undefined;
  onMark: (linked: boolean | undefined) => void;
}

function Row({ pair: { paragraph, passage, state }, isCurrent, mark, onMark }: RowProps): ReactNode {
  const t = useMessages('notes');
  const formats = useFormats();
  const { locale, mayReview } = useTeam();
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isCurrent) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isCurrent]);
  const { title, date } = paragraph.document;
  const button = (linked: boolean, content: ReactNode): ReactNode => (
    <button
      type="button"
      className={mark === linked ? `small ${linked ? 'good' : 'bad'}` : 'small'}
      aria-pressed={mark === linked}
      onClick={() => onMark(mark === linked ? undefined : linked)}
    >
      {content}
    </button>
  );
  return (
    <li ref={row} className="note-pair" aria-current={isCurrent}>
      <div className="section-head">
        <span className="meta">
          <strong>{t.reach(passage.cardCount, passage.cards[0]?.name ?? '')}</strong>
          {state === 'STALE' && <span className="badge warn">{t.states.STALE}</span>}
          <span lang={locale}>{[title, paragraph.heading].filter(Boolean).join(' · ')}</span>
          {date && <time dateTime={date}>{formats.date(date)}</time>}
        </span>
        {mayReview && (
          <span className="row">
            {button(
              true,
              <>
                <Check /> {t.yes}
              </>,
            )}
            {button(
              false,
              <>
                <X /> {t.no}
              </>,
            )}
          </span>
        )}
      </div>
      <div className="side-by-side">
        <ParagraphText paragraph={paragraph} mayCorrect={mayReview} />
        <p lang="en">
          <ManaText text={passage.english ?? ''} />
        </p>
      </div>
    </li>
  );
}

/** Pairs are marked a page at a time and saved together. Those left unmarked are passed over. */
export function Settle({ setCode }: { setCode: string }): ReactNode {
  const t = useMessages('notes');
  const { locale, mayReview } = useTeam();
  const [skip, setSkip] = useState(0);
  const [at, setAt] = useState(0);
  const [marks, setMarks] = useState<Record<string, boolean | undefined>>({});
  const query = useTeamQuery(UnsettledNotes, { locale, setCode: setCode || null, skip });
  const save = useTeamMutation(DecideNoteLinks);
  const undo = useTeamMutation(DecideNoteLinks);
  const pairs = query.data?.unsettledNotes.nodes ?? [];
  const decisions = pairs.flatMap((pair) => {
    const linked = marks[keyOf(pair)];
    return linked === undefined ? [] : { paragraphId: pair.paragraph.id, passageId: pair.passage.id, linked };
  });
  const saved = save.isSuccess ? [save.variables.input.decisions].flat() : [];
  const isBusy = save.isPending || undo.isPending;

  const step = (by: number): void => setAt(Math.max(0, Math.min(pairs.length - 1, at + by)));
  function mark(index: number, linked: boolean | undefined): void {
    const pair = pairs[index];
    if (!pair) return;
    setMarks({ ...marks, [keyOf(pair)]: linked });
    setAt(Math.min(pairs.length - 1, linked === undefined ? index : index + 1));
  }
  function turnTo(first: number): void {
    setSkip(first);
    setAt(0);
    setMarks({});
  }
  function saveAndGoOn(): void {
    const next = skip + pairs.length - decisions.length;
    if (decisions.length === 0) turnTo(next);
    else save.mutate({ input: { locale, decisions } }, { onSuccess: () => turnTo(next) });
  }
  function undoLast(): void {
    const taken = saved.map((decision) => ({ ...decision, linked: null }));
    undo.mutate(
      { input: { locale, decisions: taken } },
      {
        onSuccess() {
          save.reset();
          turnTo(0);
        },
      },
    );
  }
  useShortcuts({ 'Alt+ArrowDown': () => step(1), 'Alt+ArrowUp': () => step(-1) });

  const error = save.error ?? undo.error;
  return (
    <section className="panel stack">
      {saved.length > 0 && (
        <Notice tone="good">
          <span role="status">{t.saved(saved.length)}</span>{' '}
          <button type="button" className="small" disabled={isBusy} onClick={undoLast}>
            {t.undo}
          </button>
        </Notice>
      )}
      <Loaded query={query}>
        {({ unsettledNotes: { totalCount } }) =>
          pairs.length === 0 ? (
            <Empty icon={CircleCheck} title={totalCount === 0 ? t.allSettled : t.passedOver(totalCount)}>
              {totalCount > 0 && (
                <button type="button" onClick={() => turnTo(0)}>
                  {t.fromStart}
                </button>
              )}
            </Empty>
          ) : (
            <>
              <p className="muted">{t.toSettle(totalCount)}</p>
              <ol className="entries">
                {pairs.map((pair, index) => (
                  <Row
                    key={keyOf(pair)}
                    pair={pair}
                    isCurrent={index === at}
                    mark={marks[keyOf(pair)]}
                    onMark={(linked) => mark(index, linked)}
                  />
                ))}
              </ol>
              <div className="stack tight note-actions">
                {error && <Failure error={error} />}
                <div className="row">
                  {mayReview && (
                    <>
                      <ShortcutButton shortcut="Alt+KeyY" onClick={() => mark(at, true)}>
                        {t.yes}
                      </ShortcutButton>
                      <ShortcutButton shortcut="Alt+KeyN" onClick={() => mark(at, false)}>
                        {t.no}
                      </ShortcutButton>
                      <button
                        type="button"
                        onClick={() =>
                          setMarks(Object.fromEntries(pairs.map(keyOf).map((key) => [key, marks[key] ?? true])))
                        }
                      >
                        {t.yesToRest}
                      </button>
                    </>
                  )}
                  <ShortcutButton shortcut="Mod+Enter" className="primary" disabled={isBusy} onClick={saveAndGoOn}>
                    {decisions.length > 0 ? t.save(decisions.length) : t.next}
                  </ShortcutButton>
                </div>
              </div>
            </>
          )
        }
      </Loaded>
    </section>
  );
}
