import { NameIndex, type NameMatch } from '../names/name-index.js';
import { FACE_SEPARATOR } from '../names/named-card.js';
import { packNamesAside } from '../names/thread.js';
import { compareText } from '../runtime/collections.js';
import { forEachInSlices } from '../runtime/slices.js';
import { isEnglish } from '../text/locale.js';
import type { CardSet } from './card-set.js';
import type { Card, CardName } from './cards.js';
import { type PackedCardNames, packCardNames, unpackCardNames } from './packed-names.js';

export type CardMatch = NameMatch<Card>;

/** Apart from the cards, so that a new name rebuilds nothing that is derived from them or from their rulings. */
export interface CardNames {
  readonly byCard: ReadonlyMap<Card, PackedCardNames>;
  /** A team's. They find a card, and are never shown as its name. */
  readonly nicknames: ReadonlyMap<Card, readonly CardName[]>;
  readonly index: NameIndex<Card>;
}

const isOneForEachLocale = (names: readonly CardName[]): boolean =>
  names.every(({ locale }, at) => !isEnglish(locale) && locale > (names[at - 1]?.locale ?? ''));

function inOrder(card: Card, names: readonly CardName[]): readonly CardName[] {
  if (isOneForEachLocale(names)) return names;
  const englishFaces = card.name.split(FACE_SEPARATOR);
  // Sources also hold half-translated names, and one face's name alone.
  const translatedFaces = ({ text }: CardName): number =>
    text.split(FACE_SEPARATOR).filter((face) => !englishFaces.includes(face)).length;
  return names
    .filter(
      (name) =>
        !(name.text === card.name && isEnglish(name.locale)) &&
        (name.printed || !names.some((one) => one.printed && one.locale === name.locale && one.text === name.text)),
    )
    .sort(
      (a, b) =>
        compareText(a.locale, b.locale) ||
        Number(b.printed) - Number(a.printed) ||
        translatedFaces(b) - translatedFaces(a) ||
        (a.standing ?? 0) - (b.standing ?? 0) ||
        compareText(a.text, b.text),
    )
    .filter((name, at, all) => name.text !== all[at - 1]?.text || name.locale !== all[at - 1]?.locale);
}

const isNickname = (name: CardName): boolean => name.nickname === true;

/** Up to this many cards, new names patch the index, in some tens of milliseconds at most. */
const MAX_PATCHED_CARDS = 500;

type Page = Iterable<readonly [cardId: string, names: readonly CardName[]]>;

/** A card that `pages` don't mention keeps its names from `old`, which is of the same cards. */
export async function buildCardNames(
  cards: CardSet,
  pages: Iterable<Page> | AsyncIterable<Page>,
  { old, pack = packNamesAside }: { old?: CardNames; pack?: typeof packNamesAside } = {},
): Promise<CardNames> {
  const byCard = new Map(old?.byCard);
  const nicknames = new Map(old?.nicknames);
  const changed: Card[] = [];
  for await (const page of pages)
    await forEachInSlices(page, ([id, names]) => {
      const card = cards.byId.get(id);
      if (!card) return;
      const hasNicknames = names.some(isNickname);
      byCard.set(card, packCardNames(inOrder(card, hasNicknames ? names.filter((name) => !isNickname(name)) : names)));
      if (hasNicknames) nicknames.set(card, inOrder(card, names.filter(isNickname)));
      else nicknames.delete(card);
      if (!card.retiredAt) changed.push(card);
    });
  const namesOf = (card: Card): readonly CardName[] => {
    const names = unpackCardNames(byCard.get(card));
    return nicknames.has(card) ? names.concat(nicknames.get(card) ?? []) : names;
  };
  const index =
    old && old.index.patchedCards + changed.length <= MAX_PATCHED_CARDS
      ? await old.index.withNames(changed.map((card) => [card, namesOf(card)]))
      : await NameIndex.build(cards.all, { pack, namesOf });
  return { byCard, nicknames, index };
}
