// Reads typed letters as they stand: as a whole name, a part of one, or one with typos.
import { editDistance, fitsWithTypo, WordFit } from './compare.js';
import type { Entries } from './entries.js';
import { spellingOf } from './fold.js';
import { endsWord, isSyllabic, type Key, lengthOf, occursAt, parseQuery, type Query } from './key.js';
import { isExtra, isInDecks, type NamedCard } from './named-card.js';
import { nameNicknamed } from './nicknames.js';
import { obscurityAt } from './popularity.js';
import { decide, type Hit, Language, type LanguageOf, languageRanker, nearest, type Outcome } from './ranking.js';

/** The letters that a name needs before one, two and three typos in it are forgiven. */
const LETTERS_FOR_TYPOS = [5, 11, 20];
/** From this many typed letters, a name with one typo is likelier than a part of a longer name. */
const TYPO_BEFORE_PART = 7;
const MIN_PART_LETTERS = 3;
const MIN_MISTYPED_PART_LETTERS = 6;
const MIN_LIKENESS = 0.35;
const MAX_FACES = 5;

/** What a way of fitting adds to a card's obscurity. */
const DOUBT = {
  wholeName: -6,
  firstName: -1,
  firstWords: 0.5,
  laterWords: 1.5,
  firstLetters: 2,
  laterLetters: 3.5,
  reordered: 3.5,
  mistypedPart: 4,
  otherLanguage: 4,
  extra: 6,
  /** Of equally good names the shorter is offered first, as more of it was typed. */
  eachLetter: 0.01,
};

/** "Uro, Titan of…", "Lurrus of the Dream-Den", "Zur the Enchanter". */
const TITLE = /(?:,| of | the ).*/s;

const ARTICLE = 'The ';

const isCharacter = ({ typeLine = '' }: NamedCard): boolean =>
  /^Legendary [^/]*(?:Creature|Planeswalker)/.test(typeLine);

export const lettersIn = (key: Key): number => lengthOf(key) * (isSyllabic(key) ? 1.5 : 1);

const typosForgivenIn = (name: Key): number => LETTERS_FOR_TYPOS.filter((needed) => lettersIn(name) >= needed).length;

/** A short word is often one letter from some name by chance, and a long one never. */
const doubtOfTypos = (key: Key, typos: number): number => Math.max(-5, 6.5 + 4 * typos - 1.5 * lettersIn(key));

/** One reader's look-ups. */
export class LookUp<T extends NamedCard> {
  private readonly languageOf: LanguageOf;
  private lastWords: { query: Query; outcome: Outcome<T> | undefined } | undefined;

  constructor(
    readonly entries: Entries<T>,
    locale: string | undefined,
  ) {
    this.languageOf = languageRanker(locale);
  }

  byWholeName(query: Query): Outcome<T> | undefined {
    const { entries } = this;
    const equal = entries.equalTo(query.key);
    if (equal.length === 0) return undefined;
    const card = entries.card(equal[0] as number);
    if (equal.every((entry) => entries.card(entry) === card))
      return { status: 'FOUND', card, hits: equal.map((entry) => this.hit(entry, [], DOUBT.wholeName)) };
    const spelling = spellingOf(query.text);
    // People leave accents and punctuation out, but do not add them: any that were typed are meant.
    const isDeliberate = spelling !== query.folded;
    const hitOf = (entry: number): Hit<T> => {
      const name = entries.name(entry);
      const owner = entries.card(entry);
      const differs = Number(spellingOf(entries.text(entry)) !== spelling);
      const isFlavorName = name.locale === 'en' && name.text !== owner.name;
      const rank = [
        Number(name.nickname === true),
        isDeliberate ? differs : 0,
        this.languageOf(name.locale),
        differs,
        Number(isExtra(owner)),
        Number(entries.isPart(entry)),
        Number(isFlavorName || !name.printed),
      ];
      return this.hit(entry, rank, DOUBT.wholeName);
    };
    return decide(equal.map(hitOf));
  }

  /** Whether no other card has this whole name, in any language. */
  hasNoRival({ key }: Query, card: T): boolean {
    return this.entries.equalTo(key).every((entry) => this.entries.card(entry) === card);
  }

  /** Faces in another order, in different languages, or one face twice, as a reversible printing is named. */
  byFaces(name: string): Outcome<T> | undefined {
    if (!name.includes('/') && !name.includes('／')) return undefined;
    const { entries } = this;
    const faces = name.split(/[/／]+/);
    if (faces.length > MAX_FACES) return undefined;
    const [first = [], ...others] = faces.map((face) => entries.equalTo(parseQuery(face).key));
    const hits = first
      .filter((entry) => others.every((face) => face.some((other) => entries.card(other) === entries.card(entry))))
      .map((entry) => this.hit(entry, [this.standing(entry)], DOUBT.wholeName));
    return hits.length > 0 ? decide(hits) : undefined;
  }

  /** By one of the nicknames that we ship. A team's own are entries, like any other name. */
  byNickname({ folded }: Query): Outcome<T> | undefined {
    const name = nameNicknamed(folded);
    const outcome = name === undefined ? undefined : this.byWholeName(parseQuery(name));
    return outcome?.card && isInDecks(outcome.card) ? outcome : undefined;
  }

  /** The legends that go by this first name in the reader's language or in English. */
  legendsCalled({ key }: Query): Hit<T>[] {
    return this.entries
      .openingWith(key)
      .filter((entry) => this.isRead(entry) && this.isFirstName(key, entry))
      .map((entry) => this.hit(entry, [], DOUBT.firstName));
  }

  /** Whether it is the whole name of a card that goes in decks, in the reader's language or in English. */
  isKnownName({ key }: Query): boolean {
    return this.entries.equalTo(key).some((entry) => this.isRead(entry) && isInDecks(this.entries.card(entry)));
  }

  byGuess(query: Query): Outcome<T> {
    const near = this.entries.oneEditFrom(query.key);
    const typos = near.filter((entry) => typosForgivenIn(this.entries.key(entry)) > 0);
    // "Ur-Dragon" is The Ur-Dragon, not Ur-Drago mistyped.
    const withArticle = typos.length > 0 && this.byWholeName(parseQuery(`the ${query.folded}`));
    if (withArticle) return withArticle;
    const byTypo = (): Outcome<T> | undefined => this.byOneTypo(query, typos);
    const outcome =
      lettersIn(query.key) >= TYPO_BEFORE_PART ? (byTypo() ?? this.byWords(query)) : (this.byWords(query) ?? byTypo());
    return outcome ?? this.byLikeness(query, near);
  }

  byWords(query: Query): Outcome<T> | undefined {
    if (this.lastWords?.query !== query) this.lastWords = { query, outcome: this.searchWords(query) };
    return this.lastWords.outcome;
  }

  private searchWords(query: Query): Outcome<T> | undefined {
    if (lettersIn(query.key) < MIN_PART_LETTERS) return undefined;
    const { matches, complete } = this.entries.withWords(query);
    if (matches.length === 0) return undefined;
    const hits = matches.map(({ entry, fit }) => {
      const rank = [Number(isExtra(this.entries.card(entry))), Number(fit === WordFit.reordered)];
      return this.hit(entry, [...rank, this.standing(entry), fit], this.doubtOfWords(query, entry, fit));
    });
    return decide(hits, { complete, offerAll: true });
  }

  /** `doubt` is that of the fit alone. */
  hit(entry: number, rank: number[], doubt: number): Hit<T> {
    const card = this.entries.card(entry);
    const standing = (this.isRead(entry) ? 0 : DOUBT.otherLanguage) + (isExtra(card) ? DOUBT.extra : 0);
    const length = lengthOf(this.entries.key(entry)) * DOUBT.eachLetter;
    const locale = this.entries.locale(entry);
    return { card, locale, rank, doubt: obscurityAt(this.entries.playRank(entry)) + doubt + standing + length };
  }

  private isRead(entry: number): boolean {
    return this.languageOf(this.entries.locale(entry)) !== Language.other;
  }

  private isFirstName(key: Key, entry: number): boolean {
    const text = this.entries.text(entry);
    const card = this.entries.card(entry);
    if (!isInDecks(card) || !(text.includes(',') || isCharacter(card))) return false;
    return lengthOf(parseQuery(text.replace(TITLE, '')).key) === lengthOf(key);
  }

  /** "Jace" offers Jace Beleren before Oath of Jace, unless that is played much more. */
  private doubtOfWords({ key, words: [firstWord = key] }: Query, entry: number, fit: WordFit): number {
    if (fit === WordFit.reordered) return DOUBT.reordered;
    const whole = this.entries.key(entry);
    const skipsArticle = this.entries.text(entry).startsWith(ARTICLE) && !occursAt(firstWord, whole, whole.start);
    const name = skipsArticle ? { ...whole, start: whole.start + ARTICLE.trim().length } : whole;
    if (!occursAt(firstWord, name, name.start)) return fit === WordFit.whole ? DOUBT.laterWords : DOUBT.laterLetters;
    const opens = occursAt(key, name, name.start) && endsWord(name, name.start + lengthOf(key));
    if (opens && (isCharacter(this.entries.card(entry)) || this.isFirstName(key, entry))) return DOUBT.firstName;
    return fit === WordFit.whole ? DOUBT.firstWords : DOUBT.firstLetters;
  }

  private byOneTypo(query: Query, typos: number[]): Outcome<T> | undefined {
    if (typos.length === 0) return undefined;
    const hitOf = (entry: number, doubt: number): Hit<T> =>
      this.hit(entry, [this.standing(entry), Number(this.entries.isPart(entry))], doubt);
    const doubt = doubtOfTypos(query.key, 1);
    // "Chandra" is how many names begin, spelled right, and that is no worse than another name spelled wrong.
    const openings = this.entries
      .openingWith(query.key)
      .map((entry) => hitOf(entry, Math.min(doubt, 0) - 1 + this.doubtOfWords(query, entry, WordFit.whole)));
    return decide([...typos.map((entry) => hitOf(entry, doubt)), ...openings], { offerAll: true });
  }

  /** Several typos, or a typo in a part of a name. Failing those, the nearest names. */
  private byLikeness({ key, words }: Query, near: number[]): Outcome<T> {
    const hits: Hit<T>[] = [];
    // Here the likeness counts for far more than how much a card is played.
    const nearHit = (entry: number, likeness: number): Hit<T> => this.hit(entry, [], 6 + 40 * (1 - likeness));
    const others = near.map((entry) => nearHit(entry, 1));
    for (const { entry, likeness } of this.entries.similar(key)) {
      const name = this.entries.key(entry);
      const standing = this.standing(entry);
      const forgiven = typosForgivenIn(name);
      const distance = editDistance(key, name, forgiven);
      if (distance <= forgiven) {
        const rank = [distance, standing, Number(this.entries.isPart(entry))];
        hits.push(this.hit(entry, rank, doubtOfTypos(key, distance)));
      } else if (lettersIn(key) >= MIN_MISTYPED_PART_LETTERS && fitsWithTypo(words, name)) {
        hits.push(this.hit(entry, [LETTERS_FOR_TYPOS.length + 1, standing, 0], DOUBT.mistypedPart));
      } else if (likeness >= MIN_LIKENESS) others.push(nearHit(entry, likeness));
    }
    return hits.length > 0 ? decide(hits, { offerAll: true }) : nearest(others);
  }

  /** The reader's language, then English, then the rest; in each, cards before their tokens and art cards. */
  private standing(entry: number): number {
    return this.languageOf(this.entries.locale(entry)) * 2 + Number(isExtra(this.entries.card(entry)));
  }
}
