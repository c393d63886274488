// No publisher gives ids, so they are hashes of content: installations with the same data agree.
// Users store them, so nothing here may ever change.
import { createHash } from 'node:crypto';
import { foldPassage } from './passage-text.js';

function hash(...parts: string[]): string {
  return createHash('sha256').update(parts.join('\n')).digest('hex').slice(0, 24);
}

export function passageId(language: string, text: string): string {
  return hash('passage', language, foldPassage(text));
}

export function rulingId(cardId: string, date: string, passage: string): string {
  return hash('ruling', cardId, date, passage);
}
