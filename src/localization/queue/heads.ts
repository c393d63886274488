import { groupBy } from '../../runtime/collections.js';
import { derived } from '../../runtime/remember.js';
import type { Database } from '../../store/database.js';
import { type Mark, translationsChangedSince } from '../../store/translation-changes.js';
import { type Head, readHeads } from '../../store/workload.js';

export interface Heads {
  /** A passage's list is replaced when it changes, so whatever was derived from the old one can tell. */
  readonly byPassage: ReadonlyMap<string, readonly Head[]>;
  /** Goes up with any change. */
  readonly revision: number;
}

/** One locale's newest versions, without their texts: read once, and from then on only where they changed. */
class KeptHeads implements Heads {
  byPassage = new Map<string, Head[]>();
  revision = 0;
  private mark: Mark | undefined;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly database: Database,
    private readonly locale: string,
  ) {}

  use<T>(work: (heads: Heads) => Promise<T>): Promise<T> {
    const result = this.turn.then(() => this.catchUp()).then(() => work(this));
    this.turn = result.then(
      () => undefined,
      () => undefined,
    );
    return result;
  }

  private catchUp(): Promise<void> {
    return this.database.read(async (tx) => {
      const { mark, keys } = await translationsChangedSince(tx, this.mark);
      const ids = keys?.flatMap(({ locale, passageId }) => (locale === this.locale ? passageId : []));
      const read = groupBy(await readHeads(tx, this.locale, ids), ({ passageId }) => passageId);
      if (!ids) this.byPassage = read;
      for (const id of ids ?? []) this.byPassage.set(id, read.get(id) ?? []);
      if (ids?.length !== 0) this.revision += 1;
      this.mark = mark;
    });
  }
}

const keptBy = derived((_: Database) => new Map<string, KeptHeads>());

/** Calls for one locale take turns, so that a page's several requests share the work that the first does. */
export function withHeads<T>(database: Database, locale: string, work: (heads: Heads) => Promise<T>): Promise<T> {
  const kept = keptBy(database).get(locale) ?? new KeptHeads(database, locale);
  keptBy(database).set(locale, kept);
  return kept.use(work);
}
