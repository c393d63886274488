// Typed text, kept in the browser from the first key until the server has it.
import { readStored, storedKeys, useStored, writeStored } from '../../ui/stored.js';
import { type Team, useTeam } from '../team.js';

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
}

const keyStart = ({ tokenId, locale }: Team): string => `draft.${tokenId}.${locale}.`;
const keyOf = (team: Team, { passageId, cardId = '' }: Place): string => `${keyStart(team)}${passageId}.${cardId}`;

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

export function useDraft(place: Place): Draft | undefined {
  return parse(useStored(keyOf(useTeam(), place))[0]);
}

export function useDrafts(): Draft[] {
  const start = keyStart(useTeam());
  return storedKeys(start).flatMap((key) => parse(readStored(start + key)) ?? []);
}
