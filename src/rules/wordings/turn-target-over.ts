import type { Outcome } from '../game/outcome.js';
import { turnDown, turnUpByEffect } from '../game/turning.js';
import { clause, TARGET, type Wording } from './wording.js';

export const turnTargetOver: Wording = {
  pattern: clause(`turn ${TARGET} face (up|down)`),
  carryOut(game, { target, controller }, [side]): Outcome | undefined {
    if (!target) return undefined;
    const result = (side === 'up' ? turnUpByEffect : turnDown)(game, target, controller);
    if (result.status !== 'APPLIED' && result.status !== 'NO_EFFECT') return result;
    for (const basis of result.basis) game.cite(basis);
    return undefined;
  },
};
