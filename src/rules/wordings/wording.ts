import type { Game } from '../game/game.js';
import type { Piece } from '../game/pieces.js';
import type { Targets } from '../game/settle-targets.js';
import type { TargetSpec } from '../oracle/target.js';
import type { LastKnown } from '../table.js';

/** One spell or ability while it resolves. */
export interface Resolution {
  readonly game: Game;
  readonly source: Piece;
  readonly sourceHasMoved: boolean;
  readonly you: string;
  /** Its whole text, for a question about it. */
  readonly text: string;
  /** What made it trigger, or paid for it: objects and players. */
  readonly about: readonly string[];
  /** How many targets it was given, legal or not. */
  readonly targetCount: number;
  targets: Targets;
  x: number | undefined;
  /** Whether the last sentence was carried out, for "if you do". */
  did: boolean;
  /** Whether the last condition held, for "otherwise". */
  held: boolean | undefined;
  /** Within a "may", where doing only a part is doing nothing. */
  isOptional: boolean;
  /** What each phrase or instruction came to, for a later "it". */
  readonly found: Map<object, readonly Piece[]>;
  readonly lastKnown: Map<string, LastKnown>;
  /** What only the actions know. */
  readonly casting: {
    castFree(piece: Piece): void;
    specsOf(spell: Piece): readonly TargetSpec[];
  };
}

/** Tells whether it was done. */
export type Step = (run: Resolution) => boolean;

export interface Noun {
  /** `actor` chooses, and is whom "their" means. Without it: the ability's controller. */
  pick(run: Resolution, actor?: string): readonly Piece[];
  /** With those that have changed zone since, to ask what they were. */
  recall?(run: Resolution): readonly Piece[];
  readonly isTarget?: true;
}

export type Players = (run: Resolution) => readonly string[];
export type Amount = (run: Resolution) => number;

/** One text while it is read: its targets so far, and what its pronouns would now mean. */
export interface Reading {
  specs: readonly TargetSpec[];
  /** The last object that was spoken of, other than the source. */
  that: Noun | undefined;
  /** The source was spoken of since. */
  isSelfLast: boolean;
  thatPlayer: Players | undefined;
  /** Reads instructions within an instruction. */
  steps(text: string): Step | undefined;
}

/** One way in which Oracle text tells a player to do something, and what doing it means. */
export interface Wording {
  /** Made by `clause`. */
  readonly pattern: RegExp;
  /** Undefined where a group says something that can't be read. A group that matched nothing is empty. */
  read(groups: readonly string[], text: Reading): Step | undefined;
}

/** For a whole instruction, without its full stop. `~` is the card's own name. */
export const clause = (source: string): RegExp => new RegExp(`^(?:${source})$`, 'i');

/** Two groups for `actors`: the subject, and the verb's "s". */
export const verb = (word: string): string => `(?:([^,.]+?) )??${word}(s)?`;
