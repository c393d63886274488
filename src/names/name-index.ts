import { editDistance, fitsWithTypo, WordFit } from './compare.js';
import { type CompletionOptions, completeName } from './completion.js';
import { spellingOf } from './fold.js';
import { isSyllabic, type Key, lengthOf, occursAt, parseQuery, type Query } from './key.js';
import { isExtra, isInDecks, type NamedCard } from './named-card.js';
import { ambiguous, decide, found, type Hit, Language, languageRanker, type NameMatch, notFound } from './ranking.js';
import { NameSearch, packNames } from './search.js';
import { NameTable } from './table.js';

export { isExtra, type NamedCard } from './named-card.js';
export type { NameMatch } from './ranking.js';

/** Longer input finds nothing. The longest real name has 141 characters. */
export const MAX_NAME_LENGTH = 200;

/** The letters that a name needs before one, two and three typos in it are forgiven. */
const LETTERS_FOR_TYPOS = [5, 11, 20];
/** From this many typed letters, a name with one typo is likelier than a part of a longer name. */
const TYPO_BEFORE_PART = 7;
const MIN_PART_LETTERS = 3;
const MIN_MISTYPED_PART_LETTERS = 6;
const MIN_LIKENESS = 0.35;
const MAX_FACES = 5;

type LanguageOf = ReturnType<typeof languageRanker>;

const lettersIn = (key: Key): number => lengthOf(key) * (isSyllabic(key) ? 1.5 : 1);

const typosForgivenIn = (name: Key): number => LETTERS_FOR_TYPOS.filter((needed) => lettersIn(name) >= needed).length;

/** Finds cards by name, in any language. docs/names.md gives the order in which readings of a name are tried. */
export class NameIndex<T extends NamedCard> {
  private constructor(
    private readonly table: NameTable<T>,
    private readonly search: NameSearch,
  ) {}

  /** Builds in slices that yield to the event loop. */
  static async build<T extends NamedCard>(
    cards: readonly T[],
    { pack = packNames, namesOf = (card: T) => card.names ?? [] } = {},
  ): Promise<NameIndex<T>> {
    const table = await NameTable.build(cards, namesOf);
    return new NameIndex(table, new NameSearch(await pack(table.texts())));
  }

  /** By a whole name or face, never a guess. NOT_FOUND has no candidates. */
  exact(name: string, locale?: string): NameMatch<T> {
    if (name.length > MAX_NAME_LENGTH) return notFound();
    return this.byWholeName(parseQuery(name), locale) ?? this.byFaces(name, locale) ?? notFound();
  }

  /** By a name as someone typed it. NOT_FOUND offers the nearest names. */
  find(name: string, locale?: string): NameMatch<T> {
    if (name.length > MAX_NAME_LENGTH) return notFound();
    const query = parseQuery(name);
    if (lengthOf(query.key) === 0 || lengthOf(query.key) > MAX_NAME_LENGTH) return notFound();
    const whole = this.byWholeName(query, locale);
    if (whole) return this.withLegends(whole, query, locale);
    return this.byFaces(name, locale) ?? this.byGuess(query, locale);
  }

  /** Whole names, as they are spelled, for what has been typed so far. */
  autocomplete(prefix: string, options: CompletionOptions): string[] {
    return prefix.length > MAX_NAME_LENGTH ? [] : completeName(this.table, this.search, prefix, options);
  }

  private byWholeName(query: Query, locale: string | undefined): NameMatch<T> | undefined {
    const { table } = this;
    const entries = this.search.equalTo(query.key);
    if (entries.length === 0) return undefined;
    const card = table.card(entries[0] as number);
    if (entries.every((entry) => table.card(entry) === card)) return found(card);
    const languageOf = languageRanker(locale);
    const spelling = spellingOf(query.text);
    // People leave accents and punctuation out, but do not add them: any that were typed are meant.
    const isDeliberate = spelling !== query.folded;
    return decide(
      entries.map((entry) => {
        const name = table.name(entry);
        const owner = table.card(entry);
        const differs = Number(spellingOf(table.text(entry)) !== spelling);
        const isFlavorName = name.locale === 'en' && name.text !== owner.name;
        return this.hit(entry, [
          isDeliberate ? differs : 0,
          languageOf(name.locale),
          differs,
          Number(isExtra(owner)),
          Number(table.isPart(entry)),
          Number(isFlavorName || !name.printed),
        ]);
      }),
    );
  }

  /** "Ragavan" is a token's whole name, and "Uro" a Spanish one, but people say so for the legends that begin with them. */
  private withLegends(whole: NameMatch<T>, { key }: Query, locale: string | undefined): NameMatch<T> {
    const { table, search } = this;
    const { card } = whole;
    if (!card) return whole;
    const languageOf = languageRanker(locale);
    const isRead = (entry: number): boolean => languageOf(table.name(entry).locale) !== Language.other;
    if (isInDecks(card) && (locale === undefined || search.equalTo(key).some(isRead))) return whole;
    const isLegend = (entry: number): boolean =>
      table.text(entry).includes(',') &&
      lengthOf(parseQuery(table.text(entry).replace(/,.*/s, '')).key) === lengthOf(key);
    const legends = search
      .openingWith(key)
      .filter((entry) => isRead(entry) && isInDecks(table.card(entry)) && isLegend(entry))
      .map((entry) => table.card(entry));
    const others = [...new Set(legends)].filter((each) => each !== card);
    return others.length > 0 ? ambiguous(others, card) : whole;
  }

  /** Faces in another order, in different languages, or one face twice, as a reversible printing is named. */
  private byFaces(name: string, locale: string | undefined): NameMatch<T> | undefined {
    if (!name.includes('/') && !name.includes('／')) return undefined;
    const faces = name.split(/[/／]+/);
    if (faces.length > MAX_FACES) return undefined;
    const [first = [], ...others] = faces.map((face) => this.search.equalTo(parseQuery(face).key));
    const languageOf = languageRanker(locale);
    const hits = first
      .filter((entry) =>
        others.every((face) => face.some((other) => this.table.card(other) === this.table.card(entry))),
      )
      .map((entry) => this.hit(entry, [this.standing(entry, languageOf)]));
    return hits.length > 0 ? decide(hits) : undefined;
  }

  private byGuess(query: Query, locale: string | undefined): NameMatch<T> {
    const languageOf = languageRanker(locale);
    const near = this.search.oneEditFrom(query.key);
    const typos = near.filter((entry) => typosForgivenIn(this.search.keys.key(entry)) > 0);
    // "Ur-Dragon" is The Ur-Dragon, not Ur-Drago mistyped.
    const withArticle = typos.length > 0 && this.byWholeName(parseQuery(`the ${query.folded}`), locale);
    if (withArticle) return withArticle;
    const byTypo = (): NameMatch<T> | undefined => this.byOneTypo(query, typos, languageOf);
    const byPart = (): NameMatch<T> | undefined => this.byWords(query, languageOf);
    const match = lettersIn(query.key) >= TYPO_BEFORE_PART ? (byTypo() ?? byPart()) : (byPart() ?? byTypo());
    return match ?? this.byLikeness(query, near, languageOf);
  }

  private byOneTypo({ key }: Query, entries: number[], languageOf: LanguageOf): NameMatch<T> | undefined {
    if (entries.length === 0) return undefined;
    const { table, search } = this;
    // "Chandra" is how many names begin, spelled right, and that is no worse than another name spelled wrong.
    const hits = [...entries, ...search.openingWith(key)].map((entry) =>
      this.hit(entry, [this.standing(entry, languageOf), Number(table.isPart(entry))]),
    );
    return decide(hits, { offerAll: true });
  }

  private byWords(query: Query, languageOf: LanguageOf): NameMatch<T> | undefined {
    if (lettersIn(query.key) < MIN_PART_LETTERS) return undefined;
    const { matches, complete } = this.search.withWords(query);
    if (matches.length === 0) return undefined;
    const [firstWord = query.key] = query.words;
    const hits = matches.map(({ entry, fit }) => {
      const name = this.search.keys.key(entry);
      const rank = [Number(isExtra(this.table.card(entry))), Number(fit === WordFit.reordered)];
      // "Jace" offers Jace Beleren before Oath of Jace.
      const startsElsewhere = !occursAt(firstWord, name, name.start);
      return this.hit(entry, [...rank, this.standing(entry, languageOf), fit], startsElsewhere);
    });
    return decide(hits, { complete, offerAll: true });
  }

  /** Several typos, or a typo in a part of a name. Failing those, the nearest names. */
  private byLikeness(query: Query, near: number[], languageOf: LanguageOf): NameMatch<T> {
    const hits: Hit<T>[] = [];
    const nearest = near.map((entry) => this.hit(entry, [-1, this.standing(entry, languageOf)]));
    for (const { entry, likeness } of this.search.similar(query.key)) {
      const name = this.search.keys.key(entry);
      const standing = this.standing(entry, languageOf);
      const forgiven = typosForgivenIn(name);
      const distance = editDistance(query.key, name, forgiven);
      if (distance <= forgiven) hits.push(this.hit(entry, [distance, standing, Number(this.table.isPart(entry))]));
      else if (lettersIn(query.key) >= MIN_MISTYPED_PART_LETTERS && fitsWithTypo(query.words, name)) {
        hits.push(this.hit(entry, [LETTERS_FOR_TYPOS.length + 1, standing, 0]));
      } else if (likeness >= MIN_LIKENESS) nearest.push(this.hit(entry, [-likeness, standing]));
    }
    return hits.length > 0 ? decide(hits, { offerAll: true }) : notFound(nearest);
  }

  /** The reader's language, then English, then the rest; in each, cards before their tokens and art cards. */
  private standing(entry: number, languageOf: LanguageOf): number {
    return languageOf(this.table.name(entry).locale) * 2 + Number(isExtra(this.table.card(entry)));
  }

  /** Of equally good names the shorter is offered first, as more of it was typed. */
  private hit(entry: number, rank: number[], offerLater = false): Hit<T> {
    const place = this.search.keys.keyLength(entry) + (offerLater ? MAX_NAME_LENGTH : 0);
    return { card: this.table.card(entry), rank, order: place * this.table.size + entry };
  }
}
