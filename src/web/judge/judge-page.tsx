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
import { EXAMPLE_NAMES, examplePosition } from './examples.js';
import { Judge, NO_ACTION } from './operations.js';
import { PieceActions } from './piece-actions.js';
import { type Play, PlayContext } from './play.js';
import { EMPTY, type Table } from './position.js';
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
}

function Playing({ positions: { current, viewer, go, select }, answer: { whole, seen }, isStale }: Props): ReactNode {
  const t = useMessages('judge');
  const table = whole.table as Table;
  const { action, example, selected } = current;
  const actions = useRef<HTMLElement>(null);
  const result = useRef<HTMLDivElement>(null);
  const hasActed = useRef(false);
  // A step from a stale table would drop the one before it.
  const step: typeof go = (position) => void (isStale || go({ example, selected, ...position }));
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
    act(next) {
      hasActed.current = true;
      step({ table, action: next });
    },
    layOut: (next, id = selected) => step({ table: next, selected: id }),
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
          <Board />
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
                {asks && action && (
                  <Choice
                    key={asks}
                    asks={asks}
                    trueName={(id) => whole.objects.find((piece) => piece.id === id)?.card?.localName}
                    onChoose={(value) => play.act(withField(action, asks, value))}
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
  const variables = { table: current.table, action: current.action ?? NO_ACTION, viewer, locale };
  // A mutation by name only: it stores nothing.
  const query = useOperation(Judge, variables, { keepPrevious: true });
  const players = query.data?.seen.players.map(({ id }) => [id, t.player(id)] as const) ?? [];
  const example = EXAMPLE_NAMES.find((name) => name === current.example);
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
      {example && <Notice tone="info">{t.hints[example]}</Notice>}
      {positions.isLinkBroken && <Notice tone="bad">{t.brokenLink}</Notice>}
      {query.error && (
        <Failure error={query.error} retry={query.refetch}>
          {query.error instanceof ApiError && query.error.code === 'BAD_USER_INPUT' && t.badTable}
        </Failure>
      )}
      {query.data && <Playing positions={positions} answer={query.data} isStale={query.isPlaceholderData} />}
      {query.isPending && <Loading />}
    </div>
  );
}
