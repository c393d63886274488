// Rows come a page at a time, so no step blocks the event loop for long.
import { setImmediate } from 'node:timers/promises';
import type { Queries } from './queries.js';

/** Needs a transaction. */
export async function* rawPages<Row>(tx: Queries, select: string, pageRows = 500): AsyncGenerator<Row[]> {
  await tx.$executeRawUnsafe(`DECLARE pages NO SCROLL CURSOR FOR ${select}`);
  const fetchPage = (): Promise<Row[]> => {
    const page = Promise.resolve(tx.$queryRawUnsafe<Row[]>(`FETCH ${pageRows} FROM pages`));
    // Its failure is met when it is awaited, which may be after it has happened.
    page.catch(() => undefined);
    return page;
  };
  for (let rows = await fetchPage(); rows.length > 0; ) {
    // The database makes the next page while this one is read, once its request has had a turn to leave.
    const next = fetchPage();
    await setImmediate();
    // Emptied, since Prisma holds on to its list until V8's next full collection.
    yield rows.splice(0);
    rows = await next;
  }
  await tx.$executeRawUnsafe('CLOSE pages');
}

/** One JSON text a row costs Prisma far less than a value for each column. */
export async function* pages<Row>(tx: Queries, select: string): AsyncGenerator<Row[]> {
  for await (const rows of rawPages<{ json: string }>(tx, `SELECT to_json(r)::text AS json FROM (${select}) r`))
    yield rows.map(({ json }) => JSON.parse(json));
}
