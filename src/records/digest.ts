import { hash } from 'node:crypto';

export const DIGEST_LENGTH = 16;

/** Tells whether a text has changed. It is stored, but is no id. */
export function digestOf(text: string): string {
  return hash('sha1', text, 'base64url').slice(0, DIGEST_LENGTH);
}
