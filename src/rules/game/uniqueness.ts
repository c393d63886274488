// The legend rule and the world rule: permanents that can't stay side by side.

import type { Basis } from '../citations.js';
import { askPieces } from './choices.js';
import type { Game } from './game.js';
import { say } from './outcome.js';
import { NONE, type Piece } from './pieces.js';

function withSupertype(game: Game, supertype: string): Piece[] {
  return game.pieces.filter(({ zone, now }) => zone === 'BATTLEFIELD' && now.supertypes.includes(supertype));
}

/** Each group is one player's legendary permanents with one name. */
function namesakes(game: Game): readonly Piece[][] {
  const legends = withSupertype(game, 'Legendary');
  if (legends.length < 2) return NONE;
  const groups = new Map<string, Piece[]>();
  for (const piece of legends) {
    if (piece.now.name === null) continue;
    const key = `${piece.controller}\n${piece.now.name}`;
    if (!groups.get(key)?.push(piece)) groups.set(key, [piece]);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

function askLegend(game: Game, group: readonly Piece[]): Piece | undefined {
  const { controller: player, now } = group[0] as Piece;
  const reason = say('chooseLegend', { player, name: now.name ?? '' });
  return askPieces(game, group, { player, reason, basis: 'legend-rule', onlyByAnswers: true })[0];
}

/** What has to go to the graveyard, each with its rule. */
export function surplus(game: Game): ReadonlyMap<Piece, Basis> | undefined {
  const worlds = withSupertype(game, 'World');
  if (worlds.length < 2 && game.keep.length === 0 && !game.askAll) return undefined;
  const going = new Map<Piece, Basis>();
  // One that has just turned face up has been a world for the shortest time, however long ago it entered.
  const turned = game.events.find(({ kind }) => kind === 'TURNED_FACE_UP')?.piece;
  const newest = turned && worlds.includes(turned) ? turned : worlds.at(-1);
  for (const piece of worlds) if (piece !== newest) going.set(piece, 'world-rule');
  for (const group of namesakes(game)) {
    const kept = game.keep.find((piece) => group.includes(piece)) ?? (game.askAll ? askLegend(game, group) : undefined);
    for (const piece of group) if (kept && piece !== kept) going.set(piece, 'legend-rule');
  }
  return going;
}

/** Which legend stays is its controller's choice, so without `keep` they all do. */
export function noteLegends(game: Game): void {
  for (const group of namesakes(game)) {
    const { controller, now } = group[0] as Piece;
    const ids = group.map(({ id }) => id).join(', ');
    game.cite('legend-rule');
    game.assume('legendRuleLeft', { player: controller, name: now.name ?? '', ids });
  }
}
