import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOperation } from '../api/queries.js';
import type { ActionInput, OfferedActionsQuery, Zone } from '../generated/graphql.js';
import { CardLink } from '../ui/card-link.js';
import { Checkbox, Select } from '../ui/fields.js';
import { useLanguage, useMessages } from '../ui/language.js';
import { ManaText } from '../ui/mana.js';
import { Loaded } from '../ui/states.js';
import { SideField } from './add-card.js';
import { OfferedActions, type Piece } from './operations.js';
import { useNaming, usePlay } from './play.js';
import { withChange, withoutObject } from './position.js';

type Offers = OfferedActionsQuery['availableActions'];

const DESTINATIONS = ['GRAVEYARD', 'HAND', 'EXILE', 'LIBRARY'] as const;
const COUNTER = '+1/+1';
const MOST_COUNTERS = 9;

/** Actions that are not on offer, and what effects may do: the judge says why, or why not. */
function WhatIf({ piece, player, offers }: { piece: Piece; player: string; offers: Offers }): ReactNode {
  const t = useMessages('judge');
  const { seen, act } = usePlay();
  const nameOf = useNaming();
  const { id: object, zone, faceDown } = piece;
  const isPermanent = zone === 'BATTLEFIELD';
  const inPlay = isPermanent || zone === 'STACK';
  const lacks = (kind: Offers[number]['kind']): boolean => !offers.some((offer) => offer.kind === kind);
  const other = seen.players.find(({ id }) => id !== piece.controller)?.id ?? player;
  const tries: [applies: boolean, label: string, action: ActionInput][] = [
    [!inPlay && lacks('CAST_FACE_DOWN'), t.tries.castFaceDown, { castFaceDown: { object, player } }],
    [!inPlay && lacks('CAST_FACE_UP'), t.tries.castFaceUp, { castFaceUp: { object, player } }],
    [!inPlay, t.tries.manifest, { manifest: { objects: [object], count: 1 } }],
    [!inPlay, t.tries.cloak, { cloak: { objects: [object], count: 1 } }],
    [!!faceDown && lacks('TURN_FACE_UP'), t.tries.turnFaceUp, { turnFaceUp: { object, player } }],
    [!!faceDown, t.looks(other), { look: { object, player: other } }],
    [inPlay, t.targets(other), { target: { object, player: other } }],
    [isPermanent && !!faceDown, t.tries.effectUp, { turnFaceUp: { object, method: 'EFFECT' } }],
    [isPermanent, t.tries.turnFaceDown, { turnFaceDown: { object } }],
    [isPermanent, t.tries.transform, { transform: { object } }],
  ];
  const others = seen.objects.filter(({ id }) => id !== object);
  return (
    <details>
      <summary>{t.whatIf}</summary>
      <div className="stack tight">
        <div className="chips">
          {tries.map(
            ([applies, label, action]) =>
              applies && (
                <button key={label} type="button" className="chip" onClick={() => act(action)}>
                  {label}
                </button>
              ),
          )}
        </div>
        <div className="fields">
          <Select<Zone | ''>
            bare
            label={t.moveTo}
            value=""
            options={[
              ['', t.moveTo],
              ...DESTINATIONS.filter((to) => to !== zone).map((to) => [to, t.zones[to]] as const),
            ]}
            onChange={(to) => to && act({ move: { object, to } })}
          />
          {others.length > 0 && (
            <Select
              bare
              label={t.compareWith}
              value=""
              options={[['', t.compareWith], ...others.map((each) => [each.id, `${nameOf(each)} ${each.id}`] as const)]}
              onChange={(second) => act({ compareNames: { first: object, second } })}
            />
          )}
        </div>
      </div>
    </details>
  );
}

function Edit({ piece: { id, zone, faceDown, tapped, counters } }: { piece: Piece }): ReactNode {
  const t = useMessages('judge');
  const { table, layOut } = usePlay();
  const count = counters.find(({ kind }) => kind === COUNTER)?.count ?? 0;
  const counts = new Set([...Array(MOST_COUNTERS + 1).keys(), count]);
  const setCount = (chosen: string): void => {
    const rest = counters.filter(({ kind }) => kind !== COUNTER);
    layOut(withChange(table, id, { counters: [...rest, { kind: COUNTER, count: Number(chosen) }] }));
  };
  return (
    <details>
      <summary>{t.edit}</summary>
      <div className="stack tight">
        {zone === 'BATTLEFIELD' && (
          <div className="fields">
            <SideField
              value={faceDown ?? ''}
              onChange={(side) => layOut(withChange(table, id, { faceDown: side || undefined }))}
            />
            <Select
              label={t.counters}
              value={String(count)}
              options={[...counts].map((each) => [`${each}`, `${each}`])}
              onChange={setCount}
            />
          </div>
        )}
        <div className="section-head">
          {zone === 'BATTLEFIELD' && (
            <Checkbox
              label={t.tapped}
              checked={tapped}
              onChange={(now) => layOut(withChange(table, id, { tapped: now }))}
            />
          )}
          <button type="button" className="small bad" onClick={() => layOut(withoutObject(table, id))}>
            <Trash2 /> {t.remove}
          </button>
        </div>
      </div>
    </details>
  );
}

export function PieceActions({ piece }: { piece: Piece }): ReactNode {
  const t = useMessages('judge');
  const [locale] = useLanguage();
  const { table, viewer, act } = usePlay();
  const nameOf = useNaming();
  const player = viewer ?? piece.controller;
  const query = useOperation(OfferedActions, { table, object: piece.id, player, locale });
  return (
    <>
      <h2>
        {piece.card ? <CardLink card={piece.card} lang={locale} /> : nameOf(piece)}{' '}
        <span className="count">{piece.id}</span>
      </h2>
      <div className="stack tight small abilities" lang="en">
        {piece.abilities.map((text, index) => (
          <p key={index}>
            <ManaText text={text} />
          </p>
        ))}
      </div>
      <Loaded query={query}>
        {({ availableActions: offers }) => (
          <div className="stack tight">
            <h3 className="label">{offers.length > 0 ? t.mayDo(player) : t.mayDoNothing(player)}</h3>
            {offers.map(({ kind, method, label, cost, action }) => (
              <button
                key={`${kind} ${method}`}
                type="button"
                className="offer"
                onClick={() => act(action as ActionInput)}
              >
                {label}{' '}
                <span>
                  <ManaText text={cost ?? ''} />
                </span>
              </button>
            ))}
          </div>
        )}
      </Loaded>
      <WhatIf piece={piece} player={player} offers={query.data?.availableActions ?? []} />
      <Edit piece={piece} />
    </>
  );
}
