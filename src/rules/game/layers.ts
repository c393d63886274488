// Works out every object's characteristics in the order of the layers.
import type { Ability } from '../oracle/ability.js';
import { type Characteristics, isCreature } from '../oracle/characteristics.js';
import type { Change } from '../oracle/continuous.js';
import { type Count, matches } from '../oracle/filter.js';
import * as changes from './changes.js';
import { ownCharacteristics } from './copiable.js';
import { tally } from './counting.js';
import type { Game } from './game.js';
import { type Effect, isInPlay, NONE, type Piece } from './pieces.js';

/** A declared effect, or a permanent's static ability. */
interface Layered {
  readonly change: Change;
  readonly source: Piece | undefined;
  readonly ability: Ability | undefined;
  /** Settled in the first layer where it applies, and kept for the later ones. */
  reach: readonly Piece[] | undefined;
}

export function reaches({ stated }: Effect, piece: Piece): boolean {
  return (
    isInPlay(piece) && (!stated.onlyWhile || (stated.onlyWhile === 'FACE_DOWN') === (piece.faceDown !== undefined))
  );
}

function reachOf(game: Game, layered: Layered): readonly Piece[] {
  const { source, ability } = layered;
  if (layered.reach || !source || !ability?.continuous) return layered.reach ?? NONE;
  const { affects } = ability.continuous;
  if (source.stripped && !source.now.abilities.includes(ability)) layered.reach = NONE;
  else if (affects === 'self') layered.reach = [source];
  else if (affects === 'attached') {
    const host = game.byId.get(source.attachedTo ?? '');
    layered.reach = host?.zone === 'BATTLEFIELD' ? [host] : NONE;
  } else {
    const fits = (piece: Piece): boolean => matches(affects, piece, source.controller, source) === true;
    layered.reach = game.pieces.filter((piece) => piece.zone === 'BATTLEFIELD' && fits(piece));
  }
  return layered.reach;
}

/** Static abilities by their permanents' age, then the declared effects, which are taken to be newer. */
function collect(game: Game): Layered[] {
  const all: Layered[] = [];
  const declared: Layered[] = [];
  for (const effect of game.effects) {
    const reach = effect.pieces.filter((piece) => reaches(effect, piece));
    if (effect.copies) for (const piece of reach) if (!piece.faceDown) piece.now = effect.copies;
    declared.push({ change: effect.change, source: undefined, ability: undefined, reach });
    for (const ability of effect.change.gains ?? NONE)
      if (ability.continuous)
        for (const source of reach)
          declared.push({ change: ability.continuous.change, source, ability, reach: undefined });
  }
  for (const source of game.pieces) {
    if (source.zone !== 'BATTLEFIELD') continue;
    for (const ability of source.now.abilities)
      if (ability.continuous) all.push({ change: ability.continuous.change, source, ability, reach: undefined });
  }
  return all.concat(declared);
}

function abilityLayer(game: Game, all: readonly Layered[]): void {
  // An ability that is about to be removed grants nothing, whatever its age.
  const silenced = new Set<Piece | undefined>();
  for (const each of all)
    if (each.change.losesAllAbilities) for (const piece of reachOf(game, each)) silenced.add(piece);
  for (const each of all) {
    if (!each.change.losesAllAbilities && !each.change.gains) continue;
    if (!each.reach && silenced.has(each.source)) continue;
    for (const piece of reachOf(game, each)) changes.changeAbilities(piece, each.change);
  }
}

function sizeLayer(game: Game, all: readonly Layered[]): void {
  const count = (what: Count, source: Piece): number => tally(game, what, source.controller, source).sure;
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
    const times = per && each.source ? count(per, each.source) : 1;
    for (const piece of reachOf(game, each))
      changes.modifySize(piece, modifies.power * times, modifies.toughness * times);
  }
}

/** Call it after any change to the table, before reading a piece's `now`. */
export function applyLayers(game: Game): void {
  for (const piece of game.pieces) {
    piece.now = ownCharacteristics(piece);
    piece.altered = false;
    piece.stripped = false;
  }
  const all = collect(game);
  for (const each of all) {
    const { change } = each;
    if (change.addsTypes || change.setsLandType)
      for (const piece of reachOf(game, each)) changes.changeTypes(piece, change);
  }
  for (const each of all)
    if (each.change.setsColors) for (const piece of reachOf(game, each)) changes.changeColors(piece, each.change);
  abilityLayer(game, all);
  sizeLayer(game, all);
  for (const piece of game.pieces) {
    if (piece.zone !== 'BATTLEFIELD') continue;
    if (piece.counters.length > 0) {
      changes.applyKeywordCounters(piece);
      changes.applySizeCounters(piece);
    }
    if (piece.now.power !== null && piece.now.known && !isCreature(piece.now)) changes.setSize(piece, null, null);
  }
}

/** What a face-down permanent would be if it were face up, which decides whether it has a morph cost. */
export function asIfFaceUp(game: Game, piece: Piece): { now: Characteristics; stripped: boolean } {
  const { faceDown } = piece;
  piece.faceDown = undefined;
  applyLayers(game);
  const { now, stripped } = piece;
  piece.faceDown = faceDown;
  applyLayers(game);
  return { now, stripped };
}
