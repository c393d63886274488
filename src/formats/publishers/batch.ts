import type { PublisherBatch } from '../../records/records.js';

/** A ruling in another Unmorph's bulk file, with that installation's translations by locale. */
export interface RelayedRuling {
  cardId: string;
  date: string;
  text: string;
  source: string;
  translations: Record<string, string>;
  /** By locale, for those that are not the other team's own. */
  readonly sources?: Record<string, { kind: 'RELEASE_NOTES' | 'MACHINE'; title: string | null; date: string | null }>;
}

export interface Batch extends PublisherBatch {
  relayed: RelayedRuling[];
}

const ROWS_PER_BATCH = 1000;

/** Collects one file's records, and hands them over a batch at a time. */
export class Batcher {
  records: Batch;
  private rows = 0;
  private hasYielded = false;

  constructor(
    private readonly publisher: PublisherBatch['publisher'],
    private readonly date: string | null,
    readonly namesOnly: boolean,
  ) {
    this.records = this.empty();
  }

  skip(reason: string): void {
    this.records.skipped[reason] = (this.records.skipped[reason] ?? 0) + 1;
  }

  /** Counts source rows, and returns the batch if they fill it. */
  *advance(rows: number): Generator<Batch> {
    this.rows += rows;
    if (this.rows >= ROWS_PER_BATCH) yield* this.finish();
  }

  /** What is left. Every file gives at least one batch, to name its publisher. */
  *finish(): Generator<Batch> {
    if (this.rows === 0 && this.hasYielded) return;
    const full = this.records;
    this.records = this.empty();
    this.rows = 0;
    this.hasYielded = true;
    yield full;
  }

  private empty(): Batch {
    const { publisher, date } = this;
    const lists = { cards: [], printings: [], names: [], printedTexts: [], rulings: [], rulingsListedFor: [] };
    return { publisher, date, ...lists, foreignPrintings: [], repeats: [], tags: [], relayed: [], skipped: {} };
  }
}
