import { setTimeout as sleep } from 'node:timers/promises';
import { packNamesAside } from '../names/thread.js';
import { readRulebook } from '../rulebook/rulebook.js';
import { forEveryone } from '../runtime/work.js';
import {
  continues,
  keysChangedSince,
  kindsChangedSince,
  type LogPosition,
  parseTranslationKey,
  readLogPosition,
} from '../store/change-log.js';
import type { Database, Queries } from '../store/database.js';
import { readAllRulingRows, readCardIdsOf, readRulingRowsOf } from '../store/ruling-rows.js';
import { namePages, readNames, readPublishedTranslations } from '../store/snapshot.js';
import { buildCardNames, type CardNames } from './card-names.js';
import { type CardSet, readCardSet } from './card-set.js';
import { Catalog } from './catalog.js';
import { RulingSet } from './ruling-set.js';
import { PublishedTranslations } from './translations.js';

/** Past these, reading a whole table costs less than reading by keys. */
const MOST_PATCHED = { rulings: 2000, translations: 5000 };
/** How long a patched catalog's indexes are waited for. They go on being built once it is served. */
const PATCH_PATIENCE_MS = 50;

/** The part of an update that needs no database, so that the connection is free while it runs. */
type Build<Part = Catalog> = () => Promise<Part>;

/** Resolves once another thread is indexing them, so that it works while this one reads on. */
function startCardNames(tx: Queries, cardSet: CardSet): Promise<Build<CardNames>> {
  return new Promise((started, failed) => {
    const pack: typeof packNamesAside = (texts) => {
      started(() => cardNames);
      return packNamesAside(texts);
    };
    const cardNames = buildCardNames(cardSet, namePages(tx), { pack });
    cardNames.catch(failed);
  });
}

async function readWhole(tx: Queries, position: LogPosition): Promise<Build> {
  const cardSet = await readCardSet(tx);
  const cardNames = await startCardNames(tx, cardSet);
  const rows = await readAllRulingRows(tx);
  const translations = await PublishedTranslations.read(tx);
  const rulebook = await readRulebook(tx);
  return async () => {
    const rulingSet = await RulingSet.build(rows, cardSet.byId);
    return new Catalog(cardSet, await cardNames(), rulingSet, translations, position, rulebook);
  };
}

async function readRulingChanges(tx: Queries, old: Catalog, since: number): Promise<Build<RulingSet>> {
  const { rulingSet: set, cardSet } = old;
  const ids = [...(await keysChangedSince(tx, since, 'ruling')), ...(await keysChangedSince(tx, since, 'paragraph'))];
  if (ids.length > MOST_PATCHED.rulings) {
    const rows = await readAllRulingRows(tx);
    return () => RulingSet.build(rows, cardSet.byId);
  }
  const changed = new Set([...ids.flatMap((id) => set.cardOf(id)?.id ?? []), ...(await readCardIdsOf(tx, ids))]);
  const before = [...changed].flatMap((id) => old.card(id) ?? []).flatMap((card) => set.ofCard(card));
  const rows = await readRulingRowsOf(
    tx,
    [...changed],
    before.map(({ passage }) => passage.id),
  );
  return () => RulingSet.build(rows, cardSet.byId, { set, changed });
}

async function readTranslationChanges(tx: Queries, old: Catalog, since: number): Promise<PublishedTranslations> {
  const changed = (await keysChangedSince(tx, since, 'translation')).map(parseTranslationKey);
  if (changed.length > MOST_PATCHED.translations) return PublishedTranslations.read(tx);
  const passageIds = changed.map(({ passageId }) => passageId);
  return old.translations.with(changed, await readPublishedTranslations(tx, passageIds));
}

async function readUpdate(tx: Queries, old: Catalog | undefined): Promise<Build> {
  const position = await readLogPosition(tx);
  if (!old || !continues(position, old.position)) return readWhole(tx, position);
  const since = old.position.lastChange;
  if (since === position.lastChange) return async () => old;
  const kinds = await kindsChangedSince(tx, since);
  if (kinds.has('cards')) return readWhole(tx, position);

  const { cardSet } = old;
  const rulebook = kinds.has('rules') ? await readRulebook(tx) : old.rulebook;
  const renamed = kinds.has('names') ? await keysChangedSince(tx, since, 'names') : undefined;
  const names = renamed && (await readNames(tx, renamed));
  const buildRulings = (kinds.has('ruling') || kinds.has('paragraph')) && (await readRulingChanges(tx, old, since));
  const translations = kinds.has('translation') ? await readTranslationChanges(tx, old, since) : old.translations;
  return async () => {
    const [rulingSet, cardNames] = await Promise.all([
      buildRulings ? buildRulings() : old.rulingSet,
      renamed
        ? buildCardNames(cardSet, [renamed.map((id) => [id, names?.get(id) ?? []] as const)], { old: old.cardNames })
        : old.cardNames,
    ]);
    return new Catalog(cardSet, cardNames, rulingSet, translations, position, rulebook);
  };
}

/** Keeps a catalog level with the change log. The next one is built aside, then swapped in whole. */
export class LiveCatalog {
  /** Runs on the next catalog while readers still have the old one. It must not fail. */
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
      this.queued = this.running.then(() => forEveryone(() => this.update()));
      this.running = this.queued.catch(() => undefined);
    }
    return this.queued;
  }

  private async update(): Promise<Catalog> {
    this.queued = undefined;
    const build = await this.database.snapshot((tx) => readUpdate(tx, this.catalog), { patient: true });
    const next = await build();
    const old = this.catalog;
    if (old && next !== old) {
      const prepared = this.prepare(next, old);
      await (next.cardSet === old.cardSet ? Promise.race([prepared, sleep(PATCH_PATIENCE_MS)]) : prepared);
    }
    this.catalog = next;
    return next;
  }
}
