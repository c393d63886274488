// Which server runs a job that is due.
import type { Queries } from './queries.js';

/** The database's time, so that servers' clocks need not agree. */
async function readClock(tx: Queries): Promise<(secondsFromNow?: number) => Date> {
  const [{ now }] = await tx.$queryRaw<[{ now: number }]>`SELECT extract(epoch FROM now())::float8 AS now`;
  return (secondsFromNow = 0) => new Date((now + secondsFromNow) * 1000);
}

/** True for the one caller that now holds the job. Needs the edit lock, which keeps two claims apart. */
export async function claimJob(tx: Queries, job: string, everySeconds: number, holdSeconds: number): Promise<boolean> {
  const clock = await readClock(tx);
  const last = await tx.schedule.findUnique({ where: { job } });
  if (last && (last.heldUntil > clock() || (last.finishedAt && last.finishedAt > clock(-everySeconds)))) return false;
  const heldUntil = clock(holdSeconds);
  await tx.schedule.upsert({ where: { job }, create: { job, heldUntil }, update: { heldUntil } });
  return true;
}

/** Nobody can claim it for this long from now. */
export async function holdJob(tx: Queries, job: string, seconds: number): Promise<void> {
  const clock = await readClock(tx);
  await tx.schedule.updateMany({ where: { job }, data: { heldUntil: clock(seconds) } });
}

export async function finishJob(tx: Queries, job: string): Promise<void> {
  const now = (await readClock(tx))();
  await tx.schedule.updateMany({ where: { job }, data: { heldUntil: now, finishedAt: now } });
}
