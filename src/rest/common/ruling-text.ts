// Rulings for a person to read in a chat.
import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import type { LocalizedRuling } from '../../catalog/rulings.js';
import { byPassage, type CardRulings } from '../../decks/digest.js';
import { escapeFor, type Section, type TextFormat } from '../../formats/chat.js';
import { groupBy } from '../../runtime/collections.js';
import { forEachInSlices } from '../../runtime/slices.js';

const MAX_OFFERED_NAMES = 5;

export class RulingWriter {
  constructor(
    private readonly catalog: Catalog,
    private readonly format: TextFormat,
    private readonly locale: string,
  ) {}

  async byCard(cards: readonly CardRulings[]): Promise<Section[]> {
    const sections: Section[] = [];
    await forEachInSlices(cards, ({ card, rulings, omitted }) => {
      const lines = rulings.map((ruling) => this.line(ruling));
      if (omitted > 0) lines.push(`… and ${omitted} more.`);
      sections.push({ heading: this.heading([card]), lines: lines.length > 0 ? lines : ['No rulings.'] });
    });
    return sections;
  }

  /** Passages that the same cards share stand under one title. */
  async byPassage(cards: readonly CardRulings[]): Promise<Section[]> {
    const groups = groupBy(await byPassage(cards), (shared) => shared.cards.map(({ id }) => id).join());
    const sections: Section[] = [];
    await forEachInSlices(groups.values(), (passages) =>
      sections.push({
        heading: this.heading(passages[0]?.cards ?? []),
        lines: passages.map(({ ruling }) => this.line(ruling)),
      }),
    );
    const without = cards.flatMap(({ card, rulings }) => (rulings.length === 0 ? card : []));
    return without.length > 0 ? [...sections, { heading: this.heading(without), lines: ['No rulings.'] }] : sections;
  }

  problem(message: string, candidates: readonly Card[]): string {
    const offered = candidates.slice(0, MAX_OFFERED_NAMES);
    const titles = offered.map((card) => {
      const hasNamesake = offered.some((other) => other !== card && other.name === card.name);
      return hasNamesake ? `${this.title(card)} (${card.id})` : this.title(card);
    });
    return escapeFor(this.format, titles.length > 0 ? `${message} Did you mean: ${titles.join('; ')}?` : message);
  }

  private title(card: Card): string {
    const name = this.catalog.nameIn(card, this.locale);
    return name === card.name ? name : `${name} (${card.name})`;
  }

  private heading(cards: readonly Card[]): string {
    const titles = cards.map((card) => {
      const title = escapeFor(this.format, this.title(card));
      return this.format === 'markdown' ? `**${title}**` : title;
    });
    return titles.join('; ');
  }

  private line({ ruling, text, locale, isFallback }: LocalizedRuling): string {
    return `- ${ruling.date}${isFallback ? ` (${locale})` : ''}: ${escapeFor(this.format, text)}`;
  }
}
