import type { ReactNode } from 'react';
import { useOperation } from '../api/queries.js';
import type { ActionInput, OfferedActionsQuery, Zone } from '../generated/graphql.js';
import { CardLink } from '../ui/card-link.js';
import { Select } from '../ui/fields.js';
import { useLanguage, useMessages } from '../ui/language.js';
import { ManaText } from '../ui/mana.js';
import { Loaded } from '../ui/states.js';
import { EditPiece } from './edit-piece.js';
import { AddEffect } from './effects.js';
import { OfferedActions, type Piece, WhyNot } from './operations.js';
import { useNaming, usePlay } from './play.js';

type Offers = OfferedActionsQuery['availableActions'];

const DESTINATIONS = ['GRAVEYARD', 'HAND', 'EXILE', 'LIBRARY', 'BATTLEFIELD'] as const;

/** Actions that are not on offer, and what effects may do: the judge says why, or why not. */
function WhatIf({ piece, player, offers }: { piece: Piece; player: string; offers: Offers }): ReactNode {
  const t = useMessages('judge');
  const { seen, act, layOut } = usePlay();
  const nameOf = useNaming();
  const { id: object, zone, faceDown } = piece;
  const isPermanent = zone === 'BATTLEFIELD';
  const inPlay = isPermanent || zone === 'STACK';
  const lacks = (kind: Offers[number]['kind']): boolean => !offers.some((offer) => offer.kind === kind);
  const other = seen.players.find(({ id }) => id !== piece.controller)?.id ?? player;
  const tries: [applies: boolean, label: string, action: ActionInput][] = [
    [!inPlay && lacks('CAST_FACE_DOWN'), t.tries.castFaceDown, { castFaceDown: { object, player } }],
    [!inPlay && lacks('CAST_FACE_UP'), t.tries.castFaceUp, { castFaceUp: { object, player } }],
    [!inPlay, t.tries.castFree, { castFaceUp: { object, player, withoutPayingManaCost: true } }],
    [isPermanent && lacks('ACTIVATE'), t.tries.activate, { activate: { object, player } }],
    [!inPlay, t.tries.manifest, { manifest: { objects: [object], count: 1 } }],
    [!inPlay, t.tries.cloak, { cloak: { objects: [object], count: 1 } }],
    [!!faceDown && lacks('TURN_FACE_UP'), t.tries.turnFaceUp, { turnFaceUp: { object, player } }],
    [!!faceDown, t.looks(other), { look: { object, player: other } }],
    [inPlay, t.targets(other), { target: { object, player: other } }],
    [isPermanent && !!faceDown, t.tries.effectUp, { turnFaceUp: { object, method: 'EFFECT' } }],
    [isPermanent, t.tries.turnFaceDown, { turnFaceDown: { object } }],
    [isPermanent, t.tries.transform, { transform: { object } }],
  ];
  // The judge plays no upkeep or combat, so such an ability is put on the stack by hand.
  const triggered = isPermanent
    ? [...new Set(piece.abilities)].filter((text) => /^(?:.+ — )?(?:When|Whenever|At) /.test(text))
    : [];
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
          {triggered.length > 0 && (
            <Select
              bare
              label={t.putOnStack}
              value=""
              options={[['', t.putOnStack], ...triggered.map((text) => [text, text] as const)]}
              onChange={(ability) =>
                layOut((table) => ({ ...table, triggers: [...(table.triggers ?? []), { source: object, ability }] }))
              }
            />
          )}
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

/** Why a way to turn it face up is not on offer. With another way on offer, only a lost morph is worth a word. */
function WhyNotUp({ piece, player, offers }: { piece: Piece; player: string; offers: Offers }): ReactNode {
  const [locale] = useLanguage();
  const { table } = usePlay();
  const hasWay = offers.some(({ kind }) => kind === 'TURN_FACE_UP');
  const action: ActionInput = { turnFaceUp: { object: piece.id, player, method: hasWay ? 'MORPH' : undefined } };
  const verdict = useOperation(WhyNot, { table, action, viewer: player, locale }).data?.resolveAction;
  if (!verdict || verdict.status === 'APPLIED' || (hasWay && !verdict.topics.includes('lost-abilities'))) return null;
  return (
    <p className="muted small why-not">
      <ManaText text={verdict.reason} />
    </p>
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
            {offers.map(({ kind, label, cost, action }) => (
              <button key={label} type="button" className="offer" onClick={() => act(action as ActionInput)}>
                <span>
                  <ManaText text={label} />
                </span>{' '}
                <span>
                  <ManaText text={(kind !== 'ACTIVATE' && cost) || ''} />
                </span>
              </button>
            ))}
            {piece.faceDown && piece.zone === 'BATTLEFIELD' && player === piece.controller && (
              <WhyNotUp piece={piece} player={player} offers={offers} />
            )}
          </div>
        )}
      </Loaded>
      <WhatIf piece={piece} player={player} offers={query.data?.availableActions ?? []} />
      {piece.zone === 'BATTLEFIELD' && <AddEffect key={piece.id} piece={piece} />}
      <EditPiece piece={piece} />
    </>
  );
}
