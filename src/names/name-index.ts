import { type CompletionOptions, completeName } from './completion.js';
import { Entries } from './entries.js';
import { lengthOf, parseQuery, type Query } from './key.js';
import { LookUp } from './look-up.js';
import { type CardName, isInDecks, type NamedCard } from './named-card.js';
import { bestGuess, likeliestFirst, matchOf, type NameMatch, NOTHING, type Outcome, withLikelier } from './ranking.js';
import { NameSearch, packNames } from './search.js';
import { bySpokenName } from './spoken.js';
import { NameTable } from './table.js';

export { isExtra, type NamedCard } from './named-card.js';
export type { NameMatch } from './ranking.js';

/** Longer input finds nothing. The longest real name has 141 characters. */
export const MAX_NAME_LENGTH = 200;

export interface FindOptions {
  /** Take the first candidate as the card. */
  readonly guess?: boolean | undefined;
}

const foundInEnglish = <T>(card: T): NameMatch<T> => ({ status: 'FOUND', card, candidates: [], nameLocale: 'en' });

/** Finds cards by name, in any language. docs/names.md gives the order in which readings of a name are tried. */
export class NameIndex<T extends NamedCard> {
  /** By English name, the cards that it has been found to mean for any reader. Most names are sent just so. */
  private readonly byPlainName = new Map<string, T>();

  private constructor(private readonly entries: Entries<T>) {}

  /** Builds in slices that yield to the event loop. */
  static async build<T extends NamedCard>(
    cards: readonly T[],
    { pack = packNames, namesOf = (card: T) => card.names ?? [] } = {},
  ): Promise<NameIndex<T>> {
    const [table, texts] = await NameTable.build(cards, namesOf);
    return new NameIndex(new Entries({ table, search: new NameSearch(await pack(texts)) }));
  }

  /** How many cards `withNames` has been given since the build. Each call indexes them all again. */
  get patchedCards(): number {
    return this.entries.patch?.names.size ?? 0;
  }

  /** An index in which some of this one's cards have these other names, and no more. This one stays as it is. */
  async withNames(changed: Iterable<readonly [T, readonly CardName[]]>): Promise<NameIndex<T>> {
    const { base, patch } = this.entries;
    const names = new Map([...(patch?.names ?? []), ...changed]);
    const [table, texts] = await NameTable.build([...names.keys()], (card) => names.get(card) ?? [], {
      withEnglish: false,
    });
    return new NameIndex(new Entries(base, { names, table, search: new NameSearch(await packNames(texts)) }));
  }

  /** By a whole name or face, never a guess. NOT_FOUND has no candidates. */
  exact(name: string, locale?: string): NameMatch<T> {
    if (name.length > MAX_NAME_LENGTH) return matchOf<T>(NOTHING);
    const known = this.plainly(name);
    if (known) return foundInEnglish(known);
    const lookUp = new LookUp(this.entries, locale);
    return matchOf(this.byWholeName(parseQuery(name), lookUp) ?? lookUp.byFaces(name) ?? NOTHING);
  }

  /** A short cut to `exact`, for a name that it has met before. */
  plainly(name: string): T | undefined {
    return this.byPlainName.get(name);
  }

  /** By a name as someone typed it. NOT_FOUND offers the nearest names. */
  find(name: string, locale?: string, { guess }: FindOptions = {}): NameMatch<T> {
    const match = this.match(name, locale);
    return guess ? bestGuess(match) : match;
  }

  /** By one of the nicknames that we ship. */
  nicknamed(text: string): T | undefined {
    return new LookUp(this.entries, undefined).byNickname(parseQuery(text))?.card ?? undefined;
  }

  /** Whole names, as they are spelled, for what has been typed so far. */
  autocomplete(prefix: string, options: CompletionOptions): string[] {
    return prefix.length > MAX_NAME_LENGTH ? [] : completeName(this.entries, prefix, options);
  }

  private match(name: string, locale: string | undefined): NameMatch<T> {
    if (name.length > MAX_NAME_LENGTH) return matchOf<T>(NOTHING);
    const known = this.plainly(name);
    if (known) return foundInEnglish(known);
    const query = parseQuery(name);
    if (lengthOf(query.key) === 0 || lengthOf(query.key) > MAX_NAME_LENGTH) return matchOf<T>(NOTHING);
    const lookUp = new LookUp(this.entries, locale);
    const whole = this.byWholeName(query, lookUp);
    // The card on top of a Jumpstart pack has only its theme for a name, such as Liliana.
    const isTheme = whole?.hits.every(({ card }) => card.layout === 'front_card');
    if (whole && !isTheme) return this.withCardsSoCalled(whole, query, lookUp);
    const byFaces = lookUp.byFaces(name);
    if (byFaces) return matchOf(byFaces);
    const match = matchOf(bySpokenName(lookUp, query));
    return match.card ? Object.assign(match, { isGuess: true } as const) : match;
  }

  private byWholeName(query: Query, lookUp: LookUp<T>): Outcome<T> | undefined {
    const outcome = lookUp.byWholeName(query);
    const card = outcome?.card;
    if (card?.name === query.text && isInDecks(card) && lookUp.hasNoRival(query, card))
      this.byPlainName.set(card.name, card);
    return outcome;
  }

  /** "Ragavan" is a token's whole name, and "Uro" a Spanish one, but people say so for the legends that begin with them. */
  private withCardsSoCalled(whole: Outcome<T>, query: Query, lookUp: LookUp<T>): NameMatch<T> {
    const match = matchOf(whole);
    if (lookUp.isKnownName(query)) return match;
    const named = match.card ? [match.card] : match.candidates;
    const soCalled = likeliestFirst([...(lookUp.byNickname(query)?.hits ?? []), ...lookUp.legendsCalled(query)]);
    const likelier = soCalled.map(({ card }) => card);
    return likelier.some((card) => !named.includes(card)) ? withLikelier(likelier, named) : match;
  }
}
