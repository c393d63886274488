// A card's names as one text, which takes under half the room of a list of objects.
import { type StoredName, standingOf, storedName } from '../store/snapshot.js';

export type PackedCardNames = string;

/** PostgreSQL stores no text that has it. */
const SEPARATOR = '\0';

export function packCardNames(names: readonly StoredName[]): PackedCardNames {
  const fields: (string | number)[] = [];
  for (const name of names) fields.push(name.text, name.locale, standingOf(name));
  return fields.join(SEPARATOR);
}

export function unpackCardNames(packed: PackedCardNames | undefined): StoredName[] {
  const fields = packed ? packed.split(SEPARATOR) : [];
  const names: StoredName[] = [];
  for (let at = 0; at < fields.length; at += 3)
    names.push(storedName(fields[at] as string, fields[at + 1] as string, Number(fields[at + 2])));
  return names;
}
