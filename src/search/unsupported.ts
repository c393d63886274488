import { UnmorphError } from '../errors.js';

/** Its message completes "Invalid expression … was ignored." */
export const unsupported = (reason: string): UnmorphError => new UnmorphError('UNSUPPORTED_TERM', reason);
