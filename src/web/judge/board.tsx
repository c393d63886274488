import { Heart, Play, SkipForward } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { ActionInput, Zone } from '../generated/graphql.js';
import { Checkbox } from '../ui/fields.js';
import { useMessages } from '../ui/language.js';
import { ManaText } from '../ui/mana.js';
import { Segmented } from '../ui/segmented.js';
import type { Verdict } from './operations.js';
import { PieceButton } from './piece.js';
import { useLabel, usePlay } from './play.js';
import type { Table } from './position.js';

const SIDE_ZONES = ['HAND', 'LIBRARY', 'GRAVEYARD', 'EXILE', 'COMMAND'] as const;
const ALWAYS_SHOWN: readonly Zone[] = ['HAND', 'LIBRARY', 'GRAVEYARD'];

function Seat({
  player: { id, life, lost, mana },
  isFar,
}: {
  player: Verdict['players'][number];
  isFar: boolean;
}): ReactNode {
  const t = useMessages('judge');
  const { seen, act } = usePlay();
  const inZone = (zone: Zone): ReactNode[] =>
    seen.objects
      .filter((piece) => piece.zone === zone && piece.controller === id)
      .map((piece) => <PieceButton key={piece.id} piece={piece} />);
  const permanents = inZone('BATTLEFIELD');
  return (
    <section className={isFar ? 'seat far' : 'seat'} aria-label={t.player(id)}>
      <div className="battlefield">{permanents.length > 0 ? permanents : <small>{t.nothingHere}</small>}</div>
      <div className="side-zones">
        {SIDE_ZONES.map((zone) => {
          const pieces = inZone(zone);
          if (pieces.length === 0 && !ALWAYS_SHOWN.includes(zone)) return null;
          return (
            <fieldset key={zone}>
              <legend className="label">
                {t.zones[zone]} <span className="count">{pieces.length}</span>
                {zone === 'LIBRARY' && pieces.length > 1 && <span className="count">({t.topFirst})</span>}
              </legend>
              {pieces}
            </fieldset>
          );
        })}
      </div>
      <div className="section-head">
        <div className="row">
          <h2>{t.player(id)}</h2>
          <span className="meta life">
            <Heart /> {life}
          </span>
          {mana !== null && (
            <span className="meta">
              {t.pool}: {mana ? <ManaText text={mana} /> : 0}
            </span>
          )}
          {lost && <span className="badge bad">{t.left}</span>}
        </div>
        <div className="chips">
          {Object.entries(t.fromLibrary).map(([kind, label]) => (
            <button
              key={kind}
              type="button"
              className="quiet small"
              onClick={() => act({ [kind]: { player: id } } as unknown as ActionInput)}
            >
              {label}
            </button>
          ))}
        </div>
      </div>
    </section>
  );
}

function Stack(): ReactNode {
  const t = useMessages('judge');
  const { table, seen, act, layOut } = usePlay();
  const labelOf = useLabel();
  const spells = seen.objects.filter(({ zone }) => zone === 'STACK');
  const triggers = (seen.table as Table).triggers ?? [];
  const triggersBeneath = (spell: string | undefined): ReactNode[] =>
    triggers
      .filter(({ beneath }) => (beneath ?? undefined) === spell)
      .map(({ source, ability, targets }, index) => (
        <p key={index} className="trigger">
          <strong>{t.abilityOf(labelOf(source) ?? source)}</strong>
          <span lang="en">
            <ManaText text={ability ?? ''} />
          </span>
          {targets && <span>{t.aimedAt(targets.join(', '))}</span>}
        </p>
      ));
  const isEmpty = spells.length + triggers.length === 0;
  return (
    <section className="middle" aria-label={t.zones.STACK}>
      <div className="row the-stack">
        {spells.map((spell) => (
          <Fragment key={spell.id}>
            {triggersBeneath(spell.id)}
            <PieceButton piece={spell} />
          </Fragment>
        ))}
        {triggersBeneath(undefined)}
        {isEmpty ? (
          <small>{t.emptyStack}</small>
        ) : (
          <button type="button" className="primary" onClick={() => act({ resolveTop: {} })}>
            <Play /> {t.resolveTop}
          </button>
        )}
      </div>
      <div className="row">
        <Segmented
          label={t.turnOf}
          value={table.activePlayer ?? ''}
          options={seen.players.filter(({ lost }) => !lost).map(({ id }) => [id, t.turn(id)])}
          onChange={(activePlayer) =>
            layOut((now) => ({ ...now, activePlayer, priority: undefined, thisTurn: undefined }))
          }
        />
        <Checkbox
          label={t.mainPhase}
          checked={table.mainPhase ?? true}
          onChange={(mainPhase) => layOut((now) => ({ ...now, mainPhase }))}
        />
        <button type="button" className="small" onClick={() => act({ endTurn: {} })}>
          <SkipForward /> {t.endTurn}
        </button>
      </div>
    </section>
  );
}

/** The viewer sits at the near edge. */
export function Board(): ReactNode {
  const { seen, viewer } = usePlay();
  const near = seen.players.find(({ id }) => id === viewer) ?? seen.players[0];
  return (
    <div className="panel flush board">
      {seen.players.map((player) => player !== near && <Seat key={player.id} player={player} isFar />)}
      <Stack />
      {near && <Seat player={near} isFar={false} />}
    </div>
  );
}
