// Each reply is stored as it comes, and a run takes only what has no text, so it goes on where the last one stopped.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Catalog } from '../../catalog/catalog.js';
import type { Passage } from '../../catalog/rulings.js';
import { hasCode, UnmorphError } from '../../errors.js';
import { chunks, compareText } from '../../runtime/collections.js';
import { addFailedDrafts, readFailedDrafts } from '../../store/failed-drafts.js';
import { runEdit, type Workplace } from '../editing/edit.js';
import { MACHINE, MEMORY } from '../editing/origins.js';
import { readQueue } from '../queue/queue.js';
import type { Scope } from '../queue/scope.js';
import type { Answer, Drafter } from './drafter.js';
import { memoryDrafts } from './memory.js';
import { type Draft, type Stored, storeDrafts } from './store-drafts.js';

/** So many passages in a row, each refused on its own, mean that the engine is at fault. */
const MOST_REFUSALS_IN_A_ROW = 20;

export interface Plan {
  readonly locale: string;
  readonly fromMemory: readonly Draft[];
  /** What is left for an engine, the most shared first. */
  readonly passages: readonly Passage[];
}

export interface DraftReport {
  drafted: number;
  /** Of the drafted. */
  withWarnings: number;
  readonly failed: { passageId: string; english: string; reason: string }[];
  /** Why the run ended early. */
  stopped: string | null;
}

/** `first` counts memory's and the engine's together, or else, with `memoryOnly`, memory's alone. */
export async function planDrafts(
  { database }: Workplace,
  catalog: Catalog,
  { first, memoryOnly, ...scope }: Scope & { first?: number | undefined; memoryOnly: boolean },
): Promise<Plan> {
  const { locale } = scope;
  const failed = await database.read((tx) => readFailedDrafts(tx, locale));
  const untranslated = (await readQueue(database, catalog, scope, { withFlags: false }))
    .filter(({ statuses }) => statuses.includes('UNTRANSLATED'))
    .sort((a, b) => Number(failed.has(a.id)) - Number(failed.has(b.id)) || b.reach - a.reach || compareText(a.id, b.id))
    .slice(0, memoryOnly ? undefined : first)
    .map(({ passage }) => passage);
  const fromMemory = (await memoryDrafts(catalog, locale, untranslated)).slice(0, first);
  const filled = new Set(fromMemory.map(({ passage }) => passage));
  return { locale, fromMemory, passages: memoryOnly ? [] : untranslated.filter((passage) => !filled.has(passage)) };
}

/** Returns how many were stored. */
export async function fillFromMemory(workplace: Workplace, { locale, fromMemory }: Plan): Promise<number> {
  let count = 0;
  for (const some of chunks(fromMemory, 1000))
    count += (await runEdit(workplace, MEMORY, (edit) => storeDrafts(edit, locale, MEMORY, some))).versions.length;
  return count;
}

interface Run {
  /** How many requests are under way at once. */
  readonly parallel: number;
  readonly signal: AbortSignal;
  onProgress(report: DraftReport): void;
}

/** Outwaits an import, since the reply has been paid for. */
async function storeAnswer(
  workplace: Workplace,
  locale: string,
  author: string,
  answer: Answer,
  signal: AbortSignal,
): Promise<Stored> {
  for (;;) {
    try {
      return await runEdit(workplace, author, async (edit) => {
        const stored = await storeDrafts(edit, locale, MACHINE, answer.drafts);
        stored.failures.push(...answer.failures);
        await addFailedDrafts(
          edit.tx,
          locale,
          stored.failures.map(({ passage }) => passage.id),
        );
        return stored;
      });
    } catch (error) {
      if (!hasCode(error, 'UNAVAILABLE') || !error.details.retryAfterSeconds) throw error;
      await sleep(error.details.retryAfterSeconds * 1000, undefined, { signal });
    }
  }
}

export async function draftWithEngine(
  workplace: Workplace,
  { locale, passages }: Plan,
  drafter: Drafter,
  { parallel, signal, onProgress }: Run,
): Promise<DraftReport> {
  const report: DraftReport = { drafted: 0, withWarnings: 0, failed: [], stopped: null };
  const waiting = [...passages];
  let refusalsInARow = 0;

  async function work(): Promise<void> {
    while (waiting.length > 0 && !report.stopped)
      for await (const answer of drafter.answers(drafter.takeBatch(waiting))) {
        const { versions, failures } = await storeAnswer(workplace, locale, drafter.name, answer, signal);
        report.drafted += versions.length;
        report.withWarnings += versions.filter(({ hasWarnings }) => hasWarnings).length;
        for (const { passage, reason } of failures)
          report.failed.push({ passageId: passage.id, english: passage.text, reason });
        onProgress(report);
        refusalsInARow = answer.wasRefused ? refusalsInARow + 1 : 0;
        if (refusalsInARow >= MOST_REFUSALS_IN_A_ROW)
          report.stopped ??= `${refusalsInARow} passages in a row got no text. The last: ${failures[0]?.reason}`;
        if (report.stopped) return;
      }
  }

  const stop = (error: unknown): void => {
    report.stopped ??= signal.aborted ? 'The run was interrupted.' : (error as Error).message;
    if (!signal.aborted && !(error instanceof UnmorphError)) throw error;
  };
  await Promise.all(Array.from({ length: parallel }, () => work().catch(stop)));
  return report;
}
