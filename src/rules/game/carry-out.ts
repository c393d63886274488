// Does what a resolving spell or ability says.
import type { Instruction } from '../oracle/instructions.js';
import { attach, barsToAttaching } from './attachments.js';
import { addCounters } from './counters.js';
import { dread, enterFaceDown } from './face-down-entry.js';
import type { Game } from './game.js';
import { applyLayers } from './layers.js';
import type { Outcome } from './outcome.js';
import { NONE, type Piece } from './pieces.js';
import { notice } from './triggers.js';
import { turnDown, turnUpByEffect } from './turning.js';
import { send } from './zones.js';

export interface Resolution {
  readonly source: Piece;
  readonly controller: string;
  readonly target: Piece | undefined;
  readonly choose: readonly string[] | undefined;
  /** What an earlier instruction manifested or cloaked. */
  placed: readonly Piece[];
}

function newHand(game: Game, player: string, count: number): void {
  const hand = game.in('HAND', player);
  if (hand.length === 0) game.cite('empty-hand-draw');
  notice(game, { on: 'discard', pieces: hand, by: player });
  send(game, hand, 'GRAVEYARD');
  const drawn = game.in('LIBRARY', player).slice(0, count);
  game.seat(player).drewFromNothing = drawn.length < count;
  notice(game, { on: 'draw', pieces: drawn, by: player });
  send(game, drawn, 'HAND');
}

function attachSource(game: Game, source: Piece, host: Piece | undefined): void {
  if (source.zone !== 'BATTLEFIELD') return;
  if (!host && source.becameAura) game.cite('form-empty-library');
  if (!host || barsToAttaching(game, source, host.id).length > 0) return;
  attach(game, source, host.id);
  notice(game, { on: 'attach', pieces: [source] });
}

function follow(game: Game, instruction: Instruction, resolution: Resolution): Outcome | undefined {
  const { source, controller, target, placed } = resolution;
  switch (instruction.kind) {
    case 'becomeAura':
      source.becameAura = source.zone === 'BATTLEFIELD' && !source.faceDown;
      break;
    case 'putFaceDown':
      resolution.placed = game.in('LIBRARY', controller).slice(0, instruction.count);
      if (resolution.placed.length < instruction.count) game.cite('asMuchAsPossible');
      game.cite(instruction.cause === 'CLOAK' ? 'cloak' : 'manifest');
      enterFaceDown(game, resolution.placed, controller, instruction.cause);
      break;
    case 'dread': {
      const result = dread(game, controller, resolution.choose);
      if ('status' in result) return result;
      resolution.placed = result;
      break;
    }
    case 'counters':
      for (const piece of placed) addCounters(game, piece, '+1/+1', instruction.count);
      if (placed.length > 0) game.cite('counters');
      break;
    case 'attach':
      attachSource(game, source, placed[0]);
      break;
    case 'newHand':
      newHand(game, controller, instruction.count);
      break;
    case 'pump': {
      const piece = instruction.self ? source : target;
      const { by } = instruction;
      if (piece?.zone !== 'BATTLEFIELD') break;
      const stated = { modifiesPowerToughness: { ...by } };
      game.effects.push({ stated, change: { modifies: by }, copies: undefined, pieces: [piece] });
      game.cite('effects-apply-on-top');
      break;
    }
    case 'turn': {
      const result = target && (instruction.up ? turnUpByEffect : turnDown)(game, target, controller);
      if (result && result.status !== 'APPLIED' && result.status !== 'NO_EFFECT') return result;
      for (const basis of result?.basis ?? NONE) game.cite(basis);
    }
  }
  return undefined;
}

/** Undefined once it is all done. */
export function carryOut(
  game: Game,
  instructions: readonly Instruction[],
  resolution: Resolution,
): Outcome | undefined {
  for (const instruction of instructions) {
    const refusal = follow(game, instruction, resolution);
    if (refusal) return refusal;
    applyLayers(game);
  }
  return undefined;
}
