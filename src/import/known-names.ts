import { badInput } from '../errors.js';
import { foldName } from '../names/fold.js';
import { type NamedCard, NameIndex } from '../names/name-index.js';
import type { CardName } from '../names/named-card.js';
import { FACE_SEPARATOR } from '../names/named-card.js';
import { append } from '../runtime/collections.js';
import { forEachInSlices } from '../runtime/slices.js';
import type { Queries } from '../store/database.js';
import type { NewName } from '../store/new-names.js';
import { cardIdentityPages, readNames } from '../store/snapshot.js';

export type KnownCard = NamedCard & { readonly id: string };

const keyOf = (text: string): string => foldName(text).replaceAll(' ', '');

/** The cards and their names as an import finds them, with those that it has added so far. */
export class KnownNames {
  private readonly owners = new Map<string, KnownCard[]>();

  private constructor(
    private readonly byId: ReadonlyMap<string, KnownCard>,
    private readonly english: NameIndex<KnownCard>,
    private readonly names: Map<string, CardName[]>,
  ) {}

  static async read(tx: Queries): Promise<KnownNames> {
    const cards: KnownCard[] = [];
    for await (const page of cardIdentityPages(tx)) cards.push(...page);
    const byId = new Map(cards.map((card) => [card.id, card]));
    const known = new KnownNames(byId, await NameIndex.build(cards), await readNames(tx));
    await forEachInSlices(cards, (card) => {
      for (const { text } of [{ text: card.name }, ...(known.names.get(card.id) ?? [])]) known.own(card, text);
    });
    return known;
  }

  /** By an oracle id, or a whole English name or face. */
  cardsCalled(reference: string): KnownCard[] {
    const byId = this.byId.get(reference.toLowerCase());
    if (byId) return [byId];
    const { card, candidates } = this.english.exact(reference);
    return card ? [card] : candidates;
  }

  oneCard(reference: string): KnownCard {
    const [card, second] = this.cardsCalled(reference);
    const shown = reference.slice(0, 60);
    if (second) throw badInput(`Several cards are called “${shown}”. Give an oracle id.`);
    if (card) return card;
    const near = this.english.find(reference).card;
    throw badInput(`No loaded card is called “${shown}”.${near ? ` Did you mean ${near.name}?` : ''}`);
  }

  /** Throws for another card's name: a second owner would make it ambiguous for everyone who looks that card up. */
  add(card: KnownCard, { text, locale, nickname }: NewName): 'added' | 'changed' | 'unchanged' {
    const key = keyOf(text);
    if (!key) throw badInput('A name needs a letter or a digit.');
    const names = this.names.get(card.id) ?? [];
    const same = names.filter((name) => name.locale === locale && keyOf(name.text) === key);
    if (key === keyOf(card.name) || same.some((name) => name.printed || (name.nickname ?? false) === nickname))
      return 'unchanged';
    const owners = this.owners.get(key) ?? [];
    const rival = owners.includes(card) ? undefined : owners[0];
    if (rival) throw badInput(`“${text}” is already a name of ${rival.name}.`);
    const replaced = same.find((name) => name.text === text);
    this.names.set(card.id, [...names.filter((name) => name !== replaced), { text, locale, printed: false, nickname }]);
    this.own(card, text);
    return replaced ? 'changed' : 'added';
  }

  private own(card: KnownCard, text: string): void {
    for (const part of new Set([text, ...text.split(FACE_SEPARATOR)])) append(this.owners, keyOf(part), card);
  }
}
