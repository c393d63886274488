import type { Card } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import { foldName } from '../names/fold.js';
import { isExtra, MAX_NAME_LENGTH, type NameIndex, type NameMatch } from '../names/name-index.js';
import { derived } from '../runtime/remember.js';
import { forEachInSlices } from '../runtime/slices.js';

/** Looking for near names is the slow part, and a list with more unknown names than this is no decklist. */
const MAX_SUGGESTED_NAMES = 1000;
const NAMES_THAT_TELL_LANGUAGE = 200;

function cardsIn({ card, candidates }: NameMatch<Card>): Card[] {
  return card ? [card] : candidates;
}

const englishNamesOf = derived((_: NameIndex<Card>) => new Map<string, Card>());

/** The card whose English name this is to the letter, as most lines have it. Those are few enough to remember. */
function englishNamed({ names }: Catalog, name: string): Card | undefined {
  const known = englishNamesOf(names);
  const remembered = known.get(name);
  if (remembered) return remembered;
  const { card } = names.exact(name);
  if (card?.name !== name || names.exact(name, 'en').card !== card) return undefined;
  known.set(card.name, card);
  return card;
}

function languagesOfName(catalog: Catalog, card: Card, name: string): string[] {
  const typed = foldName(name);
  const isIt = (text: string): boolean => [text, ...text.split(' // ')].some((each) => foldName(each) === typed);
  // Many a foreign printing keeps the English name, which tells nothing about the list.
  return isIt(card.name) ? ['en'] : catalog.namesOf(card).flatMap(({ text, locale }) => (isIt(text) ? locale : []));
}

/**
 * The language that most of the names are in, which need not be the reader's: French rulings for an English list
 * must not turn Endurance into the card that French calls so. Undefined if too few names tell.
 */
export async function languageOfList(catalog: Catalog, typed: readonly string[]): Promise<string | undefined> {
  const votes = new Map<string, number>();
  const names = [...new Set(typed)].slice(0, NAMES_THAT_TELL_LANGUAGE);
  const others = names.filter((name) => !englishNamed(catalog, name));
  if (names.length > others.length) votes.set('en', names.length - others.length);
  await forEachInSlices(others, (name) => {
    const { card } = catalog.names.exact(name);
    for (const locale of new Set(card ? languagesOfName(catalog, card, name) : []))
      votes.set(locale, (votes.get(locale) ?? 0) + 1);
  });
  const [first, second] = [...votes].sort(([, a], [, b]) => b - a);
  // A name that two languages use votes too, so a lead of one proves nothing.
  return first && first[1] > (second?.[1] ?? 0) + 1 ? first[0] : undefined;
}

/** The names of one list. A collection repeats them, so each is looked up once. */
export class DeckNames {
  private readonly named = new Map<string, Card[]>();
  private readonly nearest = new Map<string, Card[]>();

  constructor(
    private readonly catalog: Catalog,
    private readonly locale: string | undefined,
  ) {}

  /** By a whole name, never a near one: a wrong card in a deck is worse than a reported line. */
  cardsNamed(name: string): Card[] {
    const english = (this.locale ?? 'en') === 'en' && englishNamesOf(this.catalog.names).get(name);
    if (english) return [english];
    let cards = this.named.get(name);
    if (!cards) {
      cards = this.exactly(name);
      // Dragon Shield calls a Clue "Clue Token".
      if (cards.length === 0 && / token$/i.test(name)) cards = this.exactly(name.slice(0, -6)).filter(isExtra);
      this.named.set(name, cards);
    }
    return cards;
  }

  /** A name that means this card and no other, in the list's language if there is one. */
  nameOnlyOf(card: Card): string | undefined {
    const isOnly = (cards: readonly Card[]): boolean => cards.length === 1 && cards[0] === card;
    return [this.catalog.nameIn(card, this.locale ?? 'en'), card.name].find((name) => isOnly(this.cardsNamed(name)));
  }

  /** For a name that `cards`, none or several, answer to. */
  explain(name: string, cards: readonly Card[]): { message: string; candidates: readonly Card[] } {
    if (cards.length > 0)
      return { message: `Several cards are named “${name}”. Add a set code and a number.`, candidates: cards };
    if (name === '')
      return { message: 'This row has no card name, and no loaded printing has its id.', candidates: [] };
    if (name.length > MAX_NAME_LENGTH)
      return {
        message: `A name can have ${MAX_NAME_LENGTH} characters at most; this one has ${name.length}.`,
        candidates: [],
      };
    if (!this.nearest.has(name) && this.nearest.size < MAX_SUGGESTED_NAMES)
      this.nearest.set(name, cardsIn(this.catalog.names.find(name, this.locale)));
    return { message: `No card is named “${name}”.`, candidates: this.nearest.get(name) ?? [] };
  }

  private exactly(name: string): Card[] {
    return cardsIn(this.catalog.names.exact(name, this.locale));
  }
}
