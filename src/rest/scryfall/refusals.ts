import { UnmorphError } from '../../errors.js';

export function missing(details: string): never {
  throw new UnmorphError('NOT_FOUND', details);
}

export function unprocessable(details: string): never {
  throw new UnmorphError('NOT_APPLICABLE', details);
}
