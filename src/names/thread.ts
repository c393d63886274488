import { inWorker } from '../runtime/worker-pool.js';
import { type PackedNames, packNames } from './search.js';

/** Fewer are packed sooner than a thread starts. */
const NAMES_WORTH_A_THREAD = 10_000;

/** `packNames`, on another core while this one reads the rulings or answers requests. */
export function packNamesAside(texts: readonly string[]): Promise<PackedNames> {
  return texts.length < NAMES_WORTH_A_THREAD ? packNames(texts) : inWorker('names/search.js', packNames, texts);
}
