// What release notes give readers. It is derived afresh from paragraphs and links, so every step can be undone.
import { isDeepStrictEqual } from 'node:util';
import { NOTES } from '../../localization/editing/origins.js';
import { compareText, groupBy } from '../../runtime/collections.js';
import type { Queries, Write } from '../../store/database.js';
import {
  type NotesVersion,
  readNotesVersions,
  readPairs,
  saveDecision,
  writeNotesVersions,
} from '../../store/note-links.js';
import {
  documentIdOf,
  readDocuments,
  readNoteParagraphs,
  type StoredDocument,
  type StoredNoteParagraph,
} from '../../store/notes.js';
import { linksOf, type NoteLink } from './links.js';

interface Candidate extends NoteLink {
  readonly paragraph: StoredNoteParagraph;
  readonly document: StoredDocument;
}

function rankOf({ decision, state, paragraph }: Candidate): number {
  if (decision) return decision.review ? 0 : 1;
  if (state === 'STALE') return 4;
  return paragraph.correctedBy ? 2 : 3;
}

/** People outrank documents, and newer notes outrank older. */
const bestFirst = (a: Candidate, b: Candidate): number =>
  rankOf(a) - rankOf(b) ||
  compareText(b.document.date ?? '', a.document.date ?? '') ||
  (b.score ?? 0) - (a.score ?? 0) ||
  compareText(a.paragraphId, b.paragraphId);

function versionOf({ passageId, paragraphId, paragraph, document, state, decision }: Candidate): NotesVersion {
  return {
    passageId,
    text: paragraph.text,
    state: decision?.review === 'REJECTED' ? 'REJECTED' : state === 'STALE' ? 'OUTDATED' : 'APPROVED',
    reviewer: decision?.review ? decision.decidedBy : null,
    retired: decision?.review === 'UNPUBLISHED',
    source: { kind: 'RELEASE_NOTES', title: document.title, date: document.date, paragraphId },
  };
}

/** A version may be reviewed like any other. The review is of its paragraph, and must outlive the version. */
export async function keepReviews(tx: Queries, locale: string, versions: readonly NotesVersion[]): Promise<void> {
  for (const { passageId, source, state, retired, reviewer } of versions) {
    if (!reviewer || !source.paragraphId) continue;
    const review = retired ? 'UNPUBLISHED' : state === 'REJECTED' ? state : 'APPROVED';
    await saveDecision(tx, { paragraphId: source.paragraphId, passageId, locale, review, decidedBy: reviewer });
  }
}

/** Gives each of these passages, or each of the locale's, the best paragraph that translates it. */
export async function publishNotes(write: Write, locale: string, passageIds?: readonly string[]): Promise<void> {
  const { tx } = write;
  const stored = await readNotesVersions(tx, locale, passageIds);
  await keepReviews(tx, locale, stored);
  const documents = new Map((await readDocuments(tx, { locale, state: 'PUBLISHED' })).map((each) => [each.id, each]));
  const links = linksOf(await readPairs(tx, locale, passageIds && { passageId: passageIds })).filter(
    ({ state }) => state === 'LINKED' || state === 'STALE',
  );
  const paragraphIds = links.map(({ paragraphId }) => paragraphId);
  const paragraphs = new Map((await readNoteParagraphs(tx, paragraphIds)).map((each) => [each.id, each]));
  const candidates = links.flatMap((link): Candidate | [] => {
    const [paragraph, document] = [paragraphs.get(link.paragraphId), documents.get(documentIdOf(link.paragraphId))];
    return paragraph && document ? { ...link, paragraph, document } : [];
  });
  const byPassage = groupBy(candidates.sort(bestFirst), ({ passageId }) => passageId);
  const before = new Map(stored.map((version) => [version.passageId, version]));
  const changed = [...byPassage.values()]
    .flatMap((ranked) => ranked.slice(0, 1).map(versionOf))
    .filter((version) => !isDeepStrictEqual(version, before.get(version.passageId)));
  const gone = [...before.keys()].filter((passageId) => !byPassage.has(passageId));
  await writeNotesVersions(write, { locale, origin: NOTES }, changed, gone);
}
