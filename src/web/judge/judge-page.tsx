import { Eraser, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useOperation } from '../api/queries.js';
import { ApiError } from '../api/request.js';
import type { ActionInput, JudgeMutation } from '../generated/graphql.js';
import { CopyButton } from '../ui/copy-button.js';
import { useTitle } from '../ui/hooks.js';
import { useLanguage, useMessages } from '../ui/language.js';
import { Segmented } from '../ui/segmented.js';
import { Failure, Loading, Notice } from '../ui/states.js';
import { AddCard } from './add-card.js';
import { Board } from './board.js';
import { Choice } from './choice.js';
import { LooseAuras } from './edit-piece.js';
import { EditPlayers } from './edit-players.js';
import { Effects } from './effects.js';
import { EXAMPLE_NAMES, examplePosition } from './examples.js';
import { Judge, NO_ACTION } from './operations.js';
import { PieceActions } from './piece-actions.js';
import { type Play, PlayContext } from './play.js';
import { EMPTY, type Position, type Table } from './position.js';
import { useChanges } from './use-changes.js';
import { type Positions, usePositions } from './use-positions.js';
import { VerdictPanel, VerdictRulings } from './verdict.js';

function withField(action: ActionInput, field: string, value: unknown): ActionInput {
  const filled = Object.entries(action).map(([kind, fields]) => [kind, { ...fields, [field]: value }]);
  return Object.fromEntries(filled);
}

interface Props {
  positions: Positions;
  answer: JudgeMutation;
  /** The answer is still that to the position before. */
  isStale: boolean;
  layOut: Play['layOut'];
}

function Playing({
  positions: { current, viewer, go, select },
  answer: { whole, seen },
  isStale,
  layOut,
}: Props): ReactNode {
  const t = useMessages('judge');
  const table = whole.table as Table;
  const { action, answers = [], example, selected } = current;
  const actions = useRef<HTMLElement>(null);
  const result = useRef<HTMLDivElement>(null);
  const hasActed = useRef(false);
  // A step from a stale table would drop the one before it.
  function step(position: Pick<Position, 'action' | 'answers'>): void {
    if (isStale) return;
    hasActed.current = true;
    go({ table, example, selected, ...position });
  }
  const play: Play = {
    table,
    seen,
    viewer,
    selected: seen.objects.find(({ id }) => id === selected),
    select(id) {
      select(id);
      // On a phone the actions are below the table.
      requestAnimationFrame(() => actions.current?.scrollIntoView({ block: 'nearest' }));
    },
    act: (next) => step({ action: next }),
    layOut,
  };

  // The button that was pressed is often gone, so the focus goes to what it led to.
  useEffect(() => {
    if (isStale || !hasActed.current) return;
    hasActed.current = false;
    result.current?.focus({ preventScroll: true });
    result.current?.querySelector('p')?.scrollIntoView({ block: 'nearest' });
  });

  // Kept while the next answer is on its way, so that the page doesn't jump.
  const hadAction = useRef(false);
  useEffect(() => {
    if (!isStale) hadAction.current = action !== undefined;
  });
  const showsVerdict = isStale ? hadAction.current : action !== undefined;
  const { asks } = seen;

  return (
    <PlayContext value={play}>
      <div className="judging" aria-busy={isStale}>
        <div className="stack">
          <AddCard />
          <LooseAuras />
          <Board />
          <Effects />
          <EditPlayers />
          {showsVerdict && <VerdictRulings />}
        </div>
        <div className="stack">
          <section className="panel stack piece-actions" aria-label={t.actions} ref={actions}>
            {play.selected ? (
              <PieceActions piece={play.selected} />
            ) : (
              <p className="muted">{seen.objects.length > 0 ? t.pickCard : t.emptyTable}</p>
            )}
          </section>
          <div ref={result} tabIndex={-1} className="result">
            {showsVerdict && (
              <VerdictPanel>
                {asks && action && !isStale && (
                  <Choice
                    key={JSON.stringify([current.table, action, answers])}
                    asks={asks}
                    trueName={(id) => whole.objects.find((piece) => piece.id === id)?.card?.localName}
                    onChoose={(value) =>
                      step(
                        asks === 'answers'
                          ? { action, answers: [...answers, value as string[]] }
                          : { action: withField(action, asks, value), answers },
                      )
                    }
                  />
                )}
              </VerdictPanel>
            )}
          </div>
        </div>
      </div>
    </PlayContext>
  );
}

export default function JudgePage(): ReactNode {
  const t = useMessages('judge');
  const [locale] = useLanguage();
  const positions = usePositions();
  const { current, viewer, go } = positions;
  const variables = {
    table: current.table,
    action: current.action ?? NO_ACTION,
    answers: current.answers,
    viewer,
    locale,
  };
  // A mutation by name only: it stores nothing.
  const query = useOperation(Judge, variables, { keepPrevious: true });
  const players = query.data?.seen.players.map(({ id }) => [id, t.player(id)] as const) ?? [];
  const example = EXAMPLE_NAMES.find((name) => name === current.example);
  const layOut = useChanges(
    positions,
    query.isPlaceholderData ? undefined : (query.data?.whole.table as Table | undefined),
  );
  // An answer for another viewer may name cards that this one must not see, so it can't stand in.
  const answeredFor = useRef(viewer);
  useEffect(() => {
    if (!query.isPlaceholderData) answeredFor.current = viewer;
  });
  const answer = query.isPlaceholderData && answeredFor.current !== viewer ? undefined : query.data;
  useTitle(t.title);
  return (
    <div className="page wide stack judge">
      <div className="section-head">
        <h1>{t.title}</h1>
        <div className="row">
          <Segmented
            label={t.seeAs}
            value={viewer ?? ''}
            options={[['', t.judge], ...players]}
            onChange={(id) => positions.setViewer(id || undefined)}
          />
          <button type="button" aria-disabled={!positions.canUndo} onClick={positions.undo}>
            <Undo2 /> {t.undo}
          </button>
          <button type="button" onClick={() => go(EMPTY)}>
            <Eraser /> {t.clear}
          </button>
          <span title={t.linkShowsAll}>
            <CopyButton text={positions.link} label={t.copyLink} />
          </span>
        </div>
      </div>
      {/* An example's name and hint give its hidden cards away. */}
      {viewer ? (
        <p className="muted small">{t.examplesHidden}</p>
      ) : (
        <fieldset className="chips" aria-label={t.examples}>
          <span className="label" aria-hidden>
            {t.examples}
          </span>
          {EXAMPLE_NAMES.map((name) => (
            <button
              key={name}
              type="button"
              className="chip"
              lang="en"
              aria-pressed={name === example}
              onClick={() => go(examplePosition(name))}
            >
              {name}
            </button>
          ))}
        </fieldset>
      )}
      {example && !viewer && <Notice tone="info">{t.hints[example]}</Notice>}
      {positions.isLinkBroken && <Notice tone="bad">{t.brokenLink}</Notice>}
      {query.error && (
        <Failure error={query.error} retry={query.refetch}>
          {query.error instanceof ApiError && query.error.code === 'BAD_USER_INPUT' && t.badTable}
        </Failure>
      )}
      {answer && <Playing positions={positions} answer={answer} isStale={query.isPlaceholderData} layOut={layOut} />}
      {!answer && !query.error && <Loading />}
    </div>
  );
}
