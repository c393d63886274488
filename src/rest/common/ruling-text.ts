// Rulings for a person to read in a chat.
import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import type { LocalizedRuling } from '../../catalog/rulings.js';
import type { CardRulings, SharedPassage } from '../../decks/digest.js';
import { escapeFor, type Section, type TextFormat } from '../../formats/chat.js';
import { groupBy } from '../../runtime/collections.js';
import { type Labels, labelsFor } from './labels.js';

const MAX_OFFERED_NAMES = 5;

export class RulingWriter {
  readonly label: Labels;

  constructor(
    protected readonly catalog: Catalog,
    protected readonly format: TextFormat,
    protected readonly locale: string,
  ) {
    this.label = labelsFor(locale);
  }

  *byCard(cards: readonly CardRulings[]): Generator<Section> {
    for (const { card, rulings, omitted } of cards) {
      const lines = rulings.map((ruling) => this.line(ruling));
      if (omitted > 0) lines.push(this.label('more', omitted));
      yield { heading: this.heading([card]), lines: lines.length > 0 ? lines : [this.label('noRulings')] };
    }
  }

  /** Passages that the same cards share stand under one title. */
  *byPassage(shared: readonly SharedPassage[], cards: readonly CardRulings[]): Generator<Section> {
    for (const passages of groupBy(shared, (each) => each.cards.map(({ id }) => id).join()).values())
      yield { heading: this.heading(passages[0]?.cards ?? []), lines: passages.map(({ ruling }) => this.line(ruling)) };
    const without = cards.flatMap(({ card, rulings }) => (rulings.length === 0 ? card : []));
    if (without.length > 0) yield { heading: this.heading(without), lines: [this.label('noRulings')] };
  }

  problem(message: string, candidates: readonly Card[]): string {
    const offered = candidates.slice(0, MAX_OFFERED_NAMES);
    const titles = offered.map((card) => {
      const hasNamesake = offered.some((other) => other !== card && other.name === card.name);
      return hasNamesake ? `${this.title(card)} (${card.id})` : this.title(card);
    });
    return escapeFor(
      this.format,
      titles.length > 0 ? `${message} ${this.label('didYouMean', titles.join('; '))}` : message,
    );
  }

  title(card: Card): string {
    const name = this.catalog.nameIn(card, this.locale);
    return name === card.name ? name : `${name} (${card.name})`;
  }

  protected heading(cards: readonly Card[]): string {
    const titles = cards.map((card) => {
      const title = escapeFor(this.format, this.title(card));
      return this.format === 'markdown' ? `**${title}**` : title;
    });
    return titles.join('; ');
  }

  protected line({ ruling, text, locale, isFallback, publishedFrom }: LocalizedRuling): string {
    const mark = isFallback ? ` (${locale})` : publishedFrom?.unreviewed ? ` (${this.label('machineDraft')})` : '';
    return `- ${ruling.date}${mark}: ${escapeFor(this.format, text)}`;
  }
}
