// What a reply that begins with the card needs beyond the catalog: its picture, its page and its printed text.

import type { Card } from '../../catalog/cards.js';
import { hasCode } from '../../errors.js';
import { facesOf, fieldsOf } from '../../records/printing-summary.js';
import type { PrintedFace } from '../../records/records.js';
import type { Database } from '../../store/database.js';
import { readPrintedTexts } from '../../store/read-printings.js';
import { fallbackChain, isEnglish } from '../../text/locale.js';
import type { View } from '../common/view.js';

export interface CardAsPrinted {
  readonly image?: string | undefined;
  /** The card's page on Scryfall. */
  readonly link?: string | undefined;
  /** In the reader's language. It is as printed, so it may be older than the Oracle text. */
  readonly faces?: readonly PrintedFace[] | undefined;
}

export interface PrintedCards {
  readonly byCard: ReadonlyMap<Card, CardAsPrinted>;
  /** False where an import held the database, so that the cards have their Oracle facts alone. */
  readonly isWhole: boolean;
}

const address = (value: unknown): string | undefined =>
  typeof value === 'string' && /^https?:\/\/[^\s<>]+$/.test(value) ? value : undefined;

export async function printedCards(
  cards: readonly Card[],
  locale: string,
  view: View,
  database: Database,
): Promise<PrintedCards> {
  const chain = isEnglish(locale) ? [] : fallbackChain(locale);
  const byCard = new Map<Card, CardAsPrinted>();
  try {
    const printings = await (await view.printings()).whole(cards.map((card) => ({ card })));
    const ids = cards.map(({ id }) => id);
    const texts = chain.length > 0 ? await database.read((tx) => readPrintedTexts(tx, ids, chain)) : [];
    for (const { card, printing } of printings) {
      const object = fieldsOf(JSON.parse(printing.source));
      const [text] = chain.flatMap((tag) => texts.filter((each) => each.cardId === card.id && each.locale === tag));
      byCard.set(card, {
        image: address(fieldsOf(object.image_uris ?? facesOf(object)[0]?.image_uris).normal),
        link: address(object.scryfall_uri),
        faces: text?.faces,
      });
    }
  } catch (error) {
    if (!hasCode(error, 'UNAVAILABLE')) throw error;
    return { byCard, isWhole: false };
  }
  return { byCard, isWhole: true };
}
