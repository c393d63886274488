// Reads what a spell or a triggered ability does as it resolves, and does it.
import type { Game } from '../game/game.js';
import { applyLayers } from '../game/layers.js';
import type { Outcome } from '../game/outcome.js';
import { parseTarget } from '../oracle/target.js';
import { WORDINGS } from './index.js';
import type { Resolution, Wording } from './wording.js';

export interface Instruction {
  readonly wording: Wording;
  readonly groups: readonly (string | undefined)[];
}

/** All of the text or nothing: half an effect would leave a table that no game reaches. */
export function parseInstructions(text: string): Instruction[] | undefined {
  const instructions: Instruction[] = [];
  let rest = text;
  while (rest) {
    const wording = WORDINGS.find(({ pattern }) => pattern.test(rest));
    const match = wording?.pattern.exec(rest);
    if (!wording || !match) return undefined;
    if (wording.needsPlaced && !instructions.some((earlier) => earlier.wording.places)) return undefined;
    instructions.push({ wording, groups: match.slice(1) });
    rest = rest.slice(match[0].length);
  }
  return parseTarget(text)?.exact === false ? undefined : instructions;
}

/** Undefined once it is all done. */
export function carryOut(
  game: Game,
  instructions: readonly Instruction[],
  resolution: Resolution,
): Outcome | undefined {
  for (const { wording, groups } of instructions) {
    const refusal = wording.carryOut(game, resolution, groups);
    if (refusal) return refusal;
    applyLayers(game);
  }
  return undefined;
}
