import { attachToIt } from './attach-to-it.js';
import { becomeAura } from './become-aura.js';
import { changeSize } from './change-size.js';
import { drawNewHand } from './draw-new-hand.js';
import { manifestDread } from './manifest-dread.js';
import { putCountersOnIt } from './put-counters-on-it.js';
import { putTopFaceDown } from './put-top-face-down.js';
import { turnTargetOver } from './turn-target-over.js';
import type { Wording } from './wording.js';

/** What the judge can do for a resolving spell or ability. The first that matches is taken. */
export const WORDINGS: readonly Wording[] = [
  becomeAura,
  manifestDread,
  putTopFaceDown,
  putCountersOnIt,
  attachToIt,
  drawNewHand,
  changeSize,
  turnTargetOver,
];
