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

const ownName = ({ name }: NamedCard): CardName => ({ text: name, locale: 'en', printed: true });

interface Ranked<T> {
  readonly card: T;
  readonly rank: number;
}

/** The place of a card's own English name, which is not among its other names. */
const OWN = -1;

/** A column for each. `owners` and `locales` are places in lists of the distinct ones. */
interface Columns<List> {
  readonly owners: List;
  readonly locales: List;
  /** Among the owner's names. */
  readonly places: List;
}

/**
 * Every name and face as a numbered entry. English names come first, and the most played cards first among them, so
 * a search that runs out of its budget has seen the likeliest. The order in which cards were given does not matter.
 */
export class NameTable<T extends NamedCard> {
  private readonly namesAt: (entry: number) => readonly CardName[];

  private constructor(
    private readonly cards: readonly Ranked<T>[],
    namesOf: (card: T) => readonly CardName[],
    private readonly locales: readonly string[],
    private readonly columns: Columns<Int32Array>,
    private readonly parts: ReadonlyMap<number, string>,
    private readonly englishCount: number,
  ) {
    this.namesAt = (entry) => namesOf(this.card(entry));
  }

  /** Also gives each entry's text. The table holds none, and asks `namesOf` again, which must answer alike. */
  static async build<T extends NamedCard>(
    cards: readonly T[],
    namesOf: (card: T) => readonly CardName[],
    { withEnglish = true } = {},
  ): Promise<[NameTable<T>, texts: string[]]> {
    const ranked: Ranked<T>[] = [];
    await forEachInSlices(cards, (card) => ranked.push({ card, rank: playRank(card) }));
    const sorted = await sortInSlices(ranked, (a, b) => a.rank - b.rank || compareCards(a.card, b.card));
    const texts: string[] = [];
    const parts = new Map<number, string>();
    const codes = new Map<string, number>();
    const { owners, locales, places }: Columns<number[]> = { owners: [], locales: [], places: [] };
    const add = (owner: number, place: number, { text, locale }: CardName, part?: string): void => {
      if (part !== undefined) parts.set(texts.length, part);
      if (!codes.has(locale)) codes.set(locale, codes.size);
      texts.push(part ?? text);
      owners.push(owner);
      locales.push(codes.get(locale) as number);
      places.push(place);
    };
    await forEachInSlices(withEnglish ? sorted : [], ({ card }, owner) => {
      const name = ownName(card);
      add(owner, OWN, name);
      for (const part of partsOf(name)) add(owner, OWN, name, part);
    });
    const englishCount = texts.length;
    await forEachInSlices(sorted, ({ card }, owner) =>
      namesOf(card).forEach((name, place) => {
        if (name.text === card.name && name.locale === 'en') return;
        add(owner, place, name);
        // A face left in English is no name in this language.
        for (const part of partsOf(name))
          if (!card.name.split(FACE_SEPARATOR).includes(part)) add(owner, place, name, part);
      }),
    );
    const columns = {
      owners: new Int32Array(owners),
      locales: new Int32Array(locales),
      places: new Int32Array(places),
    };
    return [new NameTable(sorted, namesOf, [...codes.keys()], columns, parts, englishCount), texts];
  }

  get size(): number {
    return this.columns.owners.length;
  }

  card(entry: number): T {
    return this.ownerOf(entry).card;
  }

  playRank(entry: number): number {
    return this.ownerOf(entry).rank;
  }

  locale(entry: number): string {
    return this.locales[this.columns.locales[entry] as number] as string;
  }

  /** The whole name, even if the entry is one face of it. */
  name(entry: number): CardName {
    if (this.isOwnName(entry)) return ownName(this.card(entry));
    return this.namesAt(entry)[this.columns.places[entry] as number] as CardName;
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

  private ownerOf(entry: number): Ranked<T> {
    return this.cards[this.columns.owners[entry] as number] as Ranked<T>;
  }
}
