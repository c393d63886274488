// The continuous effects in force, and which objects each of them reaches.

import { type Ability, type Change, type Continuous, worksWhereItIs } from '../oracle/ability.js';
import { matches } from '../oracle/filter.js';
import type { Game } from './game.js';
import { type Effect, isInPlay, NONE, type Piece } from './pieces.js';
import { TableScene } from './table-scene.js';

/** A declared effect, or a static ability. */
export interface Layered {
  readonly change: Change;
  readonly ability: Ability | undefined;
  /** One player's copies of an anthem count as one effect, so that a table full of them still takes linear time. */
  sources: Set<Piece> | Piece | undefined;
  /** Settled in the first layer where it applies, and kept for the later ones. */
  reach: readonly Piece[] | undefined;
}

export function reaches({ stated }: Effect, piece: Piece): boolean {
  return (
    isInPlay(piece) && (!stated.onlyWhile || (stated.onlyWhile === 'FACE_DOWN') === (piece.faceDown !== undefined))
  );
}

export const sourcesOf = ({ sources }: Layered): readonly Piece[] =>
  sources instanceof Set ? [...sources] : sources ? [sources] : NONE;

/** How many of its sources it applies to the piece from. */
export function timesOn({ sources, ability }: Layered, piece: Piece): number {
  const affects = ability?.continuous?.affects;
  if (!(sources instanceof Set) || typeof affects !== 'object') return 1;
  return sources.size - Number(affects.other && sources.has(piece));
}

function findReach(game: Game, layered: Layered, affects: Continuous['affects'], source: Piece): readonly Piece[] {
  if (affects === 'self') return [source];
  if (affects === 'attached') {
    const host = game.byId.get(source.attachedTo ?? '');
    return host?.zone === 'BATTLEFIELD' ? [host] : NONE;
  }
  const alone = layered.sources === source ? source : undefined;
  return game.pieces.filter(
    (piece) =>
      piece.zone === 'BATTLEFIELD' && matches(affects, piece, source.controller, alone) && timesOn(layered, piece) > 0,
  );
}

/** An ability that is gone before it first applies reaches nothing; nor does that of a `silenced` source. */
export function reachOf(game: Game, layered: Layered, silenced?: ReadonlySet<Piece>): readonly Piece[] {
  const { ability } = layered;
  if (layered.reach || !ability?.continuous) return layered.reach ?? NONE;
  const active = sourcesOf(layered).filter(
    (source) =>
      !silenced?.has(source) &&
      (!source.stripped || source.now.abilities.includes(ability)) &&
      (!ability.onlyWhile || ability.onlyWhile(new TableScene(game, source.controller, source))),
  );
  if (layered.sources instanceof Set) layered.sources = new Set(active);
  layered.reach = active[0] ? findReach(game, layered, ability.continuous.affects, active[0]) : NONE;
  return layered.reach;
}

const addsUp = ({ affects, change }: Continuous): boolean =>
  typeof affects === 'object' && !change.per && !change.gains?.some(({ trigger }) => trigger);

function staticAbilities(game: Game): Layered[] {
  const all: Layered[] = [];
  let groups: Map<Ability, Map<string, Set<Piece>>> | undefined;
  // Newest first, so that a group takes the place of its newest member.
  for (let at = game.pieces.length - 1; at >= 0; at--) {
    const source = game.pieces[at] as Piece;
    for (const ability of source.now.abilities) {
      const { continuous } = ability;
      if (!continuous || !worksWhereItIs(ability, source.zone)) continue;
      let sources: Layered['sources'] = source;
      if (addsUp(continuous) && !ability.onlyWhile) {
        groups ??= new Map();
        const byPlayer = groups.get(ability) ?? new Map<string, Set<Piece>>();
        if (byPlayer.get(source.controller)?.add(source)) continue;
        sources = new Set([source]);
        groups.set(ability, byPlayer.set(source.controller, sources));
      }
      all.push({ change: continuous.change, ability, sources, reach: undefined });
    }
  }
  return all.reverse();
}

/** Each static ability goes after the last effect that says it is older. */
function byAge(game: Game, statics: readonly Layered[], declared: readonly Layered[]): Layered[] {
  const lastOlder = new Map<string, number>();
  for (const [at, { stated }] of game.effects.entries())
    for (const id of stated.olderThan ?? NONE) lastOlder.set(id, at);
  const ageOf = (each: Layered): number => Math.max(...sourcesOf(each).map(({ id }) => lastOlder.get(id) ?? -1)) + 0.5;
  return [...statics.map((each) => ({ each, age: ageOf(each) })), ...declared.map((each, age) => ({ each, age }))]
    .sort((a, b) => a.age - b.age)
    .map(({ each }) => each);
}

/** Applies copy effects, and gives the rest, oldest first. */
export function effectsInForce(game: Game): Layered[] {
  const declared: Layered[] = [];
  let areNewest = true;
  for (const effect of game.effects) {
    const reach = effect.pieces.filter((piece) => reaches(effect, piece));
    if (effect.copies) for (const piece of reach) if (!piece.faceDown) piece.now = effect.copies;
    if (effect.stated.olderThan) areNewest = false;
    declared.push({ change: effect.change, ability: undefined, sources: undefined, reach });
  }
  const statics = staticAbilities(game);
  return areNewest ? statics.concat(declared) : byAge(game, statics, declared);
}
