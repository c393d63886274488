// The step of an import that stores release notes and links them.
import { createHash } from 'node:crypto';
import { badInput } from '../../errors.js';
import { countSkipped, type Notices } from '../../formats/notices.js';
import type { ReleaseNotes } from '../../records/notes.js';
import { groupBy } from '../../runtime/collections.js';
import type { ImportWrite, Queries } from '../../store/database.js';
import {
  addDocument,
  type DocumentFigures,
  readBlocks,
  readDocuments,
  type StoredDocument,
  updateDocuments,
} from '../../store/notes.js';
import { isInEnglish, refuseOtherLanguage } from './language.js';
import { linkDocuments, relink } from './relink.js';

export interface NotesFile {
  readonly file: string;
  /** A stored tag. */
  readonly locale: string;
  readonly notes: ReleaseNotes;
}

export interface NotesOutcome extends DocumentFigures, Pick<StoredDocument, 'id' | 'title' | 'date' | 'file'> {
  readonly outcome: 'published' | 'waiting' | 'unchanged';
}

export interface NotesOptions {
  readonly author?: string | undefined;
  /** Keep the notes for a reviewer, and publish nothing. */
  readonly holdNotes?: boolean | undefined;
}

/** The part of an import's report that this step reads and fills in. */
interface NotesReport
  extends Notices,
    Record<'cards' | 'names' | 'printedTexts' | 'printings', { added: number; changed: number }> {
  rulings: { added: number; changed: number; withdrawn: number };
  releaseNotes: NotesOutcome[];
}

type Job = NotesOptions & {
  readonly report: NotesReport;
  onProgress?(message: string): void;
  readonly signal?: AbortSignal;
};

/** Notes that print no costs show what they are by naming this many cards. */
const LEAST_NAMED_CARDS = 3;

const idOf = ({ locale, notes }: NotesFile): string =>
  createHash('sha256')
    .update(JSON.stringify([locale, notes]))
    .digest('hex')
    .slice(0, 16);

async function storeDocument(tx: Queries, given: NotesFile, job: Job): Promise<NotesOutcome['outcome']> {
  const { author = 'import', holdNotes } = job;
  const [id, state] = [idOf(given), holdNotes ? 'WAITING' : 'PUBLISHED'] as const;
  const [known] = await readDocuments(tx, { id: { in: [id] } });
  if (known?.state === 'PUBLISHED' || known?.state === state) return 'unchanged';
  if (known) await updateDocuments(tx, [id], { state, author, reviewer: null, note: null });
  else await addDocument(tx, given.notes, { id, locale: given.locale, file: given.file, state, author });
  return holdNotes ? 'waiting' : 'published';
}

/** A decklist has cards and no rulings, and a letter may have bullets. */
async function refuseOtherDocument(tx: Queries, { file, notes }: NotesFile, stored: StoredDocument): Promise<void> {
  const cardIds = (await readBlocks(tx, [stored.id]))[0]?.cardIds ?? [];
  const ruledOn = [...new Set(notes.paragraphs.flatMap(({ block, isPoint }) => (isPoint ? (block ?? []) : [])))];
  const printsCards = ruledOn.some((block) => notes.blocks[block]?.some(({ cost }) => cost));
  const named = ruledOn.filter((block) => cardIds[block]?.length).length;
  if (printsCards || named >= LEAST_NAMED_CARDS || stored.linked > 0) return;
  throw badInput(
    'this document is no release notes: it has no card with rulings under it, and translates no ruling that is loaded.',
    { file },
  );
}

function translatedOnly(files: readonly NotesFile[], { report }: Job): NotesFile[] {
  return files.filter((given) => {
    if (!isInEnglish(given.notes)) {
      refuseOtherLanguage(given);
      return true;
    }
    countSkipped(report, 'release notes in English', 1);
    report.refused.push({ file: given.file, message: `These notes are in English, not in ${given.locale}.` });
    return false;
  });
}

/** Where the import has changed cards or rulings, the notes that are stored already are linked anew too. */
export async function storeNotes(write: ImportWrite, given: readonly NotesFile[], job: Job): Promise<void> {
  const { tx } = write;
  const { cards, names, printedTexts, rulings, printings } = job.report;
  const cardsChanged =
    printings.added + rulings.withdrawn > 0 ||
    [cards, names, printedTexts, rulings].some(({ added, changed }) => added + changed > 0);
  const files = translatedOnly(given, job);
  const outcomes: NotesOutcome['outcome'][] = [];
  for (const file of files) outcomes.push(await storeDocument(tx, file, job));
  const fresh = files.filter((_, at) => outcomes[at] === 'waiting');
  for (const [locale, some] of groupBy(fresh, (file) => file.locale)) await linkDocuments(tx, locale, some.map(idOf));

  const published = cardsChanged || files.length > 0 ? await readDocuments(tx, { state: 'PUBLISHED' }) : [];
  for (const [locale, { length }] of groupBy(published, (document) => document.locale)) {
    if (!cardsChanged && (job.holdNotes || !files.some((file) => file.locale === locale))) continue;
    job.onProgress?.(`Linking the ${locale} release notes (${length} in all) to the English rulings`);
    await relink(write, locale, write.holdEdits);
  }

  for (const [at, file] of files.entries()) {
    const [stored] = await readDocuments(tx, { id: { in: [idOf(file)] } });
    if (!stored) continue;
    await refuseOtherDocument(tx, file, stored);
    const { id, title, date, setCode, linked, held, unmatched } = stored;
    const outcome = outcomes[at] ?? 'unchanged';
    job.report.releaseNotes.push({ file: file.file, id, title, date, setCode, outcome, linked, held, unmatched });
    if (linked + held === 0)
      job.report.warnings.push({
        file: file.file,
        message: 'Nothing in these notes matches a ruling that is loaded. They are linked when their cards arrive.',
      });
  }
  job.signal?.throwIfAborted();
}
