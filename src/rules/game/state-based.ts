// State-based actions, repeated until none applies.

import type { Basis } from '../citations.js';
import { isCreature } from '../oracle/characteristics.js';
import { hasKeyword } from '../oracle/traits.js';
import { LIMITS } from '../table.js';
import { barsToAttaching, detach, isAura } from './attachments.js';
import { changeCounters } from './counters.js';
import { endIfOneIsLeft, lose, removePlayer } from './departure.js';
import { regenerate } from './destruction.js';
import type { Game } from './game.js';
import { applyLayers } from './layers.js';
import { countersOf, NONE, type Piece } from './pieces.js';
import { returnBanished } from './placing.js';
import { removeDeadTokens } from './tokens.js';
import { noteLegends, surplus } from './uniqueness.js';
import { send } from './zones.js';

function causeOfDeath(piece: Piece): Basis | undefined {
  const { now } = piece;
  if (now.toughness !== null && isCreature(now)) {
    if (now.toughness <= 0) return 'no-toughness';
    const isHurt = piece.damage >= now.toughness || piece.hitByDeathtouch;
    if (isHurt && !hasKeyword(now, 'indestructible'))
      return piece.damage >= now.toughness ? 'lethal-damage' : 'deathtouch';
  }
  for (const type of now.types) {
    if (type === 'Planeswalker' && countersOf(piece, 'loyalty') === 0) return 'no-loyalty';
    if (type === 'Battle' && countersOf(piece, 'defense') === 0)
      return now.subtypes.includes('Siege') ? 'siege-with-no-defense' : 'no-defense';
  }
  return undefined;
}

const isBestowed = ({ inView, attachedTo }: Piece): boolean =>
  inView.printed?.auraBy === 'bestow' && attachedTo !== undefined;

function cancelCounters(game: Game, piece: Piece): void {
  const pairs = Math.min(countersOf(piece, '+1/+1'), countersOf(piece, '-1/-1'));
  if (pairs === 0) return;
  changeCounters(piece, '+1/+1', -pairs);
  changeCounters(piece, '-1/-1', -pairs);
  game.cite('counters-cancel');
}

function checkPermanents(game: Game): boolean {
  const dying: Piece[] = [];
  const loose: Piece[] = [];
  const extra = surplus(game);
  for (const piece of game.pieces) {
    if (piece.zone !== 'BATTLEFIELD') continue;
    const cause = causeOfDeath(piece);
    const isSaved = (cause === 'lethal-damage' || cause === 'deathtouch') && regenerate(game, piece);
    const death = (isSaved ? undefined : cause) ?? extra?.get(piece);
    const bars =
      piece.attachedTo !== undefined || isAura(piece) ? barsToAttaching(game, piece, piece.attachedTo) : NONE;
    if (death) game.cite(death);
    for (const rule of bars) game.cite(rule);
    // A bestowed Aura becomes a creature again instead.
    if (death || (bars.length > 0 && isAura(piece) && !isBestowed(piece))) dying.push(piece);
    else if (bars.length > 0) loose.push(piece);
    if (piece.counters.length > 1) cancelCounters(game, piece);
  }
  send(game, dying, 'GRAVEYARD');
  for (const piece of loose) {
    detach(game, piece);
    game.record('UNATTACHED', piece, piece.controller, 'eventUnattached', { object: piece });
  }
  return dying.length + loose.length > 0;
}

function checkPlayers(game: Game): boolean {
  const losers = game.seats.filter((seat) => !seat.lost && (seat.life <= 0 || seat.drewFromNothing));
  for (const seat of losers) {
    lose(game, seat);
    game.cite(seat.life <= 0 ? 'no-life' : 'empty-draw');
  }
  if (losers.length === 0) return false;
  // Where the game ends with the loss, the table stays as it lay.
  if (game.isOver) endIfOneIsLeft(game);
  else for (const seat of losers) removePlayer(game, seat);
  if (losers.some(({ id }) => id === game.priority)) game.priority = undefined;
  return true;
}

/** False where they go on for more rounds than the limit. */
export function performStateBasedActions(game: Game): boolean {
  for (let round = 0, changed = true; changed; round++) {
    if (round > LIMITS.rounds) return false;
    applyLayers(game);
    if (returnBanished(game)) continue;
    changed = checkPermanents(game);
    changed = checkPlayers(game) || changed;
  }
  noteLegends(game);
  removeDeadTokens(game);
  return true;
}
