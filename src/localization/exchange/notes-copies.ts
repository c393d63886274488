// A text from release notes is version 0 however often it changes, so only its words show that a file's copy is old.
import type { IncomingUnit } from '../../formats/exchange/records.js';
import type { Queries } from '../../store/database.js';
import { readPairs } from '../../store/note-links.js';
import { readRemovedTexts, readWordings } from '../../store/notes.js';
import { NOTES_VERSION } from '../../store/translations.js';

/** The units that say what notes give their passage, or once gave it. */
export async function copiesOfNotes(
  tx: Queries,
  locale: string,
  keyed: readonly { unit: IncomingUnit; key: { passageId: string } }[],
): Promise<Set<IncomingUnit>> {
  const filled = keyed.filter(({ unit }) => unit.version === NOTES_VERSION && unit.text);
  if (filled.length === 0) return new Set();
  const { matches, decisions } = await readPairs(tx, locale, { passageId: filled.map(({ key }) => key.passageId) });
  const pairs = [...matches.filter(({ kind }) => kind !== 'LIKELY'), ...decisions];
  const wordings = await readWordings(tx, [...new Set(pairs.map(({ paragraphId }) => paragraphId))]);
  const given = new Set(
    pairs.flatMap(({ paragraphId, passageId }) => wordings.get(paragraphId)?.map((text) => passageId + text) ?? []),
  );
  const texts = filled.map(({ unit }) => unit.text);
  const removed = await readRemovedTexts(tx, locale, texts);
  const copies = filled.filter(({ unit, key }) => given.has(key.passageId + unit.text) || removed.has(unit.text));
  return new Set(copies.map(({ unit }) => unit));
}
