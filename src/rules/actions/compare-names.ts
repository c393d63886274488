import type { Actions } from '../action.js';
import { asCard } from '../game/counting.js';
import type { Game } from '../game/game.js';
import { applied, needsInfo, type Outcome, say } from '../game/outcome.js';
import type { Piece } from '../game/pieces.js';

/** A split card has the name of each half. */
const namesOf = (game: Game, piece: Piece): string[] =>
  (piece.isPublic ? piece : asCard(game, piece)).now.name?.split(' // ') ?? [];

const answering = (answer: boolean, outcome: Outcome): Outcome => ({ ...outcome, answer });

export function compareNames(game: Game, action: Actions['compareNames']): Outcome {
  const [first, second] = [game.piece(action.first), game.piece(action.second)];
  game.subjects.push(first, second);
  const nameless = [first, second].find(({ now, faceDown }) => faceDown || (now.known && now.name === null));
  if (nameless) return answering(false, applied(say('hasNoName', { object: nameless }), 'no-name', 'face-down-body'));
  const [names, others] = [namesOf(game, first), namesOf(game, second)];
  if (names.length === 0 || others.length === 0) return needsInfo(names.length === 0 ? first : second, 'no-name');
  const same = names.some((name) => others.includes(name));
  return answering(same, applied(say(same ? 'sameName' : 'differentNames', { first, second }), 'no-name'));
}
