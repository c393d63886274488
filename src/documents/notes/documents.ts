// Approving, rejecting and removing whole documents.
import { badInput } from '../../errors.js';
import { checkedNote } from '../../localization/plain-text.js';
import type { Database } from '../../store/database.js';
import { type DocumentState, readDocuments, type StoredDocument, updateDocuments } from '../../store/notes.js';
import { relink } from './relink.js';

export interface DocumentChange {
  readonly ids: readonly string[];
  /** Where it is given, the documents must be in it. */
  readonly locale?: string | undefined;
  readonly state: Exclude<DocumentState, 'WAITING'>;
  readonly reviewer: string;
  readonly note?: string | null | undefined;
}

export async function changeDocuments(database: Database, change: DocumentChange): Promise<StoredDocument[]> {
  const { ids, locale, state, reviewer } = change;
  const note = checkedNote(change.note);
  const where = { locale, id: { in: ids.filter((id) => /^\w+$/.test(id)) } };
  return database.import(async (write) => {
    const documents = await readDocuments(write.tx, where);
    for (const id of ids) {
      const found = documents.find((document) => document.id === id);
      if (!found) throw badInput(`No ${locale ? `${locale} ` : ''}release notes have the id “${id.slice(0, 60)}”.`);
      const isOpen = found.state === 'WAITING' || (state === 'REMOVED' && found.state === 'PUBLISHED');
      if (!isOpen) throw badInput(`“${found.title}” is already ${found.state.toLowerCase()}.`);
    }
    await updateDocuments(write.tx, ids, { state, reviewer, reviewedAt: new Date(), note });
    const touched = documents.filter((document) => state === 'PUBLISHED' || document.state === 'PUBLISHED');
    for (const each of new Set(touched.map((document) => document.locale))) await relink(write, each, write.holdEdits);
    return readDocuments(write.tx, where);
  });
}
