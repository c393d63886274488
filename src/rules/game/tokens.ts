import { parseBody } from '../oracle/body.js';
import { LIMITS } from '../table.js';
import { isId } from './choices.js';
import type { Game } from './game.js';
import { halt, say, unsupported } from './outcome.js';
import { type Identity, Piece } from './pieces.js';
import { removeFromTable } from './zones.js';

/** Undefined for a description that can't be read. */
export function tokenIdentity(token: string): Identity | undefined {
  const front = parseBody(token);
  return (
    front && { reference: undefined, card: undefined, token, printed: { front, back: undefined, auraBy: undefined } }
  );
}

/** They are on the table, with ids that nothing else has, and have yet to enter the battlefield. */
export function makeTokens(game: Game, identity: Identity, owner: string, count: number): Piece[] {
  if (game.pieces.length + count > LIMITS.objects) halt(unsupported(say('pastLimits'), 'tokens'));
  const made: Piece[] = [];
  for (let number = 1; made.length < count; number++) {
    const id = `token${number}`;
    if (isId(game, id)) continue;
    const piece = new Piece(id, owner, 'EXILE', identity);
    game.byId.set(id, piece);
    made.push(piece);
  }
  game.pieces = game.pieces.concat(made);
  return made;
}

/** One stays listed while an ability of its own is on the stack, since that names its source. */
export function removeDeadTokens(game: Game): void {
  const isNamed = (piece: Piece): boolean => [...game.triggers, ...game.pending].some(({ source }) => source === piece);
  const dead = game.pieces.filter(
    (piece) => piece.isToken && piece.zone !== 'BATTLEFIELD' && piece.read(game).token !== undefined && !isNamed(piece),
  );
  if (dead.length === 0) return;
  game.cite('token-ceases');
  removeFromTable(game, dead);
}
