import { compareText } from '../../runtime/collections.js';
import type { Queries } from '../../store/database.js';
import { readSets, readUnprintedCardIds, type StoredSet } from '../../store/read-printings.js';
import { uuidFromName } from '../../text/uuid.js';
import { NO_SET } from './printing.js';

export interface PrintedSet extends StoredSet {
  readonly id: string;
  readonly name: string;
}

export function describeSet(code: string, known: Partial<StoredSet> = {}): PrintedSet {
  return {
    code,
    type: null,
    tcgplayerId: null,
    mtgoCode: null,
    releasedAt: null,
    cardCount: 0,
    digital: false,
    foilOnly: false,
    nonfoilOnly: false,
    ...known,
    id: known.id ?? madeUpSetId(code),
    name: known.name ?? (code === NO_SET ? 'No printing imported' : code.toUpperCase()),
  };
}

/** For a set whose id no file gave. It keeps finding the set after one does. */
export function madeUpSetId(code: string): string {
  return uuidFromName(`set/${code}`);
}

/** By code, newest first. */
export async function loadSets(tx: Queries): Promise<Map<string, PrintedSet>> {
  const sets = (await readSets(tx)).map((set) => describeSet(set.code, set));
  const unprinted = await readUnprintedCardIds(tx);
  if (unprinted.length > 0) sets.push(describeSet(NO_SET, { cardCount: unprinted.length }));
  sets.sort((a, b) => compareText(b.releasedAt ?? '', a.releasedAt ?? '') || compareText(a.code, b.code));
  return new Map(sets.map((set) => [set.code, set]));
}
