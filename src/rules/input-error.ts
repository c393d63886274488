/** A table or an action that can't be judged at all. An illegal play is a verdict instead. */
export class JudgeInputError extends Error {
  override readonly name = 'JudgeInputError';

  constructor(
    /** Such as `table.objects[2].card`. */
    readonly path: string,
    readonly reason: string,
    /** What might have been meant. */
    readonly candidates: readonly string[] = [],
  ) {
    super(`${path}: ${reason}.${candidates.length > 0 ? ` Candidates: ${candidates.join('; ')}.` : ''}`);
  }
}
