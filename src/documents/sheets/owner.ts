// Whose sheet is this? Asked of the import's own transaction, since the card may have come in the same command.

import { badInput } from '../../errors.js';
import { sheetFileHints } from '../../formats/sheet.js';
import { foldName } from '../../names/fold.js';
import { type NamedCard, NameIndex } from '../../names/name-index.js';
import type { CardName } from '../../names/named-card.js';
import type { Sheet } from '../../records/records.js';
import type { Queries } from '../../store/database.js';
import type { SheetKey } from '../../store/sheets.js';
import { cardIdentityPages, readNames } from '../../store/snapshot.js';
import { storedLocale } from '../../text/locale.js';

interface KnownCard extends NamedCard {
  readonly id: string;
  readonly names: readonly CardName[];
}

export interface SheetFile extends Sheet {
  readonly file: string;
  /** For a sheet that waited for review: the ids of the paragraphs that were stored when it came. */
  readonly base?: readonly string[] | undefined;
}

export interface SheetOptions {
  readonly locale?: string;
  /** A card's whole name, or its id. */
  readonly card?: string;
}

function listed(cards: readonly KnownCard[]): string {
  return cards
    .slice(0, 5)
    .map(({ name }) => `"${name}"`)
    .join(', ');
}

export class SheetOwners {
  private constructor(
    private readonly cards: readonly KnownCard[],
    private readonly names: NameIndex<KnownCard>,
  ) {}

  static async read(tx: Queries): Promise<SheetOwners> {
    const names = await readNames(tx);
    const cards: KnownCard[] = [];
    for await (const page of cardIdentityPages(tx))
      for (const card of page) cards.push({ ...card, names: names.get(card.id) ?? [] });
    return new SheetOwners(cards, await NameIndex.build(cards));
  }

  ownerOf(sheet: SheetFile, options: SheetOptions): SheetKey {
    const hints = sheetFileHints(sheet.file);
    const stated = options.locale ?? hints.locale;
    const card = options.card
      ? this.named(options.card, stated, sheet)
      : (this.names.exact(sheet.title, stated).card ?? this.names.exact(hints.card, stated).card);
    if (!card) {
      const problem = `neither the title "${sheet.title}" nor the file's name is the name of one known card`;
      const advice = `${this.suggestion(sheet.title, stated)}Name the card with --card, or import its set first.`;
      throw badInput(`${problem}. ${advice}`, { file: sheet.file, line: sheet.titleLine });
    }
    return { cardId: card.id, locale: storedLocale(stated ?? this.localeOfTitle(sheet, card)) };
  }

  /** The card that a sheet's title is the name of, where that is not the sheet's own. */
  otherCardTitled({ title, cardId, locale }: SheetFile & SheetKey): string | undefined {
    const { card } = this.names.exact(title, locale);
    return card && card.id !== cardId ? card.name : undefined;
  }

  private named(name: string, locale: string | undefined, { file }: SheetFile): KnownCard {
    const card = this.cards.find(({ id }) => id === name.toLowerCase()) ?? this.names.exact(name, locale).card;
    if (card) return card;
    const advice = `${this.suggestion(name, locale)}Give its whole name or its id, or import its set first.`;
    throw badInput(`--card "${name}" is not the name of one known card. ${advice}`, { file });
  }

  private suggestion(name: string, locale: string | undefined): string {
    const { card, candidates } = this.names.find(name, locale);
    const near = card ? [card] : candidates;
    return near.length > 0 ? `Did you mean ${listed(near)}? ` : '';
  }

  private localeOfTitle({ title, titleLine, file }: SheetFile, card: KnownCard): string {
    const folded = foldName(title);
    const locales = new Set(card.names.filter(({ text }) => foldName(text) === folded).map(({ locale }) => locale));
    const [only] = locales;
    if (only && locales.size === 1 && folded !== foldName(card.name)) return only;
    const advice = 'Give it with --locale, or in the file\'s name, as in "lightform.ru.txt".';
    throw badInput(`the sheet's language is not known. ${advice}`, { file, line: titleLine });
  }
}
