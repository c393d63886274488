// Works out every object's characteristics in the order of the layers.

import type { Ability, Change } from '../oracle/ability.js';
import { type Characteristics, isCreature } from '../oracle/characteristics.js';
import * as changes from './changes.js';
import { ownCharacteristics } from './copiable.js';
import { counter } from './counting.js';
import type { Game } from './game.js';
import { effectsInForce, type Layered, reachOf, sourcesOf, timesOn } from './layered.js';
import { NONE, type Piece } from './pieces.js';

/** A declared ward that a card on the table grants too is that same ward, and must not trigger twice. */
function lessRestated(change: Change, { now }: Piece, granted: ReadonlySet<Ability>): Change {
  if (change.losesAllAbilities || !change.gains) return change;
  const had = now.abilities.filter((ability) => granted.has(ability)).map(({ text }) => text.toLowerCase());
  return { gains: change.gains.filter(({ text }) => !had.includes(text.toLowerCase())) };
}

function abilityLayer(game: Game, all: readonly Layered[]): void {
  // An ability that is about to be removed grants nothing, whatever its age.
  const silenced = new Set<Piece>();
  for (const each of all)
    if (each.change.losesAllAbilities) for (const piece of reachOf(game, each)) silenced.add(piece);
  let granted: Set<Ability> | undefined;
  for (const each of all) {
    const { change } = each;
    if (!change.losesAllAbilities && !change.gains) continue;
    for (const piece of reachOf(game, each, silenced))
      changes.changeAbilities(piece, granted && !each.ability ? lessRestated(change, piece, granted) : change);
    for (const ability of (each.ability && change.gains) || NONE) {
      if (!ability.trigger) continue;
      granted ??= new Set();
      granted.add(ability);
    }
  }
}

function sizeLayer(game: Game, all: readonly Layered[]): void {
  const count = counter(game);
  for (const each of all) {
    const { defines } = each.change;
    if (!defines) continue;
    for (const piece of reachOf(game, each)) {
      const size = count(defines.as, piece);
      changes.setSize(piece, defines.power ? size : piece.now.power, defines.toughness ? size : piece.now.toughness);
    }
  }
  for (const each of all) {
    const { sets } = each.change;
    if (sets) for (const piece of reachOf(game, each)) changes.setSize(piece, sets.power, sets.toughness);
  }
  for (const each of all) {
    const { modifies, per } = each.change;
    if (!modifies) continue;
    const times = per ? count(per, sourcesOf(each)[0] as Piece) : 1;
    for (const piece of reachOf(game, each)) changes.modifySize(piece, modifies, times * timesOn(each, piece));
  }
}

/** Call it after any change to the table, before reading a piece's `now`. */
export function applyLayers(game: Game): void {
  for (const piece of game.pieces) {
    piece.now = ownCharacteristics(piece);
    piece.altered = false;
    piece.stripped = false;
  }
  const all = effectsInForce(game);
  for (const each of all) {
    const { change } = each;
    if (change.addsTypes || change.setsLandType)
      for (const piece of reachOf(game, each)) changes.changeTypes(piece, change);
  }
  for (const each of all)
    if (each.change.setsColors) for (const piece of reachOf(game, each)) changes.changeColors(piece, each.change);
  abilityLayer(game, all);
  for (const piece of game.pieces)
    if (piece.counters.length > 0 && piece.zone === 'BATTLEFIELD') changes.applyKeywordCounters(piece);
  sizeLayer(game, all);
  for (const piece of game.pieces) {
    if (piece.zone !== 'BATTLEFIELD') continue;
    if (piece.counters.length > 0) changes.applySizeCounters(piece);
    if (piece.now.power !== null && piece.now.known && !isCreature(piece.now)) changes.setSize(piece, null, null);
  }
}

/** What a face-down permanent would be if it were face up, which decides whether it has a morph cost. */
export function asIfFaceUp(game: Game, piece: Piece): { now: Characteristics; stripped: boolean } {
  const { faceDown } = piece;
  piece.read(game);
  piece.faceDown = undefined;
  applyLayers(game);
  const { now, stripped } = piece;
  piece.faceDown = faceDown;
  applyLayers(game);
  return { now, stripped };
}
