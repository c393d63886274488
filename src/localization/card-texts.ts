import { groupBy } from '../runtime/collections.js';
import type { Queries } from '../store/database.js';
import { readRulings, type StoredRuling } from '../store/rulings.js';
import { readParagraphs, type StoredParagraph } from '../store/sheets.js';
import { passageId } from '../text/ids.js';

/** What a paragraph can be linked to: a ruling, or an English paragraph that no publisher has. */
export interface English {
  readonly id: string;
  readonly date: string;
  readonly passageId: string;
  readonly text: string;
}

export function isTranslated({ language }: StoredParagraph): boolean {
  return language !== 'en';
}

/** One card's rulings and sheets, as a transaction sees them. */
export class CardTexts {
  private constructor(
    readonly cardId: string,
    private readonly rulings: readonly StoredRuling[],
    readonly paragraphs: readonly StoredParagraph[],
  ) {}

  static async readMany(tx: Queries, cardIds: readonly string[]): Promise<CardTexts[]> {
    const rulings = groupBy(await readRulings(tx, cardIds), ({ cardId }) => cardId);
    const paragraphs = groupBy(await readParagraphs(tx, cardIds), ({ cardId }) => cardId);
    return cardIds.map((id) => new CardTexts(id, rulings.get(id) ?? [], paragraphs.get(id) ?? []));
  }

  static async read(tx: Queries, cardId: string): Promise<CardTexts> {
    return new CardTexts(cardId, await readRulings(tx, [cardId]), await readParagraphs(tx, [cardId]));
  }

  /** In English. */
  get liveRulings(): StoredRuling[] {
    return this.liveRulingsIn('en');
  }

  /** Only a team writes rulings in another language. */
  liveRulingsIn(language: string): StoredRuling[] {
    const isWrittenIn = (ruling: StoredRuling): boolean =>
      ruling.origin === 'team' ? ruling.passageId === passageId(language, ruling.text) : language === 'en';
    return this.rulings.filter((ruling) => !ruling.withdrawn && isWrittenIn(ruling));
  }

  /** The ids of the rulings and paragraphs that have or had this passage. */
  carriersOf(passage: string): string[] {
    return [...this.rulings, ...this.paragraphs].filter((each) => each.passageId === passage).map(({ id }) => id);
  }

  get hasPublisherRulings(): boolean {
    return this.liveRulings.some(({ origin }) => origin !== 'team');
  }

  /** English paragraphs that stand for no ruling, and so are served as rulings themselves. */
  get looseEnglish(): StoredParagraph[] {
    return this.paragraphs.filter(
      (paragraph) =>
        !isTranslated(paragraph) && this.standsFor(paragraph.id)?.id === paragraph.id && !this.isRuling(paragraph.id),
    );
  }

  /** The passage that a paragraph is served from: its English's, or else its own. */
  passageOf(paragraph: StoredParagraph): string {
    return (this.standsFor(paragraph.id) ?? paragraph).passageId;
  }

  isRuling(id: string): boolean {
    return this.rulings.some((ruling) => ruling.id === id);
  }

  /** The English that an id leads to today, through rewordings, edits and links. */
  standsFor(id: string): English | undefined {
    const visited = new Set<string>();
    for (let at = id; ; ) {
      const ruling = this.rulings.find((each) => each.id === at);
      const paragraph = this.paragraphs.find((each) => each.id === at);
      const next = ruling ? ruling.replacedBy : (paragraph?.replacedBy ?? paragraph?.link?.rulingId);
      if (!next || visited.has(next)) return ruling ?? (paragraph && !isTranslated(paragraph) ? paragraph : undefined);
      visited.add(at);
      at = next;
    }
  }
}
