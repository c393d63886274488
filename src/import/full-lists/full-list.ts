import type { PublisherBatch } from '../../records/records.js';
import type { Edition } from '../../store/editions.js';
import type { ImportReport } from '../report.js';

/** One of a sync's files. It has everything of its kind, so what it leaves out is gone. */
export interface FullList {
  /** The lines that need no reading: see `lineDigests`. */
  readonly known?: string;
  add(batch: PublisherBatch, edition: Edition): Promise<void>;
  /** Once the import's cards are stored. */
  finish(): Promise<void>;
}

const MOST_DROPPED_UNQUESTIONED = 1000;

/** A file that lacks most of what the last one had is a fault at the source. If so, the report says it. */
export function looksCutShort(
  { kept, dropped }: { kept: number; dropped: number },
  file: string,
  report: ImportReport,
): boolean {
  if (dropped <= MOST_DROPPED_UNQUESTIONED || dropped <= kept) return false;
  const message = `it has ${kept} rows and lacks ${dropped} that the last sync had, so nothing was retired.`;
  report.warnings.push({ file, message });
  return true;
}
