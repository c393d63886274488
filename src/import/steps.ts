import { carryRefusalsOver } from '../documents/notes/refusals.js';
import { type NotesOptions, storeNotes } from '../documents/notes/store.js';
import { linkSheets } from '../documents/sheets/auto-link.js';
import type { SheetOptions } from '../documents/sheets/owner.js';
import { reportSheet } from '../documents/sheets/report.js';
import { storeSheets } from '../documents/sheets/store.js';
import { carryTranslationsOver } from '../localization/carry-over.js';
import type { ImportWrite, Queries } from '../store/database.js';
import { applyRulings } from './apply-rulings.js';
import { type ExchangeOptions, storeExchangeFiles } from './exchange-files.js';
import { followMoves } from './follow-moves.js';
import { storeNamesFiles } from './names-files.js';
import { streamPublisherFiles, type Watcher } from './publisher-files.js';
import type { Input } from './read-inputs.js';
import { applyRelayed } from './relayed-rulings.js';
import type { ImportReport } from './report.js';
import { storeRulesFiles } from './rules-files.js';

export interface StepOptions extends SheetOptions, NotesOptions, ExchangeOptions, Watcher {
  /** More to write in the same transaction, once edits are held. */
  readonly alongside?: (tx: Queries) => Promise<unknown>;
}

/** Everything that an import writes, in order. A new kind of input adds its step here. */
export async function runSteps(
  write: ImportWrite,
  inputs: readonly Input[],
  job: StepOptions & { report: ImportReport },
): Promise<void> {
  const { report } = job;
  const ofKind = <Kind extends Input['kind']>(kind: Kind): Extract<Input, { kind: Kind }>[] =>
    inputs.filter((input): input is Extract<Input, { kind: Kind }> => input.kind === kind);

  // Linking takes long, and people may go on editing meanwhile.
  if (inputs.length > 0 && inputs.every(({ kind }) => kind === 'notes')) return storeNotes(write, ofKind('notes'), job);
  const lists = await streamPublisherFiles(write, ofKind('publisher'), job);
  await storeRulesFiles(write, ofKind('rules'), report);
  // Cards take long and touch nobody's work, so people may go on editing until here.
  await write.holdEdits();
  await job.alongside?.(write.tx);
  if (lists.byCard.size > 0) job.onProgress?.(`Comparing the rulings of ${lists.byCard.size} cards`);
  await followMoves(write, lists);
  const reworded = await applyRulings(write, lists, report);
  await storeNamesFiles(write, ofKind('names'), report);
  const sheets = await storeSheets(write, ofKind('sheet'), job, report);
  const replacements = new Map(sheets.flatMap((sheet) => [...sheet.replacements]));
  const relinked = await linkSheets(write, replacements, sheets.length > 0 ? job.author : undefined);
  const rewordings = [...reworded, ...relinked, ...sheets.flatMap((sheet) => sheet.rewordings)];
  report.outdatedTranslations = await carryTranslationsOver(write, rewordings);
  await carryRefusalsOver(write.tx, rewordings);
  await applyRelayed(write, lists.relayed, report);
  for (const sheet of sheets) await reportSheet(write.tx, sheet, report);
  await storeNotes(write, ofKind('notes'), job);
  await storeExchangeFiles(write, ofKind('exchange'), job);
  job.signal?.throwIfAborted();
}
