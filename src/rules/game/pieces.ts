// The table as the judge works on it: checked, with defaults filled in and cards looked up.
import type { Card } from '../card.js';
import type { Change } from '../oracle/ability.js';
import type { Characteristics } from '../oracle/characteristics.js';
import type { Pool } from '../oracle/mana.js';
import type { Printed } from '../oracle/printed.js';
import type { Counter, FaceDownCause, TableEffect, Zone } from '../table.js';

export interface Seat {
  readonly id: string;
  life: number;
  pool: Pool | undefined;
  lost: boolean;
  drewFromNothing: boolean;
}

export interface Aimed {
  targets: readonly string[];
  lostTargets: readonly string[];
  x: number | undefined;
}

/** One object. */
export interface Piece extends Aimed {
  readonly id: string;
  /** How the table named its card. */
  readonly reference: string | undefined;
  readonly card: Card | undefined;
  readonly printed: Printed | undefined;
  readonly owner: string;
  zone: Zone;
  controller: string;
  faceDown: FaceDownCause | undefined;
  tapped: boolean;
  damage: number;
  counters: readonly Counter[];
  attachedTo: string | undefined;
  transformed: boolean;
  /** By its own ability, and not attached yet. */
  becameAura: boolean;
  /** The rest is worked out by `applyLayers`. */
  now: Characteristics;
  /** `now` is this piece's own copy, which may be changed. */
  altered: boolean;
  /** An effect has taken its own abilities away. */
  stripped: boolean;
}

export interface Effect {
  /** As the table states it, to hand back. */
  readonly stated: Omit<TableEffect, 'objects'>;
  readonly change: Change;
  readonly copies: Characteristics | undefined;
  pieces: readonly Piece[];
}

/** A triggered ability on the stack. */
export interface Waiting extends Aimed {
  readonly source: Piece;
  /** Undefined where the table gives neither the text nor a card in plain view to read it from. */
  readonly text: string | undefined;
  readonly controller: string;
  beneath: Piece | undefined;
}

export const NONE: readonly never[] = Object.freeze([]);

export const isInPlay = ({ zone }: Piece): boolean => zone === 'BATTLEFIELD' || zone === 'STACK';

export const countersOf = (piece: Piece, kind: string): number =>
  piece.counters.find((counter) => counter.kind.toLowerCase() === kind)?.count ?? 0;

const MOST = 2 ** 31 - 1;

/** GraphQL's Int has 32 bits, and a verdict's table must be fit to send back. */
export const clamp = (value: number): number => Math.max(-MOST, Math.min(MOST, value));
