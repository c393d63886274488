// Card objects as they are sent, kept so that a reply is joined from parts that are already serialised.
import type { PrintedCard, Printings } from '../../catalog/printings/printings.js';
import type { PrintedSet } from '../../catalog/printings/sets.js';
import { type Fields, imageOf } from '../../records/printing-summary.js';
import { KeptJson } from '../../runtime/kept-json.js';
import { derived } from '../../runtime/remember.js';
import { pause } from '../../runtime/slices.js';
import { compareEditions } from '../../store/editions.js';
import { cardObjectIn, linkedSource } from './card-object.js';
import type { View } from './view.js';

/** By the address that its links lead to, and the printing's id. */
const keptFor = derived((_: Printings) => new KeptJson<string>());

function serialise(
  kept: KeptJson<string>,
  sets: ReadonlyMap<string, PrintedSet>,
  printed: PrintedCard,
  view: View,
): Buffer {
  const { card, printing } = printed;
  const isAsItCame =
    printing.summary.isWhole && compareEditions(card, printing) <= 0 && !printing.retiredAt && !card.retiredAt;
  const text = isAsItCame ? linkedSource(printing, view) : JSON.stringify(cardObjectIn(sets, printed, view));
  return kept.keep(view.base, printing.id, text);
}

/** Each card's object as UTF-8 JSON. */
export async function cardJson(cards: readonly PrintedCard[], view: View): Promise<Buffer[]> {
  const printings = await view.printings();
  const kept = keptFor(printings);
  const sets = await printings.sets();
  const objects: Buffer[] = [];
  for (const printed of cards) {
    const json = kept.get(view.base, printed.printing.id);
    if (!json) await pause();
    objects.push(json ?? serialise(kept, sets, printed, view));
  }
  return objects;
}

/** Scryfall's own bots ask for text, and take the card's page and picture from these. */
const headersOf = derived((json: Buffer): Record<string, string> => {
  const card: Fields = JSON.parse(json.toString());
  const links = { 'x-scryfall-card': card.scryfall_uri, 'x-scryfall-card-image': imageOf(card, 'large') };
  return Object.fromEntries(
    Object.entries(links).flatMap(([name, link]) =>
      typeof link === 'string' && URL.canParse(link) ? [[name, new URL(link).href]] : [],
    ),
  );
});

/** One card's object, with the headers that go with it. */
export async function servedCard(
  printed: PrintedCard,
  view: View,
): Promise<{ json: Buffer; headers: Record<string, string> }> {
  const printings = await view.printings();
  const kept = keptFor(printings);
  const json = kept.get(view.base, printed.printing.id) ?? serialise(kept, await printings.sets(), printed, view);
  return { json, headers: headersOf(json) };
}
