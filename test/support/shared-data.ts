import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe } from '@jest/globals';
import { readGzippedJsonLines } from './json-lines.js';

const sharedFolder = process.env.UNMORPH_TEST_SHARED ?? fileURLToPath(new URL('../../../shared', import.meta.url));

export const sharedPath = (path: string) => `${sharedFolder}/${path}`;

export const hasSharedData = existsSync(sharedPath('data/scryfall'));

/** For suites that read the real data, which is not part of the repository. Read it in hooks and tests only. */
export const describeWithData = (name: string, suite: () => void) =>
  (hasSharedData ? describe : describe.skip)(`${name} [slow]`, suite);

export const readJsonLines = (path: string) => readGzippedJsonLines(sharedPath(path));
