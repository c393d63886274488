import type { PublisherBatch } from '../records/records.js';
import { append, chunks, groupBy } from '../runtime/collections.js';
import { forEachInSlices } from '../runtime/slices.js';
import type { Write } from '../store/database.js';
import { type Edition, editionText } from '../store/editions.js';
import { type NameRow, readNameRows, saveNameRows } from '../store/printed-names.js';
import { PLACE_MARKS, rankNames } from './name-votes.js';
import type { Counts } from './report.js';

const CARDS_PER_STEP = 200;

type Claim = [locale: string, text: string, place: string, edition: string];

/** Gathers the names that one import's printings bear, and stores them at its end. */
export class NameWriter {
  /** Each a `Claim` as JSON, which takes a third of the memory. */
  private readonly byCard = new Map<string, string[]>();

  constructor(
    private readonly write: Write,
    private readonly counts: Counts,
  ) {}

  add({ names, publisher }: PublisherBatch, edition: Edition): void {
    const when = editionText(edition);
    for (const { cardId, locale, text, place } of names)
      append(this.byCard, cardId, JSON.stringify([locale, text, PLACE_MARKS[publisher] + place, when] satisfies Claim));
  }

  async save(): Promise<void> {
    let saved = 0;
    for (const cardIds of chunks([...this.byCard.keys()], CARDS_PER_STEP)) {
      const stored = groupBy(await readNameRows(this.write.tx, cardIds), ({ cardId }) => cardId);
      const rows: NameRow[] = [];
      await forEachInSlices(cardIds, (cardId) => rows.push(...this.revise(cardId, stored.get(cardId) ?? [])));
      saved += await saveNameRows(this.write.tx, rows);
    }
    if (this.counts.added > 0) this.write.changes.note('cards');
    if (saved > 0) this.counts.changed += await rankNames(this.write);
  }

  /** Returns the rows to write. A community name that turns out to be printed counts as new. */
  private revise(cardId: string, stored: readonly NameRow[]): Set<NameRow> {
    const names = new Map(stored.map((name) => [`${name.locale}/${name.text}`, name]));
    const claimed = new Set<NameRow>();
    const changed = new Set<NameRow>();
    for (const claim of this.byCard.get(cardId) ?? []) {
      const [locale, text, place, edition]: Claim = JSON.parse(claim);
      const blank = { cardId, locale, text, printed: false, nickname: false, places: {}, standing: 0, stray: false };
      const name: NameRow = names.get(`${locale}/${text}`) ?? blank;
      names.set(`${locale}/${text}`, name);
      if (!claimed.has(name)) this.counts[name.printed ? 'unchanged' : 'added'] += 1;
      claimed.add(name);
      if (edition <= (name.places[place] ?? '')) continue;
      name.printed = true;
      name.places[place] = edition;
      changed.add(name);
    }
    this.byCard.delete(cardId);
    // `rankNames` finds rivals by a standing above 0, so any order will do for now.
    const printed = [...names.values()].filter((name) => name.printed);
    for (const [, second, ...others] of groupBy(printed, ({ locale }) => locale).values())
      for (const rival of second ? [second, ...others] : [])
        if (rival.standing === 0 && !printed.some((one) => one.locale === rival.locale && one.standing > 0))
          changed.add(Object.assign(rival, { standing: 1 }));
    return changed;
  }
}
