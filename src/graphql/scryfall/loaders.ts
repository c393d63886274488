// One query for each kind of thing that a reply needs, however many cards it has. Use them through `context.once`.
import DataLoader from 'dataloader';
import type { Card } from '../../catalog/cards.js';
import type { Printing } from '../../catalog/printings/printing.js';
import { type Printings, printingsOf } from '../../catalog/printings/printings.js';
import { type Fields, fieldsOf } from '../../records/printing-summary.js';
import { groupBy } from '../../runtime/collections.js';
import { type PrintedText, readPrintedTexts } from '../../store/read-printings.js';
import { ACROSS_TURNS } from '../batching.js';
import type { Context } from '../context.js';

export function printingsFor(context: Context): Promise<Printings> {
  return printingsOf(context.catalog, context.uncachedServices().database);
}

function parsedObjects(): Map<string, Fields> {
  return new Map();
}

/** Scryfall's object, parsed once for each request. */
export async function objectOf(printing: Printing, context: Context): Promise<Fields> {
  const card = context.catalog.card(printing.cardId);
  const [found] = await (await printingsFor(context)).whole(card ? [{ card, printing }] : []);
  const objects = context.once(parsedObjects);
  const object = objects.get(printing.id) ?? fieldsOf(JSON.parse(found?.printing.source ?? '{}'));
  objects.set(printing.id, object);
  return object;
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
  }, ACROSS_TURNS);
}
