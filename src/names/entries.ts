import type { Key, Query } from './key.js';
import type { CardName, NamedCard } from './named-card.js';
import type { NameSearch, WordMatches } from './search.js';
import type { NameTable } from './table.js';

export interface Layer<T extends NamedCard> {
  readonly table: NameTable<T>;
  readonly search: NameSearch;
}

/** The other names of a few cards, in place of those that the base has for them. */
export interface Patch<T extends NamedCard> extends Layer<T> {
  readonly names: ReadonlyMap<T, readonly CardName[]>;
}

type Accept = (entry: number) => boolean;

/** A large table of names with a small patch over it, searched as one. The patch's entries are numbered last. */
export class Entries<T extends NamedCard> {
  private readonly baseSize: number;

  constructor(
    readonly base: Layer<T>,
    readonly patch?: Patch<T>,
  ) {
    this.baseSize = base.table.size;
  }

  card(entry: number): T {
    return this.layerOf(entry).table.card(this.within(entry));
  }

  playRank(entry: number): number {
    return this.layerOf(entry).table.playRank(this.within(entry));
  }

  /** The whole name, even if the entry is one face of it. */
  name(entry: number): CardName {
    return this.layerOf(entry).table.name(this.within(entry));
  }

  locale(entry: number): string {
    return this.layerOf(entry).table.locale(this.within(entry));
  }

  text(entry: number): string {
    return this.layerOf(entry).table.text(this.within(entry));
  }

  key(entry: number): Key {
    return this.layerOf(entry).search.keys.key(this.within(entry));
  }

  isPart(entry: number): boolean {
    return this.layerOf(entry).table.isPart(this.within(entry));
  }

  isOwnName(entry: number): boolean {
    return this.base.table.isOwnName(entry);
  }

  equalTo(key: Key): number[] {
    return this.inBoth(({ search }) => search.equalTo(key));
  }

  openingWith(key: Key): number[] {
    return this.inBoth(({ search }) => search.openingWith(key));
  }

  oneEditFrom(key: Key): number[] {
    return this.inBoth(({ search }) => search.oneEditFrom(key));
  }

  startingWith(key: Key, accept: Accept, budget: number): number[] {
    return this.inBoth(({ search }, offset) => search.startingWith(key, (entry) => accept(entry + offset), budget));
  }

  withWords(query: Query, accept: Accept = () => true, budget?: number): WordMatches {
    const below = this.base.search.withWords(query, accept, budget);
    if (!this.patch) return below;
    const above = this.patch.search.withWords(query, (entry) => accept(entry + this.baseSize), budget);
    return { matches: this.joined(below.matches, above.matches), complete: below.complete && above.complete };
  }

  similar(key: Key): { entry: number; likeness: number }[] {
    const below = this.base.search.similar(key);
    return this.patch ? this.joined(below, this.patch.search.similar(key)) : below;
  }

  /** `find` gives a layer's own entry numbers. */
  inBoth(find: (layer: Layer<T>, offset: number) => number[]): number[] {
    const below = find(this.base, 0);
    if (!this.patch) return below;
    const above = find(this.patch, this.baseSize).map((entry) => entry + this.baseSize);
    return [...below.filter((entry) => this.isCurrent(entry)), ...above];
  }

  private joined<Found extends { entry: number }>(below: readonly Found[], above: readonly Found[]): Found[] {
    return [
      ...below.filter(({ entry }) => this.isCurrent(entry)),
      ...above.map((found) => ({ ...found, entry: found.entry + this.baseSize })),
    ];
  }

  private isCurrent(entry: number): boolean {
    return this.isOwnName(entry) || !this.patch?.names.has(this.base.table.card(entry));
  }

  private layerOf(entry: number): Layer<T> {
    return entry < this.baseSize ? this.base : (this.patch as Layer<T>);
  }

  private within(entry: number): number {
    return entry < this.baseSize ? entry : entry - this.baseSize;
  }
}
