import { kindsChangedSince, readLogPosition, translationsChangedSince } from '../store/change-log.js';
import type { Database, Queries } from '../store/database.js';
import { readPublishedTranslations } from '../store/snapshot.js';
import { readCardSet } from './card-set.js';
import { Catalog } from './catalog.js';
import { RulingSet, readRulingRows } from './ruling-set.js';
import { PublishedTranslations } from './translations.js';

/** The part of an update that needs no database, so that the connection is free while it runs. */
type Build = () => Promise<Catalog>;

async function readUpdate(tx: Queries, old: Catalog | undefined): Promise<Build> {
  const position = await readLogPosition(tx);
  const base = old?.position.logId === position.logId ? old : undefined;
  if (base?.position.lastChange === position.lastChange) return async () => base;

  const kinds = base && (await kindsChangedSince(tx, base.position.lastChange));
  if (base && !kinds?.has('cards') && !kinds?.has('ruling') && !kinds?.has('paragraph')) {
    const changed = await translationsChangedSince(tx, base.position.lastChange);
    const published = await readPublishedTranslations(tx, [...new Set(changed.map(({ passageId }) => passageId))]);
    return async () => {
      base.translations.patch(changed, published);
      return new Catalog(base.cardSet, base.rulingSet, base.translations, position);
    };
  }

  const kept = kinds?.has('cards') ? undefined : base?.cardSet;
  const { byId, indexed } = kept ? { byId: kept.byId, indexed: kept } : await readCardSet(tx);
  const rows = await readRulingRows(tx);
  const translations = await PublishedTranslations.read(tx);
  return async () => {
    const rulingSet = await RulingSet.build(rows, byId);
    return new Catalog(await indexed, rulingSet, translations, position);
  };
}

/** Keeps a catalog level with the change log. The next one is built aside, then swapped in whole. */
export class LiveCatalog {
  /** Runs on the next catalog while readers still have the old one. */
  prepare: (next: Catalog, old: Catalog) => Promise<unknown> = async () => {};
  private catalog: Catalog | undefined;
  private running: Promise<unknown> = Promise.resolve();
  private queued: Promise<Catalog> | undefined;

  constructor(private readonly database: Database) {}

  get isLoaded(): boolean {
    return this.catalog !== undefined;
  }

  /** Take it once for each request. */
  get current(): Catalog {
    if (!this.catalog) throw new Error('The catalog was read before load().');
    return this.catalog;
  }

  async load(): Promise<Catalog> {
    return this.catalog ?? this.catchUp();
  }

  /** Resolves with a catalog that has every write committed before the call. */
  catchUp(): Promise<Catalog> {
    // An update that is under way may have read too early, so callers share the one after it.
    if (!this.queued) {
      this.queued = this.running.then(() => this.update());
      this.running = this.queued.catch(() => undefined);
    }
    return this.queued;
  }

  private async update(): Promise<Catalog> {
    this.queued = undefined;
    const build = await this.database.snapshot((tx) => readUpdate(tx, this.catalog), { patient: true });
    const next = await build();
    if (this.catalog && next !== this.catalog) await this.prepare(next, this.catalog);
    this.catalog = next;
    return next;
  }
}
