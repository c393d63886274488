import type { Actions } from '../action.js';
import type { Game } from '../game/game.js';
import { applied, needsInfo, type Outcome, say } from '../game/outcome.js';
import type { Piece } from '../game/pieces.js';

/** A split card has the name of each half. */
const namesOf = ({ now }: Piece): string[] => now.name?.split(' // ') ?? [];

const answering = (answer: boolean, outcome: Outcome): Outcome => ({ ...outcome, answer });

export function compareNames(game: Game, action: Actions['compareNames']): Outcome {
  const [first, second] = [game.piece(action.first), game.piece(action.second)];
  game.subjects.push(first, second);
  const nameless = [first, second].find(({ faceDown }) => faceDown);
  if (nameless) return answering(false, applied(say('hasNoName', { object: nameless }), 'no-name', 'face-down-body'));
  game.consult(first);
  game.consult(second);
  const unknown = [first, second].find(({ now }) => now.name === null);
  if (unknown) return needsInfo(unknown, 'no-name');
  const same = namesOf(first).some((name) => namesOf(second).includes(name));
  return answering(same, applied(say(same ? 'sameName' : 'differentNames', { first, second }), 'no-name'));
}
