// Imports over HTTP. Only a team's files come this way, never a publisher's.

import { SheetOwners } from '../documents/sheets/owner.js';
import { badInput, hasCode, UnmorphError } from '../errors.js';
import { wholeContent } from '../formats/open/bytes.js';
import { MAX_FILE_BYTES } from '../formats/read.js';
import { parseSheet } from '../formats/sheet.js';
import { checkedNote } from '../localization/plain-text.js';
import { targetLocale } from '../localization/target-locale.js';
import type { Database, Queries, Write } from '../store/database.js';
import { addSheetUpload, decideSheetUpload, findSheetUpload, type StoredSheetUpload } from '../store/sheet-uploads.js';
import { readParagraphs } from '../store/sheets.js';
import { importInputs } from './import-files.js';
import type { ImportReport } from './report.js';
import { readTeamFile } from './team-file.js';

export interface Uploader {
  readonly name: string;
  /** Throws unless they have this role, in this locale if one is known. */
  require(role: 'TRANSLATOR' | 'REVIEWER', locale: string | undefined): void;
}

export interface Upload {
  readonly bytes: Uint8Array;
  readonly file: string;
  readonly locale?: string | undefined;
  readonly encoding?: string | undefined;
  readonly card?: string | undefined;
  readonly approve: boolean;
  readonly dryRun: boolean;
}

export interface UploadReport extends ImportReport {
  /** Set for a sheet that waits for review: the figures are then what its approval would change. */
  readonly waitingSheet: { readonly id: string | null } | null;
}

export function uploadTooLarge(): UnmorphError {
  const limit = `An upload may be ${MAX_FILE_BYTES / 2 ** 20} MB at most, packed or unpacked.`;
  return new UnmorphError('TOO_LARGE', `${limit} Export by set, or split the file.`);
}

export async function importUpload(database: Database, person: Uploader, upload: Upload): Promise<UploadReport> {
  const { file, approve, dryRun } = upload;
  const role = approve ? 'REVIEWER' : 'TRANSLATOR';
  person.require(role, upload.locale);
  const bytes = await wholeContent(upload.bytes, { label: file, maxBytes: MAX_FILE_BYTES }).catch((error) => {
    throw hasCode(error, 'TOO_LARGE') ? uploadTooLarge() : error;
  });
  const read = await readTeamFile(bytes, file, upload);
  if (read.kind === 'rules') {
    if (read.locale === 'en') throw badInput('the English rules are imported by command: `unmorph import`.', { file });
    // A translation of the rules has no drafts: it is served at once.
    person.require('REVIEWER', read.locale);
    return { ...(await importInputs(database, [read], { dryRun })), waitingSheet: null };
  }
  if (read.kind === 'names') {
    // Names have no drafts: they find their cards at once.
    for (const locale of [upload.locale, ...read.locales]) person.require('REVIEWER', locale);
    return { ...(await importInputs(database, [read], { dryRun })), waitingSheet: null };
  }
  if (read.kind === 'notes') {
    person.require(role, read.locale);
    const options = { author: person.name, holdNotes: !approve, dryRun };
    return { ...(await importInputs(database, [read], options)), waitingSheet: null };
  }
  if (read.kind === 'exchange') {
    // A glossary has no drafts: its terms hold at once.
    person.require(read.terms.length > 0 ? 'REVIEWER' : role, read.locale);
    return { ...(await importInputs(database, [read], { author: person.name, approve, dryRun })), waitingSheet: null };
  }

  const { cardId, locale } = (await database.snapshot(SheetOwners.read)).ownerOf(read, upload);
  person.require(role, targetLocale(locale, { file }));
  const report = await importInputs(database, [read], {
    card: cardId,
    locale,
    author: person.name,
    dryRun: dryRun || !approve,
  });
  if (approve) return { ...report, waitingSheet: null };
  // A stored paragraph is a published one, so until it is approved the sheet is kept whole, apart.
  const waiting = { cardId, locale, file, text: read.text, author: person.name };
  const keep = async ({ tx }: Write): Promise<StoredSheetUpload> => {
    const base = (await readParagraphs(tx, [cardId])).filter((each) => each.current && each.locale === locale);
    return addSheetUpload(tx, { ...waiting, base: base.map(({ id }) => id) });
  };
  const stored = dryRun ? null : await database.write(keep);
  return { ...report, dryRun, waitingSheet: { id: stored?.id ?? null } };
}

async function waitingUpload(tx: Queries, locale: string, id: string): Promise<StoredSheetUpload> {
  const upload = await findSheetUpload(tx, locale, id);
  if (!upload) throw badInput(`No ${locale} sheet was uploaded with the id “${id.slice(0, 60)}”.`);
  if (upload.decision) throw badInput(`${upload.reviewer} has already ${upload.decision.toLowerCase()} this sheet.`);
  return upload;
}

export async function reviewSheetUpload(
  database: Database,
  reviewer: string,
  input: { id: string; locale: string; approve: boolean; note?: string | null },
): Promise<{ upload: StoredSheetUpload; report: ImportReport | null }> {
  const locale = targetLocale(input.locale);
  const verdict = {
    decision: input.approve ? 'APPROVED' : 'REJECTED',
    reviewer,
    note: checkedNote(input.note),
  } as const;
  const decide = async (tx: Queries): Promise<StoredSheetUpload> =>
    decideSheetUpload(tx, (await waitingUpload(tx, locale, input.id)).id, verdict);
  if (!input.approve) return { upload: await database.write(({ tx }) => decide(tx)), report: null };
  const upload = await database.read((tx) => waitingUpload(tx, locale, input.id));
  const { text, file, cardId, author, base } = upload;
  const sheet = { ...parseSheet(text, file), kind: 'sheet', file, text, base } as const;
  const report = await importInputs(database, [sheet], { card: cardId, locale, author, alongside: decide });
  return { upload: { ...upload, ...verdict }, report };
}
