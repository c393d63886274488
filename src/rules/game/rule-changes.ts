// Static abilities on the battlefield that change what players may do.
import { matches } from '../oracle/filter.js';
import type { RuleChange } from '../oracle/rule-changes.js';
import type { Game } from './game.js';
import { reaches } from './layered.js';
import type { Piece } from './pieces.js';

type OfKind<Kind> = Extract<RuleChange, { kind: Kind }>;

export function ruleChanges<Kind extends RuleChange['kind']>(game: Game, kind: Kind): [OfKind<Kind>, Piece][] {
  const found: [OfKind<Kind>, Piece][] = [];
  for (const source of game.pieces) {
    if (source.zone !== 'BATTLEFIELD') continue;
    for (const { ruleChange } of source.now.abilities)
      if (ruleChange?.kind === kind) found.push([ruleChange as OfKind<Kind>, source]);
  }
  return found;
}

export function mustStayDown(game: Game, piece: Piece): boolean {
  const declared = game.effects.some(
    (effect) => effect.stated.cantBeTurnedFaceUp && effect.pieces.includes(piece) && reaches(effect, piece),
  );
  return (
    declared ||
    ruleChanges(game, 'staysDown').some(([{ affects, onlyOnYourTurn }, source]) => {
      if (onlyOnYourTurn && game.activePlayer !== source.controller) return false;
      return affects === 'attached'
        ? source.attachedTo === piece.id
        : matches(affects, piece, source.controller, source);
    })
  );
}
