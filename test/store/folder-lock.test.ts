import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { tryLockFolder } from '../../src/store/folder-lock.js';
import { scratchFolder } from '../support/stores.js';

async function contend(folder: string, contenders: number) {
  const attempts = await Promise.all(Array.from({ length: contenders }, () => tryLockFolder(folder)));
  for (const attempt of attempts) if ('rival' in attempt) attempt.rival.destroy();
  return attempts.flatMap((attempt) => ('lock' in attempt ? attempt.lock : []));
}

test.each([
  ['a short path', 'data'],
  ['a path too long for a socket', 'long'.repeat(40)],
])('a folder with %s never has two owners', async (_, name) => {
  const folder = join(scratchFolder(), name);
  for (let round = 0; round < 20; round += 1) {
    const locks = await contend(folder, 5);
    expect(locks.length).toBeLessThanOrEqual(1);
    for (const lock of locks) lock.release();
  }
  const [owner] = await contend(folder, 1);
  expect(await contend(folder, 3)).toEqual([]);
  owner.release();
});
