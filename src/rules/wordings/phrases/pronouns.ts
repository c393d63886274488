// What "~", "it" and "that creature" stand for.
import type { Piece } from '../../game/pieces.js';
import { isInPlay, NONE } from '../../game/pieces.js';
import { lastKnownOf } from '../../game/zones.js';
import type { LastKnown } from '../../table.js';
import type { Noun, Reading, Resolution } from '../wording.js';

export const SELF: Noun = {
  pick: ({ source, sourceHasMoved }) => (sourceHasMoved ? NONE : [source]),
  recall: ({ source }) => [source],
};

export const HOST: Noun = {
  pick: ({ game, source }) => [game.byId.get(source.attachedTo ?? '') ?? []].flat(),
};

export function mention<Named extends Noun | undefined>(text: Reading, noun: Named): Named {
  if (!noun) return noun;
  text.isSelfLast = noun === SELF;
  if (noun !== SELF) text.that = noun;
  return noun;
}

/** After both the source and another object, "it" could be either, and so is not read. */
export const it = ({ that, isSelfLast }: Reading): Noun | undefined => (isSelfLast ? (that ? undefined : SELF) : that);

/** Makes a later "it" mean whatever is given to the function that this returns. */
export function introduce(text: Reading): (run: Resolution, pieces: readonly Piece[]) => readonly Piece[] {
  const noun: Noun = mention(text, { pick: (run) => run.found.get(noun) ?? NONE });
  return (run, pieces) => {
    run.found.set(noun, [...(run.found.get(noun) ?? NONE), ...pieces]);
    return pieces;
  };
}

/** Picks, and remembers what was in play as it is now, since the next thing may be that it leaves. */
export function pick(run: Resolution, noun: Noun, actor?: string): readonly Piece[] {
  const pieces = noun.pick(run, actor);
  for (const piece of pieces) if (isInPlay(piece)) run.lastKnown.set(piece.id, lastKnownOf(piece));
  return pieces;
}

export const permanents = (run: Resolution, noun: Noun): Piece[] =>
  pick(run, noun).filter(({ zone }) => zone === 'BATTLEFIELD');

export const recall = (run: Resolution, noun: Noun): readonly Piece[] => noun.recall?.(run) ?? noun.pick(run);

/** Each as it is, or as it last was in play. */
export function asLastKnown(run: Resolution, noun: Noun): LastKnown[] {
  const present = noun.pick(run);
  return recall(run, noun).map(
    (piece) =>
      (isInPlay(piece) && present.includes(piece) ? undefined : run.lastKnown.get(piece.id)) ?? lastKnownOf(piece),
  );
}
