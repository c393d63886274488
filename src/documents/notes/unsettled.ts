// What release notes could still give readers, if a reviewer said so.
import type { Catalog } from '../../catalog/catalog.js';
import { cardsOf } from '../../catalog/rulings.js';
import { compareText, groupBy } from '../../runtime/collections.js';
import type { Queries } from '../../store/database.js';
import { readPairs } from '../../store/note-links.js';
import { documentIdOf, readDocuments } from '../../store/notes.js';
import { linksOf, type NoteLink } from './links.js';

export interface UnsettledScope {
  readonly locale: string;
  readonly setCode?: string | null | undefined;
  readonly documentId?: string | null | undefined;
}

const likeliestFirst = (a: NoteLink, b: NoteLink): number =>
  Number(b.state === 'STALE') - Number(a.state === 'STALE') ||
  (b.score ?? 0) - (a.score ?? 0) ||
  compareText(a.paragraphId, b.paragraphId) ||
  compareText(a.passageId, b.passageId);

/** For each passage that readers still get in English, its likeliest paragraph. The most shared passage is first. */
export async function readUnsettled(tx: Queries, catalog: Catalog, scope: UnsettledScope): Promise<NoteLink[]> {
  const { locale, setCode, documentId } = scope;
  const documents = (await readDocuments(tx, { locale, state: 'PUBLISHED' })).filter(
    (each) => (!setCode || each.setCode === setCode.toLowerCase()) && (!documentId || each.id === documentId),
  );
  const ids = new Set(documents.map(({ id }) => id));
  const open = linksOf(await readPairs(tx, locale)).filter(
    ({ state, paragraphId, passageId }) =>
      (state === 'STALE' || state === 'LIKELY') &&
      ids.has(documentIdOf(paragraphId)) &&
      catalog.translations.text(passageId, locale) === undefined,
  );
  return [...groupBy(open.sort(likeliestFirst), ({ passageId }) => passageId)]
    .flatMap(([id, [link]]) => {
      const passage = catalog.passage(id);
      return link && passage?.id === id ? { link, reach: cardsOf(passage).length } : [];
    })
    .sort((a, b) => b.reach - a.reach)
    .map(({ link }) => link);
}
