// Whether an Aura or an Equipment may stay where it is.

import type { Basis } from '../citations.js';
import { isCreature } from '../oracle/characteristics.js';
import { matches } from '../oracle/filter.js';
import { renewTimestamp } from './effects.js';
import type { Game } from './game.js';
import type { Piece } from './pieces.js';
import { notice } from './triggers.js';

export const isAura = ({ now }: Piece): boolean => now.subtypes.includes('Aura');

export const takesControl = ({ now }: Piece): boolean => now.abilities.some(({ law }) => law?.controlsHost);

export function changeControl(game: Game, piece: Piece, player: string): void {
  if (piece.controller === player) return;
  piece.enteredUnder ??= piece.controller;
  piece.controller = player;
  game.deeds = game.deeds.filter(({ deed, object }) => deed !== 'ARRIVED' || object !== piece.id);
  game.remember('ARRIVED', player, piece);
  game.record('CONTROL_CHANGED', piece, player, 'eventControl', { object: piece, player });
  game.cite('control');
  notice(game, { on: 'control', pieces: [piece], by: player });
}

export function attach(game: Game, piece: Piece, hostId: string): void {
  detach(game, piece);
  piece.attachedTo = hostId;
  renewTimestamp(game, piece);
  const host = game.byId.get(hostId);
  game.record('ATTACHED', piece, piece.controller, 'eventAttached', { object: piece, host: host ?? hostId });
  if (host && takesControl(piece)) changeControl(game, host, piece.controller);
}

/** Ends the control that an Aura gives. */
export function releaseHost(game: Game, piece: Piece): void {
  const host = game.byId.get(piece.attachedTo ?? '');
  if (host?.zone === 'BATTLEFIELD' && host.controller === piece.controller && takesControl(piece)) {
    const first = host.enteredUnder ?? host.owner;
    host.enteredUnder = first;
    changeControl(game, host, game.seat(first).lost ? host.owner : first);
  }
}

export function detach(game: Game, piece: Piece): void {
  if (piece.attachedTo === undefined) return;
  releaseHost(game, piece);
  piece.attachedTo = undefined;
}

/** `keyword` is protection, or hexproof from. Undefined where it depends on a card that is unknown. */
export function isShielded(piece: Piece, keyword: string, from: Piece): boolean | undefined {
  let shielded: boolean | undefined = false;
  for (const ability of piece.now.abilities) {
    if (ability.keyword !== keyword || !ability.quality) continue;
    const fits = matches(ability.quality, from, piece.controller);
    if (fits) return true;
    if (fits === undefined) shielded = undefined;
  }
  return shielded;
}

/** The rules that keep it off that permanent or player; none where it may be attached. */
export function barsToAttaching(game: Game, piece: Piece, hostId: string | undefined): Basis[] {
  const { now } = piece;
  const host = game.byId.get(hostId ?? '');
  const needs = now.subtypes.includes('Equipment') ? 'Creature' : now.subtypes.includes('Fortification') && 'Land';
  const rule = isAura(piece) ? 'illegal-aura' : needs ? 'illegal-equipment' : 'cannot-be-attached';
  const isThere = host ? host.zone === 'BATTLEFIELD' : game.seats.some(({ id, lost }) => id === hostId && !lost);
  if (!isThere) return [rule];
  if (!now.known) return [];
  if (isCreature(now) || rule === 'cannot-be-attached') return ['cannot-be-attached'];
  const enchants = now.abilities.find(({ keyword }) => keyword === 'enchant')?.quality;
  if (!host) return needs || enchants ? [rule] : [];
  if (isShielded(host, 'protection', piece))
    return [rule, needs ? 'protection-from-equipment' : 'protection-from-aura'];
  if (needs) return !host.now.known || host.now.types.includes(needs) ? [] : [rule];
  return enchants && matches(enchants, host, piece.controller, piece) === false ? [rule] : [];
}
