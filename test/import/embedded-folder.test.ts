import { randomBytes } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { jsonLines } from '../support/publisher-files.js';
import { useServer } from '../support/unmorph.js';
import { wholeCard } from './synced.js';

const MB = 2 ** 20;

describe('the embedded database [slow]', () => {
  const server = useServer('embedded', 'empty');

  function bytesIn(name: string) {
    const folder = join(server().store.env.UNMORPH_DATA, 'database', name);
    return readdirSync(folder, { recursive: true }).reduce(
      (sum, file) => sum + statSync(join(folder, `${file}`)).size,
      0,
    );
  }

  test('keeps no log of an import that has ended', async () => {
    // Random, so that it can't be compressed.
    const cards = Array.from({ length: 50 }, (_, at) =>
      wholeCard(`Elk ${at}`, { scan: randomBytes(MB).toString('base64') }),
    );
    await server().import(server().file('cards.jsonl', jsonLines(cards)));
    expect(bytesIn('base')).toBeGreaterThan(50 * MB);
    // The file that is being written has 16 MB.
    expect(bytesIn('pg_wal')).toBeLessThan(33 * MB);
  });
});
