import { randomBytes } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { canStartPostgres, startPostgres } from '../support/postgres.js';
import { elks, jsonLines, scryfallCard } from '../support/publisher-files.js';
import { startScryfallMock } from '../support/scryfall-mock.js';
import { hasSmallDisks, smallDisk } from '../support/small-disk.js';
import { storeAt } from '../support/stores.js';
import { tablesOf } from '../support/tables.js';
import { QUICKEST, Unmorph } from '../support/unmorph.js';
import { eventually } from '../support/waiting.js';

const MB = 2 ** 20;
const FULL = "error: The database's disk is full, so nothing was stored. Free some space, and try again.";
const GONE = 'error: The database is not reachable. Try again shortly.';

/** Cards that no compression shrinks. */
const heavyCards = (megabytes: number) =>
  Array.from({ length: megabytes * 10 }, (_, index) =>
    scryfallCard(`Heavy ${index}`, { padding: randomBytes(75_000).toString('base64') }),
  );
const failureOf = ({ code, stderr }) => ({ code, error: stderr.trim().split('\n').at(-1) });
const cardCount = async (unmorph: Unmorph) => (await unmorph.query('{ stats { cards } }')).stats.cards;

(hasSmallDisks ? describe : describe.skip)('a full disk [slow]', () => {
  let disk: Awaited<ReturnType<typeof smallDisk>>;
  const cleanUps: (() => unknown)[] = [];
  beforeEach(async () => {
    disk = await smallDisk(200);
    cleanUps.push(disk.remove);
  });
  afterEach(async () => {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  });

  async function created(...args: Parameters<typeof Unmorph.create>) {
    const unmorph = await Unmorph.create(...args);
    cleanUps.push(() => unmorph.remove());
    return unmorph;
  }

  /** With little room a table can't grow; with more, the log can't, which PostgreSQL answers by crashing. */
  async function importTooMuch(unmorph: Unmorph, afterFreeing = async () => {}) {
    cleanUps.push(() => unmorph.stop('SIGKILL'));
    await unmorph.serve();
    const heavy = unmorph.file('heavy.jsonl', jsonLines(heavyCards(24)));
    for (const [round, leaveBytes] of [MB / 4, 15 * MB].entries()) {
      disk.fill({ leaveBytes });
      const { code, error } = failureOf(await unmorph.run('import', heavy));
      // Where another of its processes meets the full log first, PostgreSQL hangs up on ours without saying why.
      const mayHangUp = round === 1 && unmorph.store.kind === 'postgres';
      expect(code).toBe(1);
      expect(mayHangUp ? [FULL, GONE] : [FULL]).toContain(error);
      expect(await cardCount(unmorph)).toBe(6 + round);
      disk.free();
      await afterFreeing();
      await unmorph.import(unmorph.file('one.jsonl', elks(1, `Round ${round}`)));
      expect(await cardCount(unmorph)).toBe(7 + round);
    }
    expect(await unmorph.stop()).toBe(0);
    const { card, printing } = await tablesOf(unmorph.store);
    expect([card.length, printing.length]).toEqual([8, 2]);
  }

  test('under the embedded database fails an import, and the server goes on', async () => {
    const { store } = await created('embedded');
    const env = { ...store.env, UNMORPH_DATA: join(disk.path, 'data') };
    cpSync(store.env.UNMORPH_DATA, env.UNMORPH_DATA, { recursive: true });
    await importTooMuch(new Unmorph({ ...store, env }));
  });

  (canStartPostgres ? test : test.skip)('under PostgreSQL fails an import, and the server goes on', async () => {
    const postgres = (await startPostgres({ inside: disk.path }))!;
    cleanUps.push(postgres.stop);
    await importTooMuch(new Unmorph(storeAt(postgres.url)), async () => {
      await postgres.crash();
      await eventually(postgres.start);
    });
  });

  test('fails a first start, and leaves no half-made database', async () => {
    const unmorph = new Unmorph({ kind: 'embedded', name: '', env: { UNMORPH_DATA: disk.path, DATABASE_URL: '' } });
    disk.fill({ leaveBytes: 5 * MB });
    expect(failureOf(await unmorph.run('serve'))).toEqual({ code: 1, error: FULL });
    expect(readdirSync(disk.path).sort()).toEqual(['filler', 'run']);
  });

  test('fails a backup and a download, and leaves what was there', async () => {
    const unmorph = await created(QUICKEST, 'starter', { TMPDIR: disk.path });
    const scryfall = await startScryfallMock({ rows: { default_cards: heavyCards(1), rulings: [] } });
    cleanUps.push(scryfall.close);
    const before = await tablesOf(unmorph.store);
    const backup = join(disk.path, 'backup');
    writeFileSync(backup, 'the earlier backup');
    disk.fill({ leaveBytes: 4096 });

    expect(failureOf(await unmorph.run('backup', backup))).toEqual({
      code: 1,
      error: `error: ${backup}: the disk is full, so nothing was written.`,
    });
    expect(failureOf(await unmorph.run('sync', '--from', scryfall.url))).toEqual({
      code: 1,
      error: expect.stringMatching(/^error: Cannot download .* is full\. TMPDIR/),
    });
    expect(readdirSync(disk.path).sort()).toEqual(['backup', 'filler']);
    expect(readFileSync(backup, 'utf8')).toBe('the earlier backup');
    expect(await tablesOf(unmorph.store)).toEqual(before);
  });
});
