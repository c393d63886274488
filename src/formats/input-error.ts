export interface Place {
  readonly file?: string;
  /** Counts from 1. */
  readonly line?: number;
}

/** Input that we refuse. The message names the place, then the cause: `de.po, line 41: …`. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    readonly reason: string,
    readonly place: Place = {},
  ) {
    const where = [place.file, place.line === undefined ? undefined : `line ${place.line}`].filter(Boolean).join(', ');
    super(where ? `${where}: ${reason}` : reason);
  }
}
