import type { Game } from '../game/game.js';
import type { Outcome } from '../game/outcome.js';
import type { Piece } from '../game/pieces.js';

export interface Resolution {
  readonly source: Piece;
  readonly controller: string;
  readonly target: Piece | undefined;
  readonly choose: readonly string[] | undefined;
  /** What an earlier instruction manifested or cloaked. */
  placed: readonly Piece[];
}

/** One way in which Oracle text tells a player to do something, and what doing it means. */
export interface Wording {
  /** Made by `clause`. */
  readonly pattern: RegExp;
  /** It manifests or cloaks, and so sets `placed`. */
  readonly places?: true;
  /** It says "it" of what an earlier instruction placed, and is read only after one. */
  readonly needsPlaced?: true;
  /** The action's `choose` names a card for it, and not the targets. */
  readonly choosesCard?: true;
  /** `groups` are the pattern's. Gives an outcome only if the text can't be followed to its end. */
  carryOut(game: Game, resolution: Resolution, groups: readonly (string | undefined)[]): Outcome | undefined;
}

/** Matches at the start of a text, up to the next instruction. `~` is the card's own name. */
export const clause = (source: string): RegExp => new RegExp(`^${source}(?:\\.$|\\. |, then | and )`, 'i');

export const TARGET = "(?:another )?target [\\w' -]+?";
