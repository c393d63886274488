import { compareText } from '../collections.js';
import { searchableForm } from './name-fold.js';
import { type Key, letterBits, writeKey } from './name-key.js';
import { type CardName, compareCards, type NamedCard } from './named-card.js';
import { forEachInSlices, sortInSlices } from './slices.js';

const FACE_SEPARATOR = ' // ';
/** Some Japanese printings put a second name in brackets: 結晶の巨人 (決戦兵器、メカゴジラ). */
const TWO_NAMES = /^(.+) \((.+)\)$/;

/** The parts of a name that find its card too. */
function partsOf({ text, locale }: CardName): string[] {
  if (text.includes(FACE_SEPARATOR)) return [...new Set(text.split(FACE_SEPARATOR))];
  if (text.includes(' & ')) return [text.replaceAll(' & ', ' and ')];
  return (locale === 'ja' && TWO_NAMES.exec(text)?.slice(1)) || [];
}

function grown<A extends Uint8Array | Uint16Array | Int32Array>(array: A, length: number): A {
  if (length <= array.length) return array;
  const larger = new (array.constructor as new (length: number) => A)(Math.ceil(length * 1.5));
  larger.set(array);
  return larger;
}

/**
 * Every name and face as a numbered entry, packed into typed arrays. English names come first, so a search that runs
 * out of its budget has seen them, and the numbering does not depend on the order in which cards were given.
 */
export class NameTable<T extends NamedCard> {
  size = 0;
  private units = new Uint16Array(0);
  private wordStarts = new Uint8Array(0);
  private offsets = new Int32Array(1);
  private letters = new Int32Array(0);
  private owners = new Int32Array(0);
  private readonly names: CardName[] = [];
  private readonly parts = new Map<number, string>();

  private constructor(private readonly cards: readonly T[]) {}

  static async build<T extends NamedCard>(cards: readonly T[]): Promise<NameTable<T>> {
    const table = new NameTable(await sortInSlices(cards, compareCards));
    await table.reserve();
    await forEachInSlices(table.cards, (card, owner) => {
      const name = { text: card.name, locale: 'en', printed: true };
      table.add(owner, name);
      for (const part of partsOf(name)) table.add(owner, name, part);
    });
    await forEachInSlices(table.cards, (card, owner) => {
      for (const name of card.names.toSorted(
        (a, b) => compareText(a.locale, b.locale) || compareText(a.text, b.text),
      )) {
        if (name.text === card.name && name.locale === 'en') continue;
        table.add(owner, name);
        for (const part of partsOf(name)) {
          // A face left in English is no name in this language.
          if (!card.name.split(FACE_SEPARATOR).includes(part)) table.add(owner, name, part);
        }
      }
    });
    return table;
  }

  /** Makes room for about what is coming, as copying large arrays to grow them cannot be sliced. */
  private async reserve(): Promise<void> {
    let entries = 0;
    let units = 0;
    await forEachInSlices(this.cards, (card) => {
      entries += 1 + card.names.length;
      units += card.name.length;
      for (const { text } of card.names) units += text.length;
    });
    this.makeRoom(entries, Math.ceil(units * 0.7));
  }

  private makeRoom(entries: number, units: number): void {
    this.units = grown(this.units, units);
    this.wordStarts = grown(this.wordStarts, units);
    this.offsets = grown(this.offsets, entries + 1);
    this.letters = grown(this.letters, entries);
    this.owners = grown(this.owners, entries);
  }

  private add(owner: number, name: CardName, part?: string): void {
    const folded = searchableForm(part ?? name.text);
    if (folded === '') return;
    const entry = this.size++;
    const start = this.offsets[entry] as number;
    if (start + folded.length > this.units.length || this.size >= this.owners.length) {
      this.makeRoom(this.size + 1, start + folded.length);
    }
    this.offsets[entry + 1] = writeKey(folded, this.units, this.wordStarts, start);
    this.letters[entry] = letterBits(this.key(entry));
    this.owners[entry] = owner;
    this.names.push(name);
    if (part !== undefined) this.parts.set(entry, part);
  }

  key(entry: number): Key {
    const { units, wordStarts, offsets } = this;
    return { units, wordStarts, start: offsets[entry] as number, end: offsets[entry + 1] as number };
  }

  keyLength(entry: number): number {
    return (this.offsets[entry + 1] as number) - (this.offsets[entry] as number);
  }

  mayHaveLetters(entry: number, bits: number): boolean {
    return (bits & ~(this.letters[entry] as number)) === 0;
  }

  card(entry: number): T {
    return this.cards[this.owners[entry] as number] as T;
  }

  /** The whole name, even if the entry is one face of it. */
  name(entry: number): CardName {
    return this.names[entry] as CardName;
  }

  isPart(entry: number): boolean {
    return this.parts.has(entry);
  }

  text(entry: number): string {
    return this.parts.get(entry) ?? this.name(entry).text;
  }
}
