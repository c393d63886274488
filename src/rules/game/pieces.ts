// The table as the judge works on it: checked, with defaults filled in and cards looked up.
import { type Card, isToken } from '../card.js';
import type { Ability, Change } from '../oracle/ability.js';
import { type Characteristics, UNKNOWN } from '../oracle/characteristics.js';
import type { Pool } from '../oracle/mana.js';
import type { Printed } from '../oracle/printed.js';
import type { Counter, FaceDownCause, LastKnown, TableEffect, Zone } from '../table.js';

export const NONE: readonly never[] = Object.freeze([]);

export interface RestrictedPool {
  readonly pool: Pool;
  /** What follows "Spend this mana only". */
  readonly only: string;
}

export interface Seat {
  readonly id: string;
  life: number;
  pool: Pool | undefined;
  restricted: readonly RestrictedPool[];
  lost: boolean;
  drewFromNothing: boolean;
}

/** What was chosen as a spell or an ability went on the stack. */
export interface Aimed {
  targets: readonly string[];
  lostTargets: readonly string[];
  /** An empty list says that no target was chosen, where the text allowed that. */
  targetPlaces: readonly number[] | undefined;
  modes: readonly number[];
  x: number | undefined;
}

export const UNAIMED: Aimed = { targets: NONE, lostTargets: NONE, targetPlaces: undefined, modes: NONE, x: undefined };

/** Which card or token an object is. */
export interface Identity {
  /** How the table named its card. */
  readonly reference: string | undefined;
  readonly card: Card | undefined;
  /** How the table described a token that has no card. */
  readonly token: string | undefined;
  readonly printed: Printed | undefined;
}

const UNSEEN: Identity = { reference: undefined, card: undefined, token: undefined, printed: undefined };

/** One object. Its identity is private, so that no rule can read a hidden card and leave no record. */
export class Piece implements Aimed {
  readonly #identity: Identity;
  readonly isToken: boolean;
  controller: string;
  faceDown: FaceDownCause | undefined = undefined;
  faceDownAs: string | undefined = undefined;
  enteredUnder: string | undefined = undefined;
  exiledBy: string | undefined = undefined;
  tapped = false;
  damage = 0;
  hitByDeathtouch = false;
  counters: readonly Counter[] = NONE;
  attachedTo: string | undefined = undefined;
  transformed = false;
  /** By its own ability, and not attached yet. */
  becameAura = false;
  targets: readonly string[] = NONE;
  lostTargets: readonly string[] = NONE;
  targetPlaces: readonly number[] | undefined = undefined;
  modes: readonly number[] = NONE;
  x: number | undefined = undefined;
  /** What everyone can see of it, so nothing in a hand or a library. `applyLayers` works out this and the rest. */
  now: Characteristics = UNKNOWN;
  /** `now` is this piece's own copy, which may be changed. */
  altered = false;
  /** An effect has taken its own abilities away. */
  stripped = false;

  constructor(
    readonly id: string,
    readonly owner: string,
    public zone: Zone,
    identity: Identity,
  ) {
    this.#identity = identity;
    this.isToken = identity.token !== undefined || (identity.card !== undefined && isToken(identity.card));
    this.controller = owner;
  }

  get isPublic(): boolean {
    return this.faceDown === undefined && this.zone !== 'HAND' && this.zone !== 'LIBRARY';
  }

  /** Its identity while everyone can see that, and else nothing. */
  get inView(): Identity {
    return this.isPublic ? this.#identity : UNSEEN;
  }

  /** The rules' only way to a hidden card. A viewer who may not see one on record gets no more than the status. */
  read(record: { readonly consulted: Piece[] }): Identity {
    if (!this.isPublic) record.consulted.push(this);
    return this.#identity;
  }

  /** For writing a verdict. */
  seenWith(sight: Sight): Identity {
    return sight(this) ? this.#identity : UNSEEN;
  }
}

export type Sight = (piece: Piece) => boolean;

export type Stated = Omit<TableEffect, 'objects'>;

export interface Effect {
  /** As the table states it, to hand back. */
  stated: Stated;
  readonly change: Change;
  readonly copies: Characteristics | undefined;
  /** What its `rule` says. */
  readonly rules: readonly Ability[];
  pieces: readonly Piece[];
}

/** A triggered or activated ability on the stack. */
export interface Waiting extends Aimed {
  readonly source: Piece;
  /** Undefined where the table gives neither the text nor a card in plain view to read it from. */
  readonly text: string | undefined;
  readonly sourceName: string | undefined;
  readonly controller: string;
  beneath: Piece | undefined;
  about: readonly string[];
  sourceHasMoved: boolean;
  lastKnown: readonly LastKnown[];
}

export const isInPlay = ({ zone }: Piece): boolean => zone === 'BATTLEFIELD' || zone === 'STACK';

export const countersOf = (piece: Piece, kind: string): number =>
  piece.counters.find((counter) => counter.kind.toLowerCase() === kind)?.count ?? 0;

const MOST = 2 ** 31 - 1;

/** GraphQL's Int has 32 bits, and a verdict's table must be fit to send back. */
export const clamp = (value: number): number => Math.max(-MOST, Math.min(MOST, value));
