// An effect puts cards onto the battlefield face up.

import { isInstantOrSorcery } from '../oracle/characteristics.js';
import { enterFaceUp } from './arrival.js';
import { barsToAttaching } from './attachments.js';
import { ask } from './choices.js';
import { mayEnter } from './entering.js';
import type { Game } from './game.js';
import { halt, needsInfo, say } from './outcome.js';
import type { Piece } from './pieces.js';

/** An instant or sorcery stays where it is, and so does an Aura with nothing to enchant. */
export function putOntoBattlefield(game: Game, pieces: readonly Piece[], player: string, tapped = false): void {
  const together: Piece[] = [];
  for (const piece of pieces) {
    const card = piece.read(game).printed?.front;
    if (!card?.known) halt(needsInfo(piece, 'changing-zones'));
    if (!mayEnter(game, piece, card)) continue;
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

/** What was exiled until a permanent left comes back without the stack. Tells whether anything was due. */
export function returnBanished(game: Game): boolean {
  if (game.departed.length === 0) return false;
  const due = game.effects.filter(
    ({ rules, stated: { source } }) =>
      rules.some(({ law }) => law?.returnsFromExile) && (source == null || game.departed.includes(source)),
  );
  if (due.length === 0) return false;
  game.effects = game.effects.filter((effect) => !due.includes(effect));
  const cards = new Set(
    due.flatMap(({ pieces }) => pieces).filter(({ zone, isToken }) => zone === 'EXILE' && !isToken),
  );
  for (const player of game.turnOrder)
    putOntoBattlefield(
      game,
      [...cards].filter(({ owner }) => owner === player),
      player,
    );
  return true;
}
