// Typed text, kept in the browser from the first key until the server has it.
import { readStored, storedKeys, useStored, writeStored } from '../../ui/stored.js';
import { personalKey, type Team, useTeam } from '../team.js';

/** A passage's shared wording, or one card's own. */
export interface Place {
  passageId: string;
  cardId?: string;
}

export interface Draft extends Place {
  text: string;
  /** The version that typing started from. Kept, so that after a reload a teammate's save is still a conflict. */
  baseVersion: number;
  /** The English that it was typed for. */
  english: string | null;
  /** The texts that were sent. Where a reply was lost, the server may have one of them. */
  sent?: string[];
}

const keyOf = (team: Team, { passageId, cardId = '' }: Place, what = 'draft'): string =>
  `${personalKey(what, team)}${passageId}.${cardId}`;

function parse(stored: string | null): Draft | undefined {
  try {
    const draft = JSON.parse(stored ?? '');
    return typeof draft.text === 'string' ? draft : undefined;
  } catch {
    return undefined;
  }
}

export const readDraft = (team: Team, place: Place): Draft | undefined => parse(readStored(keyOf(team, place)));

export const writeDraft = (team: Team, draft: Draft): void => writeStored(keyOf(team, draft), JSON.stringify(draft));

export const dropDraft = (team: Team, place: Place): void => writeStored(keyOf(team, place), null);

/** After a rewording, the text goes with it to the new passage. A draft that is there already is kept above it. */
export function moveDraft(team: Team, from: Place, passageId: string): void {
  const [draft, there] = [readDraft(team, from), readDraft(team, { ...from, passageId })];
  if (!draft) return;
  const text = there && there.text !== draft.text ? `${there.text}\n\n${draft.text}` : draft.text;
  writeDraft(team, { ...draft, passageId, text, baseVersion: 0 });
  dropDraft(team, from);
}

/** Release 0.1.0 kept them under the token's id. */
export function adoptOlderDrafts(team: Team): void {
  for (const what of ['draft', 'comment']) {
    const start = `${what}.${team.tokenId}.${team.locale}.`;
    for (const rest of storedKeys(start)) {
      writeStored(personalKey(what, team) + rest, readStored(start + rest));
      writeStored(start + rest, null);
    }
  }
}

/** What was typed at one spot of `before`. Undefined where it was edited in any other way. */
export function insertedInto(before: string, after: string): string | undefined {
  let start = 0;
  while (start < before.length && before[start] === after[start]) start += 1;
  const isInsertion = after.length >= before.length && after.endsWith(before.slice(start));
  return isInsertion ? after.slice(start, start + after.length - before.length) : undefined;
}

/** Keys that were typed while "Save and go on" was under way are meant for the next passage. */
export function carryTypedAhead(team: Team, from: Place, savedText: string, next: Draft): void {
  const ahead = insertedInto(savedText, readDraft(team, from)?.text ?? savedText);
  if (!ahead) return;
  const there = readDraft(team, next) ?? next;
  writeDraft(team, { ...there, text: there.text + ahead });
  dropDraft(team, from);
}

/** The last text that was discarded here, or given up for a teammate's. */
export function useSetAside(place: Place): ReturnType<typeof useStored> {
  return useStored(keyOf(useTeam(), place, 'aside'));
}

export function useDraft(place: Place): Draft | undefined {
  return parse(useStored(keyOf(useTeam(), place))[0]);
}

export function useDrafts(): Draft[] {
  const start = personalKey('draft', useTeam());
  return storedKeys(start).flatMap((key) => parse(readStored(start + key)) ?? []);
}
