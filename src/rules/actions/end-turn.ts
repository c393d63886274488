import type { PlayerAction } from '../action.js';
import { changeControl } from '../game/attachments.js';
import { isStackEmpty } from '../game/casting.js';
import type { Game } from '../game/game.js';
import { applied, illegal, type Outcome, say } from '../game/outcome.js';
import { NONE } from '../game/pieces.js';
import { notice } from '../game/triggers.js';

function cleanUp(game: Game): void {
  const ending = game.effects.filter(({ stated }) => stated.untilEndOfTurn);
  game.effects = game.effects.filter((effect) => !ending.includes(effect));
  // Newest first, so that the oldest says who has it in the end.
  for (const {
    stated: { returnsControlTo: player },
    pieces,
  } of ending.reverse())
    if (player != null && !game.seat(player).lost) for (const piece of pieces) changeControl(game, piece, player);
  for (const piece of game.pieces) piece.damage = 0;
  for (const seat of game.seats) {
    seat.pool = seat.pool?.map(() => 0);
    seat.restricted = NONE;
  }
}

export function endTurn(game: Game, action: PlayerAction): Outcome {
  const player = game.activePlayer;
  if ((action.player ?? player) !== player) return illegal(say('notYourTurn', { player }), 'end-step');
  if (!isStackEmpty(game)) return illegal(say('stackNotEmpty'), 'top-of-stack', 'end-step');
  game.priority = undefined;
  if (!game.hasDone('REACHED_END_STEP', player)) {
    game.remember('REACHED_END_STEP', player);
    game.mainPhase = false;
    notice(game, { on: 'endStep', by: player });
    if (game.pending.length > 0) return applied(say('endStepBegins', { player }), 'end-step');
  }
  cleanUp(game);
  const next = game.turnOrder.find((id) => id !== player) as string;
  game.record('TURN_ENDED', undefined, player, 'eventTurnEnded', { player });
  game.deeds = game.deeds.filter((done) => done.deed === 'ARRIVED' && done.player !== next);
  game.activePlayer = next;
  game.mainPhase = true;
  game.assume('turnNotPlayed', { player: next });
  return applied(say('turnEnds', { player, next }), 'cleanup');
}
