// One query for each kind of thing that a reply needs, however many cards it has. Use them through `context.once`.
import DataLoader from 'dataloader';
import type { Card } from '../../catalog/cards.js';
import type { Printing } from '../../catalog/printings/printing.js';
import { type Printings, printingsOf } from '../../catalog/printings/printings.js';
import { type Fields, fieldsOf } from '../../records/printing-summary.js';
import { groupBy } from '../../runtime/collections.js';
import { type PrintedText, readPrintedTexts, readWholePrintings } from '../../store/read-printings.js';
import type { Context } from '../context.js';

export function printingsFor(context: Context): Promise<Printings> {
  return printingsOf(context.catalog, context.uncachedServices().database);
}

export function printingsByCard(context: Context): DataLoader<Card, Printing[]> {
  return new DataLoader(async (cards) => {
    const printings = await (await printingsFor(context)).ofCards(cards);
    return cards.map(({ id }) => printings.get(id) ?? []);
  });
}

/** Scryfall's objects, by a printing's id. */
export function objectsById(context: Context): DataLoader<string, Fields> {
  const { database } = context.uncachedServices();
  return new DataLoader(
    async (ids) => {
      const printings = await database.read((tx) => readWholePrintings(tx, ids));
      const sources = new Map(printings.map(({ id, source }) => [id, source]));
      return ids.map((id) => fieldsOf(JSON.parse(sources.get(id) ?? '{}')));
    },
    { maxBatchSize: 1000 },
  );
}

/** The text in the first of the locales that has one. */
export function printedTexts(context: Context): DataLoader<{ card: Card; chain: string[] }, PrintedText | null> {
  const { database } = context.uncachedServices();
  return new DataLoader(async (keys) => {
    const cardIds = [...new Set(keys.map(({ card }) => card.id))];
    const locales = [...new Set(keys.flatMap(({ chain }) => chain))];
    const texts = groupBy(await database.read((tx) => readPrintedTexts(tx, cardIds, locales)), ({ cardId }) => cardId);
    return keys.map(
      ({ card, chain }) =>
        chain.flatMap((tag) => texts.get(card.id)?.find(({ locale }) => locale === tag) ?? [])[0] ?? null,
    );
  });
}
