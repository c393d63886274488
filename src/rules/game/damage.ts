import { isCreature } from '../oracle/characteristics.js';
import { hasKeyword } from '../oracle/traits.js';
import { noteUnapplied } from './assumptions.js';
import { isShielded } from './attachments.js';
import { addCounters, changeCounters } from './counters.js';
import type { Game } from './game.js';
import { changeLife } from './life.js';
import { halt, needsInfo } from './outcome.js';
import { clamp, isInPlay, type Piece } from './pieces.js';
import { unmask } from './tapping.js';
import { notice } from './triggers.js';

/** False where protection prevents it. */
function damagePermanent(game: Game, source: Piece, piece: Piece, amount: number): boolean {
  unmask(game, piece);
  if (!piece.now.known) halt(needsInfo(piece, 'damage'));
  noteUnapplied(game, piece, true);
  if (isShielded(piece, 'protection', source) ?? halt(needsInfo(source, 'damage-prevented'))) {
    game.cite('damage-prevented');
    return false;
  }
  game.record('DAMAGED', piece, piece.controller, 'eventDamaged', { source, object: piece, amount });
  if (piece.now.types.includes('Planeswalker')) changeCounters(piece, 'loyalty', -amount);
  if (piece.now.types.includes('Battle')) changeCounters(piece, 'defense', -amount);
  if (!isCreature(piece.now)) return true;
  if (hasKeyword(source.now, 'infect') || hasKeyword(source.now, 'wither')) addCounters(game, piece, '-1/-1', amount);
  else piece.damage = clamp(piece.damage + amount);
  piece.hitByDeathtouch ||= hasKeyword(source.now, 'deathtouch');
  return true;
}

/** All at once, to each permanent or player by id. */
export function dealDamage(game: Game, source: Piece, shares: readonly (readonly [string, number])[]): void {
  let total = 0;
  const hit: Piece[] = [];
  game.cite('damage');
  // Only the power and counters of what has left are remembered.
  if (!isInPlay(source) && source.zone !== 'COMMAND') game.assume('sourceTakenAsCard', { object: source });
  for (const [id, amount] of shares) {
    const piece = game.byId.get(id);
    if (amount <= 0 || (piece && piece.zone !== 'BATTLEFIELD')) continue;
    unmask(game, source);
    if (piece && !damagePermanent(game, source, piece, amount)) continue;
    total += amount;
    if (piece) hit.push(piece);
    else {
      game.record('DAMAGED', undefined, id, 'eventDamaged', { source, object: id, amount });
      if (hasKeyword(source.now, 'infect')) game.assume('poisonNotKept', { player: id, amount });
      else changeLife(game, id, -amount);
    }
  }
  if (total > 0) notice(game, { on: 'damaged', pieces: hit.length > 0 ? hit : undefined });
  if (hasKeyword(source.now, 'lifelink')) changeLife(game, source.controller, total);
}
