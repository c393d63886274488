import type { Passage } from '../../catalog/rulings.js';
import { groupBy } from '../../runtime/collections.js';
import { forEachInSlices } from '../../runtime/slices.js';
import { addVersions, type NewVersion, readVersions, SHARED } from '../../store/translations.js';
import { checkTranslation } from '../checks/index.js';
import type { Edit } from '../editing/edit.js';
import { MACHINE, type MEMORY } from '../editing/origins.js';
import { currentOf, nextVersion } from '../editing/translation.js';
import { readGlossary } from '../glossary/glossary.js';
import { checksWith } from '../queue/flags.js';

export interface Draft {
  readonly passage: Passage;
  readonly text: string;
}

export interface Failure {
  readonly passage: Passage;
  readonly reason: string;
}

export interface Stored {
  readonly versions: NewVersion[];
  /** Those that a check blocks. */
  readonly failures: Failure[];
}

/** Each waits for review under the edit's author. One whose passage got a text or was reworded meanwhile is dropped. */
export async function storeDrafts(
  edit: Edit,
  locale: string,
  origin: typeof MACHINE | typeof MEMORY,
  drafts: readonly Draft[],
): Promise<Stored> {
  const { tx, catalog, author } = edit;
  const checks = checksWith(locale, await readGlossary(tx, locale));
  const passageIds = drafts.map(({ passage }) => passage.id);
  const shared = (await readVersions(tx, passageIds)).filter(
    (each) => each.locale === locale && each.cardId === SHARED,
  );
  const histories = groupBy(shared, ({ passageId }) => passageId);
  const source = origin === MACHINE ? ({ kind: 'MACHINE', title: author, date: null } as const) : undefined;
  const stored: Stored = { versions: [], failures: [] };
  await forEachInSlices(drafts, ({ passage, text }) => {
    const history = histories.get(passage.id) ?? [];
    if (currentOf(history) || (catalog.passage(passage.id) ?? passage).id !== passage.id) return;
    const findings = checkTranslation({ ...checks, english: passage.text, text });
    const blocking = findings.find((finding) => finding.blocking);
    if (blocking) return void stored.failures.push({ passage, reason: blocking.message });
    const key = { passageId: passage.id, locale, cardId: SHARED, version: nextVersion(history) };
    const verdict = { hasWarnings: findings.length > 0, checkedWith: checks.id };
    stored.versions.push({ ...key, ...verdict, text, state: 'NEEDS_REVIEW', author, origin, source });
  });
  await addVersions(edit, stored.versions);
  return stored;
}
