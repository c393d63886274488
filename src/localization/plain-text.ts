import { badInput } from '../errors.js';
import { storableText } from './checks/storable-text.js';

/** A comment, a note or a name, trimmed, or an error that names the field. */
export function checkedText(text: string, field: string, maxLength = Number.POSITIVE_INFINITY): string {
  if (text.length > maxLength) throw badInput(`${field} has ${text.length} characters, and may have ${maxLength}.`);
  const [fault] = storableText({ text });
  if (fault) throw badInput(`${field}: ${fault.message}`);
  return text.trim();
}

export function checkedLine(text: string, field: string, maxLength: number): string {
  return checkedText(text, field, maxLength).normalize('NFC').replace(/\s+/g, ' ');
}

export function checkedNote(note: string | null | undefined): string | null {
  return note?.trim() ? checkedText(note, 'note') : null;
}

export const checkedPersonName = (name: string): string => checkedLine(name, 'The name', 100);
