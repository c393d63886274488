import type { PlayerAction } from '../action.js';
import { endIfOneIsLeft, removePlayer, revealFaceDown } from '../game/departure.js';
import type { Game } from '../game/game.js';
import { applied, type Outcome, say } from '../game/outcome.js';

export function leaveGame(game: Game, action: PlayerAction): Outcome {
  const player = action.player ?? game.activePlayer;
  removePlayer(game, game.seat(player));
  endIfOneIsLeft(game);
  return applied(
    say(game.isOver ? 'leavesAndGameEnds' : 'leaves', { player }),
    'reveal-leaving-game',
    'leaving-player',
  );
}

export function endGame(game: Game): Outcome {
  revealFaceDown(game, game.pieces);
  return applied(say('gameEnds'), 'reveal-leaving-game');
}
