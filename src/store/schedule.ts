// Which server runs a job that is due. Times are the database's, so servers' clocks need not agree.
import type { Queries } from './database.js';

/** True for the one caller that now holds the job. */
export async function claimJob(tx: Queries, job: string, everySeconds: number, holdSeconds: number): Promise<boolean> {
  const claimed = await tx.$executeRaw`
    INSERT INTO schedule (job, held_until) VALUES (${job}, now() + ${holdSeconds}::float8 * interval '1 second')
    ON CONFLICT (job) DO UPDATE SET held_until = excluded.held_until
    WHERE schedule.held_until <= now()
      AND coalesce(schedule.finished_at <= now() - ${everySeconds}::float8 * interval '1 second', true)`;
  return claimed > 0;
}

/** Nobody can claim it for this long from now. */
export async function holdJob(tx: Queries, job: string, seconds: number): Promise<void> {
  await tx.$executeRaw`
    UPDATE schedule SET held_until = now() + ${seconds}::float8 * interval '1 second' WHERE job = ${job}`;
}

export async function finishJob(tx: Queries, job: string): Promise<void> {
  await tx.$executeRaw`UPDATE schedule SET held_until = now(), finished_at = now() WHERE job = ${job}`;
}
