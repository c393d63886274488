// Machine drafts for the readers who ask. They stay out of the catalog, so that nobody else can get one by oversight.
import type { Catalog } from '../../catalog/catalog.js';
import { groupBy } from '../../runtime/collections.js';
import { derived } from '../../runtime/remember.js';
import { forEachInSlices } from '../../runtime/slices.js';
import { forEveryone } from '../../runtime/work.js';
import type { Database, Queries } from '../../store/database.js';
import type { PublishedTranslation } from '../../store/snapshot.js';
import { type Mark, translationsChangedSince } from '../../store/translation-changes.js';
import { SHARED } from '../../store/translations.js';
import { readHeadTexts, readLocalesWithOrigin } from '../../store/workload.js';
import { fallbackChain } from '../../text/locale.js';
import { isAutomaticDraft, MACHINE } from '../editing/origins.js';

class MachineDrafts {
  /** By locale and passage, joined. */
  private readonly drafts = new Map<string, PublishedTranslation>();
  private views = new WeakMap<Catalog, Catalog>();
  private mark: Mark | undefined;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly database: Database) {}

  viewOf(catalog: Catalog): Promise<Catalog> {
    const view = this.turn.then(async () => {
      await this.database.read((tx) => this.catchUp(tx));
      const made = this.views.get(catalog) ?? (await this.layOver(catalog));
      this.views.set(catalog, made);
      return made;
    });
    this.turn = view.catch(() => undefined);
    return view;
  }

  private async catchUp(tx: Queries): Promise<void> {
    const { mark, keys } = await translationsChangedSince(tx, this.mark);
    const changed = keys && groupBy(keys, ({ locale }) => locale);
    if (changed?.size !== 0) this.views = new WeakMap();
    if (!changed) this.drafts.clear();
    for (const locale of changed?.keys() ?? (await readLocalesWithOrigin(tx, MACHINE))) {
      const ids = changed?.get(locale)?.map(({ passageId }) => passageId) ?? null;
      for (const id of ids ?? []) this.drafts.delete(locale + id);
      for (const head of await readHeadTexts(tx, locale, ids)) {
        const { passageId, cardId, text, author: title } = head;
        if (head.origin !== MACHINE || !isAutomaticDraft(head) || cardId !== SHARED) continue;
        const source = { kind: 'MACHINE', title, date: null, unreviewed: true };
        this.drafts.set(locale + passageId, { passageId, locale, cardId, text, source });
      }
    }
    this.mark = mark;
  }

  /** Only rulings, which say where their text is from, and only where the reader would get English. */
  private async layOver(catalog: Catalog): Promise<Catalog> {
    const served: PublishedTranslation[] = [];
    await forEachInSlices(this.drafts.values(), (draft) => {
      const { passageId, locale } = draft;
      const isTranslated = fallbackChain(locale).some((tag) => catalog.translations.text(passageId, tag));
      if (!isTranslated && catalog.passage(passageId)?.id === passageId) served.push(draft);
    });
    return catalog.withTranslations(catalog.translations.with(served, served));
  }
}

const draftsIn = derived((database: Database) => new MachineDrafts(database));

/** The same catalog, in which untranslated rulings have their unreviewed machine drafts. */
export function withMachineDrafts(database: Database, catalog: Catalog): Promise<Catalog> {
  return forEveryone(() => draftsIn(database).viewOf(catalog));
}
