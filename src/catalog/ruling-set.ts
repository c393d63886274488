import { append, compareText, groupBy } from '../runtime/collections.js';
import { forEachInSlices } from '../runtime/slices.js';
import type { RulingRows } from '../store/ruling-rows.js';
import type { StoredParagraph } from '../store/sheets.js';
import type { RulingRow } from '../store/snapshot.js';
import { standardSymbols } from '../text/symbols.js';
import type { Card } from './cards.js';
import { isFromPublisher, type Passage, type Ruling } from './rulings.js';

interface Succession {
  readonly card: Card;
  /** That of the old id. */
  readonly passageId: string;
  readonly successor: string;
}

const SOURCE_ORDER = { wotc: 0, scryfall: 0, team: 1, sheet: 2 };

function newestFirst(a: Ruling, b: Ruling): number {
  return (
    compareText(b.date, a.date) ||
    SOURCE_ORDER[a.source] - SOURCE_ORDER[b.source] ||
    a.position - b.position ||
    compareText(a.id, b.id)
  );
}

/** The rulings of every known card, with the sheets' unlinked paragraphs among them. */
export class RulingSet {
  /** Those with a ruling that is not withdrawn, by id. */
  readonly passages: Passage[] = [];
  private readonly passagesById = new Map<string, Passage>();
  private readonly rulingsById = new Map<string, Ruling>();
  private readonly byCard = new Map<Card, Ruling[]>();
  /** From an id that was reworded, edited or linked, to the id that it became. */
  private readonly successions = new Map<string, Succession>();
  /** By locale and ruling id: see `secondWording`. */
  private readonly secondWordings = new Map<string, { card: Card; first: string; second: string }>();

  /**
   * With `old`, `rows` has all that the `changed` cards have, and every passage that they carry or carried.
   * The other cards' rulings are shared with it, but for those that carry one of these passages.
   */
  static async build(
    rows: RulingRows,
    cards: ReadonlyMap<string, Card>,
    old?: { set: RulingSet; changed: ReadonlySet<string> },
  ): Promise<RulingSet> {
    const set = new RulingSet();
    await forEachInSlices(rows.passages, ({ id, language, text }) =>
      set.passagesById.set(id, { id, language, text, rulings: [] }),
    );
    const renewed = old && new Set(set.passagesById.values());
    if (old) await set.takeOver(old.set, old.changed);
    await forEachInSlices(rows.rulings, (row) => set.addRuling(row, cards.get(row.cardId)));
    await forEachInSlices([...groupBy(rows.paragraphs, ({ cardId }) => cardId)], ([cardId, paragraphs]) =>
      set.addParagraphs(paragraphs, cards.get(cardId)),
    );
    await forEachInSlices(cards.values(), (card) => {
      if (!old || old.changed.has(card.id)) set.putInOrder(card);
      for (const ruling of set.ofCard(card)) if (!renewed || renewed.has(ruling.passage)) set.addToPassage(ruling);
    });
    set.passages.sort((a, b) => compareText(a.id, b.id));
    return set;
  }

  /** The card that has, or had, a ruling or a paragraph with this id. */
  cardOf(id: string): Card | undefined {
    return (this.rulingsById.get(id) ?? this.successions.get(id))?.card;
  }

  /** Newest first, for any reader. */
  ofCard(card: Card): readonly Ruling[] {
    return this.byCard.get(card) ?? [];
  }

  /** Follows an old id to the ruling that it became. */
  ruling(id: string): Ruling | undefined {
    const visited = new Set<string>();
    for (let at = id; ; ) {
      const found = this.rulingsById.get(at);
      const next = this.successions.get(at)?.successor;
      if ((found && !found.withdrawn) || next === undefined || visited.has(next)) return found;
      visited.add(at);
      at = next;
    }
  }

  /** A passage that no card carries any more leads to the one that most of its rulings became. */
  passage(id: string): Passage | undefined {
    const passage = this.passagesById.get(id);
    if (!passage || passage.rulings.length > 0) return passage;
    const heirs: Passage[] = [];
    for (const [carrier, { passageId }] of this.successions) {
      const heir = passageId === id && this.ruling(carrier)?.passage;
      if (heir) heirs.push(heir);
    }
    const [most] = [...groupBy(heirs, (heir) => heir.id)].sort(
      ([aId, a], [bId, b]) => b.length - a.length || compareText(aId, bId),
    );
    return most?.[1][0] ?? passage;
  }

  /**
   * A card has one translation of a passage, yet its sheet may word the passage differently under a second date.
   * That wording is served for as long as the card's translation is the sheet's first.
   */
  secondWording(ruling: Ruling, locale: string, published: string): string | undefined {
    if (this.secondWordings.size === 0) return undefined;
    const wordings = this.secondWordings.get(`${locale}/${ruling.id}`);
    return wordings?.first === published ? wordings.second : undefined;
  }

  private async takeOver(old: RulingSet, changed: ReadonlySet<string>): Promise<void> {
    const renewed = new Map(this.passagesById);
    const stays = ({ card }: { card: Card }): boolean => !changed.has(card.id);
    const relinked = new Set<Card>();
    await forEachInSlices(old.passagesById, ([id, passage]) => renewed.has(id) || this.passagesById.set(id, passage));
    await forEachInSlices(old.passages, (passage) => renewed.has(passage.id) || this.passages.push(passage));
    await forEachInSlices(old.rulingsById.values(), (ruling) => {
      if (!stays(ruling)) return;
      const passage = renewed.get(ruling.passage.id);
      if (passage) relinked.add(ruling.card);
      this.rulingsById.set(ruling.id, passage ? { ...ruling, passage } : ruling);
    });
    const copyOf = ({ id }: Ruling): Ruling => this.rulingsById.get(id) as Ruling;
    await forEachInSlices(old.byCard, ([card, rulings]) => {
      if (stays({ card })) this.byCard.set(card, relinked.has(card) ? rulings.map(copyOf) : rulings);
    });
    for (const [id, succession] of old.successions) if (stays(succession)) this.successions.set(id, succession);
    for (const [key, wordings] of old.secondWordings) if (stays(wordings)) this.secondWordings.set(key, wordings);
  }

  private addRuling(row: RulingRow, card: Card | undefined): void {
    const passage = this.passagesById.get(row.passageId);
    if (!card || !passage) return;
    const { id, date, position, withdrawn } = row;
    const text = row.wording ?? passage.text;
    this.add({ id, card, date, passage, text, source: row.origin, position, withdrawn, audience: null });
    if (row.replacedBy) this.successions.set(id, { card, passageId: passage.id, successor: row.replacedBy });
  }

  private addParagraphs(paragraphs: StoredParagraph[], card: Card | undefined): void {
    if (!card) return;
    paragraphs.sort((a, b) => compareText(a.locale, b.locale) || a.position - b.position);
    const hasPublisher = this.ofCard(card).some((ruling) => isFromPublisher(ruling) && !ruling.withdrawn);
    const linked = paragraphs.filter(({ current, link, language }) => current && link?.rulingId && language !== 'en');
    for (const paragraph of paragraphs) {
      const known = this.rulingsById.get(paragraph.id);
      if (known && known.source !== 'sheet') continue;
      const successor = paragraph.replacedBy ?? paragraph.link?.rulingId;
      if (successor) {
        this.successions.set(paragraph.id, { card, passageId: paragraph.passageId, successor });
        continue;
      }
      const translation = linked.find(({ link }) => link?.rulingId === paragraph.id);
      const ruling = known ?? this.addParagraph(paragraph, card);
      // A sheet never withdraws an English ruling, so an English paragraph outlives its place in the sheet.
      const outlives = paragraph.language === 'en' && (!hasPublisher || translation !== undefined);
      if (!ruling || !(paragraph.current || outlives)) continue;
      ruling.withdrawn = false;
      if (!paragraph.current && translation) ruling.position = translation.position;
      if (hasPublisher) ruling.audience = [...(ruling.audience ?? []), paragraph.locale];
    }
    for (const [first, ...others] of groupBy(linked, ({ locale, link }) => `${locale}/${link?.passageId}`).values())
      for (const { locale, link, text } of others)
        if (first)
          this.secondWordings.set(`${locale}/${link?.rulingId}`, {
            card,
            first: standardSymbols(first.text),
            second: standardSymbols(text),
          });
  }

  private addParagraph(paragraph: StoredParagraph, card: Card): Ruling | undefined {
    const { id, date, passageId, position } = paragraph;
    const text = standardSymbols(paragraph.text);
    const passage = this.passagesById.get(passageId);
    return (
      passage && this.add({ id, card, date, passage, text, source: 'sheet', position, withdrawn: true, audience: null })
    );
  }

  private add(ruling: Ruling): Ruling {
    this.rulingsById.set(ruling.id, ruling);
    append(this.byCard, ruling.card, ruling);
    return ruling;
  }

  private putInOrder(card: Card): void {
    const rulings = this.byCard.get(card)?.filter(({ withdrawn }) => !withdrawn);
    // A copy, since a grown array keeps room to grow.
    if (rulings) this.byCard.set(card, rulings.toSorted(newestFirst));
  }

  private addToPassage(ruling: Ruling): void {
    const { passage } = ruling;
    if (passage.rulings.length === 0) this.passages.push(passage);
    // Of its typographies, the same one whatever the order in which the files came.
    if (passage.rulings.length === 0 || ruling.text < passage.text) passage.text = ruling.text;
    // Most passages have one ruling, and a pushed-to array keeps room for sixteen more.
    if (passage.rulings.length === 0) passage.rulings = [ruling];
    else passage.rulings.push(ruling);
  }
}
