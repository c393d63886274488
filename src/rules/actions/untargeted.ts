// A trigger's targets are named as it resolves, but whether it has any is settled as it goes on the stack.
import type { Game } from '../game/game.js';
import { type Aimed, NONE } from '../game/pieces.js';
import { candidates } from '../game/settle-targets.js';
import type { TargetSpec } from '../oracle/target.js';
import { effectOfAbility } from '../wordings/effect.js';

const isNeeded = ({ least, exact, orAbility }: TargetSpec): boolean => exact && !orAbility && least === 1;

/** Marks each new trigger that lacks a target which it needs, so that what a response makes legal is not taken for one. */
export function markUntargeted(game: Game): void {
  for (const waiting of game.pending) {
    const { source, controller, text, sourceName } = waiting;
    if (!text?.includes('target')) continue;
    const { modes, scripts } = effectOfAbility(text, sourceName);
    const lacks = (spec: TargetSpec): boolean => {
      const { legal, unknown } = candidates(game, { source, controller, spec });
      return legal.length === 0 && !unknown;
    };
    if (modes || !scripts[0]?.specs.filter(isNeeded).some(lacks)) continue;
    waiting.targetPlaces = NONE;
    game.cite('no-target');
  }
}

export const isUntargeted = ({ targets, lostTargets, targetPlaces }: Aimed, specs: readonly TargetSpec[]): boolean =>
  targetPlaces !== undefined && targets.length + lostTargets.length === 0 && specs.some(isNeeded);
