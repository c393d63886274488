// A stored printing's digest is that of its object, then that of the line that it came in, where a sync read one.
import { DIGEST_LENGTH, digestOf } from '../records/digest.js';

const MATCHES_NO_LINE = '?'.repeat(DIGEST_LENGTH);

export function storedDigest({ source, lineDigest = '' }: { source: string; lineDigest?: string }): string {
  return digestOf(source) + lineDigest;
}

export function objectDigest({ digest }: { digest: string }): string {
  return digest.slice(0, DIGEST_LENGTH);
}

/** For the reader's `known`, which then names each row by its place in this list. */
export function lineDigests(rows: readonly { digest: string }[]): string {
  return rows.map(({ digest }) => digest.slice(DIGEST_LENGTH) || MATCHES_NO_LINE).join('');
}
