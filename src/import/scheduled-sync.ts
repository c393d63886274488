import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode } from '../errors.js';
import type { Database } from '../store/database.js';
import { claimJob, finishJob, holdJob } from '../store/schedule.js';
import type { ImportReport } from './report.js';
import { type SyncSources, sync } from './sync.js';

export interface SyncSchedule extends SyncSources {
  readonly everySeconds: number;
}

export interface SyncListener {
  synced(report: ImportReport): void;
  failed(error: unknown): void;
}

const JOB = 'sync';
const CHECK_SECONDS = 60;
/** A server that dies in a sync leaves the job to another after this long. */
const HOLD_SECONDS = 5 * 60;
const RETRY_SECONDS = 30 * 60;

/** Keeps the job held for as long as the work takes. */
async function holding<T>(database: Database, work: () => Promise<T>): Promise<T> {
  let renewal: Promise<unknown> | undefined;
  const timer = setInterval(() => {
    renewal = database.write(({ tx }) => holdJob(tx, JOB, HOLD_SECONDS)).catch(() => undefined);
  }, CHECK_SECONDS * 1000);
  try {
    return await work();
  } finally {
    clearInterval(timer);
    await renewal;
  }
}

async function syncIfDue(
  database: Database,
  { everySeconds, ...sources }: SyncSchedule,
  signal: AbortSignal,
  listener: SyncListener,
): Promise<void> {
  if (!(await database.write(({ tx }) => claimJob(tx, JOB, everySeconds, HOLD_SECONDS)))) return;
  try {
    listener.synced(await holding(database, () => sync(database, sources, { signal })));
  } catch (error) {
    if (!signal.aborted) listener.failed(error);
    const pause = signal.aborted ? 0 : Math.min(everySeconds, RETRY_SECONDS);
    return database.write(({ tx }) => holdJob(tx, JOB, pause));
  }
  await database.write(({ tx }) => finishJob(tx, JOB));
}

/** Every server runs this, and one of them syncs each time. It ends after the signal, with nothing half stored. */
export async function syncOnSchedule(
  database: Database,
  schedule: SyncSchedule,
  signal: AbortSignal,
  listener: SyncListener,
): Promise<void> {
  const pauseMs = Math.min(schedule.everySeconds / 4, CHECK_SECONDS) * 1000;
  while (!signal.aborted) {
    await syncIfDue(database, schedule, signal, listener).catch((error) => {
      if (!hasCode(error, 'UNAVAILABLE')) listener.failed(error);
    });
    await sleep(pauseMs, undefined, { signal }).catch(() => undefined);
  }
}
