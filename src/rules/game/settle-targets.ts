// Which targets a resolving spell or ability has left, or gets now where the table declared none.
import { hasKeyword } from '../oracle/traits.js';
import type { Game } from './game.js';
import { illegal, needsChoice, needsInfo, type Outcome, say } from './outcome.js';
import { type Aimed, NONE, type Piece } from './pieces.js';
import { type Aim, barToTargeting } from './targets.js';

/** `fizzled` where it needed a target and has none. */
export type Settled = readonly string[] | 'fizzled' | Outcome;

function recheck(game: Game, aim: Aim, { targets, lostTargets }: Aimed): Settled {
  const legal: string[] = [];
  for (const id of targets) {
    const piece = game.byId.get(id);
    if (piece) game.subjects.push(piece);
    const bar = barToTargeting(game, aim, id);
    if (typeof bar === 'object') return needsInfo(bar, 'illegal-targets');
    if (bar) game.cite(bar);
    else legal.push(id);
  }
  game.cite(legal.length < targets.length + lostTargets.length ? 'illegal-targets' : 'same-permanent');
  if (legal.length > 0 && !aim.spec?.exact) game.assume('targetsTakenAsLegal', { ids: legal.join(', ') });
  return legal.length > 0 ? legal : 'fizzled';
}

function accept(game: Game, aim: Aim, chosen: readonly string[]): Settled {
  for (const id of chosen) {
    const bar = aim.spec?.exact && chosen.length > 1 ? 'targeting' : barToTargeting(game, aim, id);
    if (typeof bar === 'object') return needsInfo(bar, 'targeting');
    if (bar) return illegal(say('illegalChoice', { choice: id }), bar, 'targeting');
    const piece = game.byId.get(id);
    if (piece && piece.controller !== aim.controller && hasKeyword(piece.now, 'ward'))
      game.assume('wardTakenAsPaid', { object: piece });
  }
  return chosen;
}

function offer(game: Game, aim: Aim): Settled {
  const { spec, source, controller } = aim;
  const things = spec?.players && !spec.filter ? game.seats : game.in(spec?.filter?.zone ?? 'BATTLEFIELD');
  const options: string[] = [];
  let unknown: Piece | undefined;
  for (const { id } of things) {
    const bar = barToTargeting(game, aim, id);
    if (typeof bar === 'object') unknown = bar;
    else if (!bar) options.push(id);
  }
  if (unknown && options.length < 2) return needsInfo(unknown, 'targeting');
  if (options.length > 1)
    return needsChoice('choose', options, say('chooseTarget', { player: controller, object: source }), 'targeting');
  if (options.length === 1) return accept(game, aim, options);
  game.cite(source.zone === 'STACK' ? 'illegal-targets' : 'no-target');
  return 'fizzled';
}

/** `isNeeded`: the judge will apply the effect, so it can't go on without a target. */
export function settleTargets(
  game: Game,
  aim: Aim,
  aimed: Aimed,
  chosen: readonly string[],
  isNeeded: boolean,
): Settled {
  if (aimed.targets.length + aimed.lostTargets.length > 0) {
    const changed = chosen.find((id) => !aimed.targets.includes(id) && !aimed.lostTargets.includes(id));
    if (changed === undefined) return recheck(game, aim, aimed);
    return illegal(say('targetsAreFixed', { choice: changed }), 'targeting');
  }
  if (chosen[0] !== undefined)
    return aim.spec ? accept(game, aim, chosen) : illegal(say('illegalChoice', { choice: chosen[0] }), 'targeting');
  return aim.spec && isNeeded ? offer(game, aim) : NONE;
}
