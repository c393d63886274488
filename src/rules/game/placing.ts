// An effect puts cards onto the battlefield face up.
import { isInstantOrSorcery } from '../oracle/characteristics.js';
import { enterFaceUp } from './arrival.js';
import { barsToAttaching } from './attachments.js';
import { ask } from './choices.js';
import type { Game } from './game.js';
import { halt, needsInfo, say } from './outcome.js';
import type { Piece } from './pieces.js';

/** An instant or sorcery stays where it is, and so does an Aura with nothing to enchant. */
export function putOntoBattlefield(game: Game, pieces: readonly Piece[], player: string, tapped = false): void {
  const together: Piece[] = [];
  for (const piece of pieces) {
    const card = piece.read(game).printed?.front;
    if (!card?.known) halt(needsInfo(piece, 'changing-zones'));
    if (isInstantOrSorcery(card)) game.cite('instant-cannot-enter');
    else if (!card.subtypes.includes('Aura')) together.push(piece);
    else {
      piece.now = card;
      const options = [...game.in('BATTLEFIELD'), ...game.seats].flatMap(({ id }) =>
        barsToAttaching(game, piece, id).length > 0 ? [] : id,
      );
      const reason = say('chooseHost', { player, object: piece });
      const [host] = ask(game, { player, options, reason, basis: 'aura-placed' });
      game.cite('aura-placed');
      if (host !== undefined) enterFaceUp(game, [piece], player, { host, tapped });
    }
  }
  if (together.length > 0) enterFaceUp(game, together, player, { tapped });
}
