import { countSkipped } from '../formats/notices.js';
import { readWithProgress } from '../formats/publishers/read.js';
import { streamFromWorker } from '../runtime/worker-pool.js';
import type { Write } from '../store/database.js';
import { type Edition, editionOfFile, nextImportId } from '../store/editions.js';
import { CardWriter, type Listed } from './card-writer.js';
import type { DatedRelay } from './relayed-rulings.js';
import type { ImportReport } from './report.js';
import { RulingLists } from './ruling-lists.js';

export interface InputFile {
  readonly path: string;
  /** Its name in messages. */
  readonly label: string;
  /** The date of a publisher's file that carries none, YYYY-MM-DD. */
  readonly asOf?: string;
  /** What it leaves out of this kind is gone. Of a list of foreign printings, no other row is taken. */
  readonly listsAll?: Listed;
  /** Its `contentHash`, where that is known already. */
  readonly hash?: string;
  /** A card that it leaves out has no rulings. */
  readonly hasAllRulings?: boolean;
}

export interface PublisherFile extends InputFile {
  readonly hash: string;
}

export interface Watcher {
  readonly onProgress?: (message: string) => void;
  /** Gives the import up, with nothing stored. */
  readonly signal?: AbortSignal;
}

export class GatheredRulings extends RulingLists {
  /** The rows of another Unmorph's bulk file, for `applyRelayed`. */
  readonly relayed: DatedRelay[] = [];
  /** The cards whose oracle id this import changed, from the old id to the new. */
  moves: ReadonlyMap<string, string> = new Map();
}

const PROGRESS_EVERY_MS = 3000;

/** Writes the files' cards as they stream by, and returns their rulings, which can be judged only as whole lists. */
export function streamPublisherFiles(
  write: Write,
  files: readonly PublisherFile[],
  job: Watcher & { report: ImportReport },
): Promise<GatheredRulings> {
  if (files.length === 0) return Promise.resolve(new GatheredRulings(job.report));
  return stream(write, files, job);
}

async function stream(
  write: Write,
  files: readonly PublisherFile[],
  { report, onProgress, signal }: Watcher & { report: ImportReport },
): Promise<GatheredRulings> {
  const importId = await nextImportId(write.tx);
  const cards = new CardWriter(write, report, importId);
  const rulings = new GatheredRulings(report);
  for (const { path, label, hash, asOf, listsAll, hasAllRulings } of files) {
    onProgress?.(`Reading ${label}`);
    let lastProgress = Date.now();
    let edition: Edition | undefined;
    const { known, add } = await cards.open(label, listsAll);
    const options = { label, known, namesOnly: listsAll === 'foreign' };
    const batches = streamFromWorker('formats/publishers/read.js', readWithProgress, path, options);
    for await (const { batch, progress } of batches) {
      signal?.throwIfAborted();
      edition ??= await editionOfFile(write.tx, { hash, statedDate: batch.date ?? asOf, importId });
      await add(batch, edition);
      rulings.add(batch, edition, hash);
      for (const row of batch.relayed) rulings.relayed.push({ ...row, edition });
      // An empty download is a fault at the source, not the end of all rulings.
      if (hasAllRulings && batch.rulings.length > 0) rulings.forAllCards = edition;
      for (const [reason, count] of Object.entries(batch.skipped)) countSkipped(report, reason, count);
      if (Date.now() - lastProgress < PROGRESS_EVERY_MS) continue;
      lastProgress = Date.now();
      onProgress?.(`Reading ${label}: ${Math.floor(progress * 100)}%`);
    }
  }
  rulings.moves = await cards.finish();
  return rulings;
}
