import type { Basis } from '../citations.js';
import type { en } from './en.js';

export type MessageKey = keyof typeof en.messages;

/** One language. In a message, `$name` stands for a value: see the English one for which it gets. */
export interface Catalogue {
  readonly messages: Readonly<Record<MessageKey, string>>;
  readonly rules: Readonly<Record<Basis, string>>;
}
