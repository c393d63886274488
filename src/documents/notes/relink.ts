// Runs the linker over a locale's documents, and stores what it finds.
import { compareText, groupBy } from '../../runtime/collections.js';
import { inWorker } from '../../runtime/worker-pool.js';
import type { Queries, Write } from '../../store/database.js';
import { replaceMatches, replaceNoteNames } from '../../store/note-links.js';
import { readBlocks, readDocuments, readParagraphsOf, updateDocuments } from '../../store/notes.js';
import { readKnown } from './known-cards.js';
import type { LinkerResult, NotesToLink } from './linker/input.js';
import { linkNotes } from './linker/link-notes.js';
import { publishNotes } from './publish.js';

/** Fewer passages take less time than a thread takes to start. */
const MOST_PASSAGES_ON_MAIN_THREAD = 200;

/** Stores each document's set, cards and figures, but none of the links. */
export async function linkDocuments(tx: Queries, locale: string, ids: readonly string[]): Promise<LinkerResult> {
  if (ids.length === 0) return { documents: [], matches: [], names: [] };
  const documents: NotesToLink[] = [];
  for (const { id, blocks } of (await readBlocks(tx, ids)).sort((a, b) => compareText(a.id, b.id))) {
    // Not the corrections, or correcting one paragraph could move another's link.
    const paragraphs = (await readParagraphsOf(tx, id)).map(({ id, block, isPoint, importedText }) => ({
      id,
      block,
      isPoint,
      text: importedText,
    }));
    documents.push({ id, blocks, paragraphs });
  }
  const input = { ...(await readKnown(tx, locale)), documents };
  const size = documents.reduce((sum, { paragraphs }) => sum + paragraphs.length, input.passages.length);
  const result = await (size <= MOST_PASSAGES_ON_MAIN_THREAD
    ? linkNotes(input)
    : inWorker('documents/notes/linker/link-notes.js', linkNotes, input));

  const matchesOf = groupBy(result.matches, ({ paragraphId }) => paragraphId);
  for (const [at, { id, setCode, cardIds }] of result.documents.entries()) {
    const figures = { linked: 0, held: 0, unmatched: 0 };
    for (const paragraph of documents[at]?.paragraphs ?? []) {
      const matches = matchesOf.get(paragraph.id);
      if (matches) figures[matches.some(({ kind }) => kind === 'SURE') ? 'linked' : 'held'] += 1;
      // Most prose is no ruling: credits, dates, and which formats the set is legal in.
      else if (paragraph.isPoint) figures.unmatched += 1;
    }
    await updateDocuments(tx, [id], { setCode, cardIds, ...figures });
  }
  return result;
}

/** Links all the published documents anew, so the result is the same in whatever order they came. */
export async function relink(write: Write, locale: string, holdEdits: () => Promise<void>): Promise<void> {
  const ids = (await readDocuments(write.tx, { locale, state: 'PUBLISHED' })).map(({ id }) => id);
  const { matches, names } = await linkDocuments(write.tx, locale, ids);
  await holdEdits();
  await replaceMatches(write.tx, locale, matches);
  await replaceNoteNames(write, locale, names);
  await publishNotes(write, locale);
}
