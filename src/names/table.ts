import { forEachInSlices, sortInSlices } from '../runtime/slices.js';
import { type CardName, compareCards, FACE_SEPARATOR, type NamedCard } from './named-card.js';
import { playRank } from './popularity.js';

/** Some Japanese printings put a second name in brackets: 結晶の巨人 (決戦兵器、メカゴジラ). */
const TWO_NAMES = /^(.+) \((.+)\)$/;
const NO_PARTS: readonly string[] = [];

/** The parts of a name that find its card too. */
function partsOf({ text, locale }: CardName): readonly string[] {
  if (text.includes(FACE_SEPARATOR)) return [...new Set(text.split(FACE_SEPARATOR))];
  if (text.includes(' & ')) return [text.replaceAll(' & ', ' and ')];
  return (locale === 'ja' && TWO_NAMES.exec(text)?.slice(1)) || NO_PARTS;
}

/**
 * Every name and face as a numbered entry. English names come first, and the most played cards first among them, so
 * a search that runs out of its budget has seen the likeliest. The order in which cards were given does not matter.
 */
export class NameTable<T extends NamedCard> {
  private readonly owners: T[] = [];
  private readonly names: CardName[] = [];
  private readonly ranks: number[] = [];
  private readonly parts = new Map<number, string>();
  private englishCount = 0;

  static async build<T extends NamedCard>(
    cards: readonly T[],
    namesOf: (card: T) => readonly CardName[],
    { withEnglish = true } = {},
  ): Promise<NameTable<T>> {
    const table = new NameTable<T>();
    const ranked: { card: T; rank: number }[] = [];
    await forEachInSlices(cards, (card) => ranked.push({ card, rank: playRank(card) }));
    const sorted = await sortInSlices(ranked, (a, b) => a.rank - b.rank || compareCards(a.card, b.card));
    await forEachInSlices(withEnglish ? sorted : [], ({ card, rank }) => {
      const name = { text: card.name, locale: 'en', printed: true };
      table.add(card, rank, name);
      for (const part of partsOf(name)) table.add(card, rank, name, part);
    });
    table.englishCount = table.size;
    await forEachInSlices(sorted, ({ card, rank }) => {
      for (const name of namesOf(card)) {
        if (name.text === card.name && name.locale === 'en') continue;
        table.add(card, rank, name);
        for (const part of partsOf(name)) {
          // A face left in English is no name in this language.
          if (!card.name.split(FACE_SEPARATOR).includes(part)) table.add(card, rank, name, part);
        }
      }
    });
    return table;
  }

  private add(owner: T, rank: number, name: CardName, part?: string): void {
    if (part !== undefined) this.parts.set(this.size, part);
    this.owners.push(owner);
    this.ranks.push(rank);
    this.names.push(name);
  }

  get size(): number {
    return this.names.length;
  }

  card(entry: number): T {
    return this.owners[entry] as T;
  }

  playRank(entry: number): number {
    return this.ranks[entry] as number;
  }

  /** The whole name, even if the entry is one face of it. */
  name(entry: number): CardName {
    return this.names[entry] as CardName;
  }

  /** Whether it is the card's own English name, or a face of it. */
  isOwnName(entry: number): boolean {
    return entry < this.englishCount;
  }

  isPart(entry: number): boolean {
    return this.parts.has(entry);
  }

  text(entry: number): string {
    return this.parts.get(entry) ?? this.name(entry).text;
  }

  /** By entry number. */
  texts(): string[] {
    const texts = this.names.map(({ text }) => text);
    for (const [entry, part] of this.parts) texts[entry] = part;
    return texts;
  }
}
