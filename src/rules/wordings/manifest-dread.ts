import { dread } from '../game/face-down-entry.js';
import type { Outcome } from '../game/outcome.js';
import { clause, type Wording } from './wording.js';

export const manifestDread: Wording = {
  pattern: clause('manifest dread'),
  places: true,
  choosesCard: true,
  carryOut(game, resolution): Outcome | undefined {
    const result = dread(game, resolution.controller, resolution.choose);
    if ('status' in result) return result;
    resolution.placed = result;
    return undefined;
  },
};
