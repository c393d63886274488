/** What went wrong, whoever asked. GraphQL, REST and the command each turn a code into their own terms, in one place. */
export type ErrorCode =
  | 'BAD_INPUT'
  | 'NOT_APPLICABLE'
  | 'UNSUPPORTED_TERM'
  | 'UNSUPPORTED_MEDIA'
  | 'TOO_LARGE'
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'NOT_FOUND'
  | 'GONE'
  | 'RATE_LIMITED'
  | 'UNAVAILABLE'
  | 'STORE_FAILED'
  | 'DOWNLOAD_FAILED'
  | 'DOWNLOAD_INTERRUPTED';

export interface Place {
  readonly file?: string;
  /** Counts from 1. */
  readonly line?: number;
  /** In a search: characters, from 1. */
  readonly position?: number;
  /** In a JSON value, such as `table.objects[2].card`. */
  readonly path?: string;
}

export interface Details {
  readonly place?: Place;
  /** What might have been meant. */
  readonly candidates?: readonly unknown[];
  readonly warnings?: readonly string[];
  /** More fields for REST's error object. */
  readonly fields?: Readonly<Record<string, unknown>>;
  /** Set where the same request may work later. */
  readonly retryAfterSeconds?: number;
  readonly cause?: unknown;
}

/** A failure that its reader can act on. The message names the place, then the cause: `de.po, line 41: …`. */
export class UnmorphError extends Error {
  override readonly name = 'UnmorphError';
  readonly place: Place;

  constructor(
    readonly code: ErrorCode,
    readonly reason: string,
    readonly details: Details = {},
  ) {
    const { place = {}, cause } = details;
    const where = [place.file, place.line === undefined ? undefined : `line ${place.line}`].filter(Boolean).join(', ');
    super(where ? `${where}: ${reason}` : reason, cause === undefined ? undefined : { cause });
    this.place = place;
  }
}

export function badInput(reason: string, place?: Place): UnmorphError {
  return new UnmorphError('BAD_INPUT', reason, { place });
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): error is UnmorphError {
  return error instanceof UnmorphError && codes.includes(error.code);
}
