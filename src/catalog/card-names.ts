import { NameIndex } from '../names/name-index.js';
import { packNamesAside } from '../names/thread.js';
import { compareText } from '../runtime/collections.js';
import { forEachInSlices } from '../runtime/slices.js';
import { isEnglish } from '../text/locale.js';
import type { CardSet } from './card-set.js';
import { type Card, type CardName, FACE_SEPARATOR } from './cards.js';

/** Apart from the cards, so that a new name rebuilds nothing that is derived from them or from their rulings. */
export interface CardNames {
  readonly byCard: ReadonlyMap<Card, readonly CardName[]>;
  readonly index: NameIndex<Card>;
}

function inOrder(card: Card, names: readonly CardName[]): CardName[] {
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
    .filter((name, at, all) => name.text !== all[at - 1]?.text || name.locale !== all[at - 1]?.locale)
    .slice(); // A filtered array keeps room to grow.
}

/** `stored` is by card id. A card that it doesn't mention keeps its names from `old`. */
export async function buildCardNames(
  cards: CardSet,
  stored: Iterable<readonly [string, readonly CardName[]]>,
  old?: CardNames,
): Promise<CardNames> {
  const byCard = new Map(old?.byCard);
  await forEachInSlices(stored, ([id, names]) => {
    const card = cards.byId.get(id);
    if (card) byCard.set(card, inOrder(card, names));
  });
  const index = await NameIndex.build(cards.all, { pack: packNamesAside, namesOf: (card) => byCard.get(card) ?? [] });
  return { byCard, index };
}
