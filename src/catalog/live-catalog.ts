import { readRulebook } from '../rulebook/rulebook.js';
import {
  continues,
  keysChangedSince,
  kindsChangedSince,
  type LogPosition,
  parseTranslationKey,
  readLogPosition,
} from '../store/change-log.js';
import type { Database, Queries } from '../store/database.js';
import { readNames, readPublishedTranslations } from '../store/snapshot.js';
import { buildCardNames } from './card-names.js';
import { readCardSet } from './card-set.js';
import { Catalog } from './catalog.js';
import { RulingSet, readRulingRows } from './ruling-set.js';
import { PublishedTranslations } from './translations.js';

/** The part of an update that needs no database, so that the connection is free while it runs. */
type Build = () => Promise<Catalog>;

async function readWhole(tx: Queries, position: LogPosition): Promise<Build> {
  const cardSet = await readCardSet(tx);
  // Indexed in another thread while the rulings are read. A failure is met when it is awaited.
  const cardNames = buildCardNames(cardSet, await readNames(tx));
  cardNames.catch(() => undefined);
  const rows = await readRulingRows(tx);
  const translations = await PublishedTranslations.read(tx);
  const rulebook = await readRulebook(tx);
  return async () => {
    const rulingSet = await RulingSet.build(rows, cardSet.byId);
    return new Catalog(cardSet, await cardNames, rulingSet, translations, position, rulebook);
  };
}

async function readUpdate(tx: Queries, old: Catalog | undefined): Promise<Build> {
  const position = await readLogPosition(tx);
  if (!old || !continues(position, old.position)) return readWhole(tx, position);
  const since = old.position.lastChange;
  if (since === position.lastChange) return async () => old;
  const kinds = await kindsChangedSince(tx, since);
  if (kinds.has('cards')) return readWhole(tx, position);

  const { cardSet, translations } = old;
  const rulebook = kinds.has('rules') ? await readRulebook(tx) : old.rulebook;
  const renamed = kinds.has('names') ? await keysChangedSince(tx, since, 'names') : undefined;
  const names = renamed && (await readNames(tx, renamed));
  const rows = (kinds.has('ruling') || kinds.has('paragraph')) && (await readRulingRows(tx));
  // New rulings come with translations of their own, so that no reader gets the one without the other.
  const allTranslations = rows && (await PublishedTranslations.read(tx));
  const changed = rows ? [] : (await keysChangedSince(tx, since, 'translation')).map(parseTranslationKey);
  const published = await readPublishedTranslations(tx, [...new Set(changed.map(({ passageId }) => passageId))]);
  return async () => {
    const [rulingSet, cardNames] = await Promise.all([
      rows ? RulingSet.build(rows, cardSet.byId) : old.rulingSet,
      renamed
        ? buildCardNames(
            cardSet,
            renamed.map((id) => [id, names?.get(id) ?? []]),
            old.cardNames,
          )
        : old.cardNames,
    ]);
    return new Catalog(
      cardSet,
      cardNames,
      rulingSet,
      allTranslations || translations.with(changed, published),
      position,
      rulebook,
    );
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
