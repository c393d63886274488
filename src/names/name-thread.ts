import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { packageFile } from '../runtime/package-files.js';
import { type PackedNames, packNames } from './name-search.js';

/** Fewer are packed sooner than a thread starts. */
const NAMES_WORTH_A_THREAD = 10_000;

/** `packNames`, on another core while this one reads the rulings or answers requests. */
export async function packNamesAside(texts: readonly string[]): Promise<PackedNames> {
  if (texts.length < NAMES_WORTH_A_THREAD) return packNames(texts);
  const worker = new Worker(packageFile('dist/names/name-worker.js'), {
    execArgv: [],
    workerData: texts,
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
  const [packed] = (await once(worker, 'message')) as [PackedNames];
  return packed;
}
