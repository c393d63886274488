import type { Game } from './game.js';
import { clamp } from './pieces.js';
import { notice } from './triggers.js';

export function changeLife(game: Game, player: string, by: number): void {
  if (by === 0) return;
  const seat = game.seat(player);
  seat.life = clamp(seat.life + by);
  const values = { player, amount: Math.abs(by), life: seat.life };
  game.record('LIFE_CHANGED', undefined, player, by > 0 ? 'eventGainedLife' : 'eventLostLife', values);
  notice(game, { on: by > 0 ? 'gainLife' : 'life', by: player });
}
