// Chooses the targets of a spell or an ability, and checks them again as it resolves.

import type { TargetSpec } from '../oracle/target.js';
import { noteUnapplied } from './assumptions.js';
import { ask, refuseStranger } from './choices.js';
import type { Game } from './game.js';
import { halt, illegal, needsInfo, say } from './outcome.js';
import { type Aimed, NONE, type Piece } from './pieces.js';
import { type Aim, barToTargeting } from './targets.js';
import { notice } from './triggers.js';

/** A spell or an ability, with every "target" in its text. */
export interface Aiming {
  readonly source: Piece;
  readonly controller: string;
  readonly specs: readonly TargetSpec[];
  readonly x: number | undefined;
}

/** The ids for each "target" of the text. */
export type Targets = readonly (readonly string[])[];

const bound = (count: number | 'X', x: number | undefined): number => (count === 'X' ? (x ?? 0) : count);

/** The legal targets, and an unknown card that might be one too. */
export function candidates(game: Game, aim: Aim): { legal: string[]; unknown: Piece | undefined } {
  const legal: string[] = [];
  let unknown: Piece | undefined;
  for (const { id } of [...game.pieces, ...game.seats]) {
    const bar = barToTargeting(game, aim, id);
    if (typeof bar === 'object') unknown = bar;
    else if (!bar) legal.push(id);
  }
  return { legal, unknown };
}

/** As many of the action's own ids as this "target" takes, leaving what the later ones need. */
function takeNamed(game: Game, aim: Aim, barred: readonly string[], least: number, most: number): string[] {
  const taken: string[] = [];
  for (const id of game.chosen.slice(0, most)) {
    const bar = taken.includes(id) || barred.includes(id) ? 'targeting' : barToTargeting(game, aim, id);
    if (typeof bar === 'object') halt(needsInfo(bar, 'targeting'));
    if (bar && (taken.length < least || bar !== 'targeting'))
      halt(illegal(say('illegalChoice', { choice: id }), bar, 'targeting'));
    if (bar) break;
    taken.push(id);
  }
  if (taken.length > 0) refuseStranger(game, aim.controller);
  game.chosen = game.chosen.slice(taken.length);
  return taken;
}

/** Undefined where too few legal targets exist. `areNamed`: the action lists them, so a target that it leaves out is declined. */
export function chooseTargets(
  game: Game,
  { source, controller, specs, x }: Aiming,
  areNamed: boolean,
): Targets | undefined {
  const chosen: (readonly string[])[] = [];
  for (const [at, spec] of specs.entries()) {
    const aim = { source, controller, spec };
    const [least, most] = [bound(spec.least, x), bound(spec.most, x)];
    const barred: readonly string[] = spec.isDistinct ? chosen.flat() : NONE;
    const neededLater = specs.slice(at + 1).reduce((sum, later) => sum + bound(later.least, x), 0);
    let ids: readonly string[] = takeNamed(
      game,
      aim,
      barred,
      least,
      Math.min(most, Math.max(least, game.chosen.length - neededLater)),
    );
    if (spec.orAbility && game.triggers.some(({ targets }) => targets.length > 0))
      game.assume('abilitiesNotTargeted', { object: source });
    if (ids.length > 0 && ids.length < least)
      halt(illegal(say('tooFewTargets', { object: source, count: least }), 'choosing-targets'));
    if (ids.length === 0 && (least > 0 || !areNamed)) {
      const { legal, unknown } = candidates(game, aim);
      const options = legal.filter((id) => !barred.includes(id));
      if (unknown && options.length <= least) halt(needsInfo(unknown, 'targeting'));
      if (options.length < least) return undefined;
      const values = { player: controller, object: source };
      const usual = least === 0 && !spec.exact ? NONE : undefined;
      const note = say('takenAsUntargeted', values);
      ids = ask(game, {
        player: controller,
        options,
        least,
        most,
        reason: say('chooseTarget', values),
        basis: 'targeting',
        usual,
        note,
      });
    }
    if (ids.length > 0 && !spec.exact) game.assume('targetsTakenAsLegal', { ids: ids.join(', ') });
    chosen.push(ids);
  }
  return chosen;
}

export function asDeclared(targets: Targets): Pick<Aimed, 'targets' | 'targetPlaces'> {
  const ids = targets.flat();
  const goesWithoutSaying = targets.length === 0 || (targets.length === 1 && ids.length > 0);
  return {
    targets: ids,
    targetPlaces: goesWithoutSaying ? undefined : targets.flatMap((each, at) => each.map(() => at + 1)),
  };
}

/** Ward and its like trigger. Without `spell`, an ability is what targets. */
export function noticeTargets(game: Game, ids: readonly string[], by: string, spell?: Piece): void {
  const pieces = [...new Set(ids)]
    .flatMap((id) => game.byId.get(id) ?? [])
    .filter(({ zone }) => zone === 'BATTLEFIELD');
  for (const piece of pieces) noteUnapplied(game, piece, true);
  notice(game, { on: 'targeted', pieces, by, about: spell ? [spell] : NONE, byAbility: !spell });
}

export const hasDeclared = ({ targets, lostTargets, targetPlaces }: Aimed): boolean =>
  targets.length + lostTargets.length > 0 || targetPlaces !== undefined;

/** Without `targetPlaces`, each "target" of the text takes its share in order, and the last one the rest. */
function placesOf({ specs, x }: Aiming, { targets, targetPlaces }: Aimed): readonly number[] {
  if (targetPlaces?.length === targets.length) return targetPlaces;
  const places = specs.flatMap((spec, at) => Array<number>(Math.min(bound(spec.most, x), targets.length)).fill(at + 1));
  return targets.map((_, at) => places[at] ?? Math.max(specs.length, 1));
}

/** Those that are still legal. Undefined where there were some, and none is left. */
export function recheck(game: Game, aiming: Aiming, aimed: Aimed): Targets | undefined {
  const { source, controller, specs } = aiming;
  const places = placesOf(aiming, aimed);
  const legal = (specs.length > 0 ? specs : [undefined]).map((spec, place) => {
    const ids = aimed.targets.filter((id, at) => {
      if (places[at] !== place + 1) return false;
      const piece = game.byId.get(id);
      if (piece) game.subjects.push(piece);
      const bar = barToTargeting(game, { source, controller, spec }, id);
      if (typeof bar === 'object') halt(needsInfo(bar, 'illegal-targets'));
      if (bar) game.cite(bar);
      return !bar;
    });
    if (ids.length > 0 && !spec?.exact) game.assume('targetsTakenAsLegal', { ids: ids.join(', ') });
    return ids;
  });
  const [left, all] = [legal.flat().length, aimed.targets.length + aimed.lostTargets.length];
  if (all > 0) game.cite(left < all ? 'illegal-targets' : 'same-permanent');
  return left === 0 && all > 0 ? undefined : legal;
}
