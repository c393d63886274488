// How the fields that all formats share are spelled.
import { badInput, type Place } from '../../errors.js';
import type { ExportedUnit } from './records.js';

/** Tools change line ends and the space around a text at will, so neither counts as an edit. */
export const tidyText = (text: string): string => text.replace(/\r\n?/g, '\n').trim();

export const cardList = (unit: ExportedUnit): string => unit.cards.join('; ');

/** A text that the team has still to mend. */
export const needsWork = ({ state }: ExportedUnit): boolean => state === 'REJECTED' || state === 'OUTDATED';

/** Some tools number the units afresh and keep our id as a name; others keep it, and add a name of their own. */
export function likeliestId(...given: (string | undefined)[]): string | null {
  const ids = given.flatMap((id) => id?.trim() || []);
  return ids.find((id) => /^[\da-f]{24}(:|$)/i.test(id)) ?? ids[0] ?? null;
}

export function readVersion(value: string | undefined, place: Place): number | null {
  if (!value?.trim()) return null;
  // A spreadsheet may have formatted the number.
  const digits = /^(\d{1,9})(?:[.,]0{1,2})?$/.exec(value.trim())?.[1];
  if (digits === undefined) throw badInput(`expected a whole number as the version, found “${excerpt(value)}”.`, place);
  return Number(digits);
}

/** PO and XLIFF have no field for these, but every tool keeps a developer's notes. */
export function unitNotes(unit: ExportedUnit): [name: string, value: string][] {
  const notes: [string, string][] = [
    ['version', String(unit.version)],
    ['state', unit.state],
    ['cards', cardList(unit)],
  ];
  if (unit.note) notes.push(['note', unit.note]);
  return notes.map(([name, value]) => [name, `${name}: ${value.replace(/\s+/g, ' ')}`]);
}

export function versionInNotes(notes: readonly string[]): number | null {
  const digits = /^[ \t]*version: (\d{1,9})[ \t]*$/m.exec(notes.join('\n'))?.[1];
  return digits === undefined ? null : Number(digits);
}

/** The notes that we write beside a unit. */
export const NOTES = {
  outdated: (english: string): string => `The English was: ${english}`,
  rejected: (reviewer: string, reason: string | null): string => `Rejected by ${reviewer}. ${reason ?? ''}`.trim(),
  machine: (engine: string): string => `Machine draft by ${engine}, not reviewed.`,
  ownWording: 'This card’s own wording.',
};
const OUR_NOTE =
  /^(?:(?:version|state|cards|note): |The English was: |Rejected by |Machine draft by |This card.s own wording\.$)/;

/** What people wrote among a unit's notes. */
export function commentOf(notes: readonly string[]): string | undefined {
  return (
    notes
      .map(tidyText)
      .filter((note) => note && !OUR_NOTE.test(note))
      .join('\n') || undefined
  );
}

export const excerpt = (text: string): string => (text.length > 60 ? `${text.slice(0, 60).trim()}…` : text).trim();

/** Whether our notes say that the text left as one to mend. */
export const leftNeedingWork = (notes: readonly string[]): boolean =>
  /^[ \t]*state: (?:REJECTED|OUTDATED)[ \t]*$/m.test(notes.join('\n'));
