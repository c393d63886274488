// Card objects as they are sent, kept so that a reply is joined from parts that are already serialised.
import { LRUCache } from 'lru-cache';
import type { PrintedCard, Printings } from '../../catalog/printings/printings.js';
import type { PrintedSet } from '../../catalog/printings/sets.js';
import { type Fields, imageOf } from '../../records/printing-summary.js';
import { derived } from '../../runtime/remember.js';
import { pause } from '../../runtime/slices.js';
import { compareEditions } from '../../store/editions.js';
import { cardObjectIn, linkedSource } from './card-object.js';
import type { View } from './view.js';

const MAX_KEPT_BYTES = 64 * 2 ** 20;
const BYTES_FOR_AN_ENTRY = 400;

interface Served {
  /** The address that its links lead to. */
  readonly base: string;
  readonly json: Buffer;
  headers?: Record<string, string>;
}

type Kept = LRUCache<string, Served>;

const keptFor = derived(
  (_: Printings): Kept =>
    new LRUCache({ maxSize: MAX_KEPT_BYTES, sizeCalculation: ({ json }) => json.length + BYTES_FOR_AN_ENTRY }),
);

function keptCard(kept: Kept, { printing }: PrintedCard, view: View): Served | undefined {
  const served = kept.get(printing.id);
  return served?.base === view.base ? served : undefined;
}

function serialise(kept: Kept, sets: ReadonlyMap<string, PrintedSet>, printed: PrintedCard, view: View): Served {
  const { card, printing } = printed;
  const isAsItCame =
    printing.summary.isWhole && compareEditions(card, printing) <= 0 && !printing.retiredAt && !card.retiredAt;
  const text = isAsItCame ? linkedSource(printing, view) : JSON.stringify(cardObjectIn(sets, printed, view));
  const served = { base: view.base, json: Buffer.from(text) };
  kept.set(printing.id, served);
  return served;
}

/** Each card's object as UTF-8 JSON. */
export async function cardJson(cards: readonly PrintedCard[], view: View): Promise<Buffer[]> {
  const printings = await view.printings();
  const kept = keptFor(printings);
  const sets = await printings.sets();
  const objects: Buffer[] = [];
  for (const printed of cards) {
    const served = keptCard(kept, printed, view);
    if (!served) await pause();
    objects.push((served ?? serialise(kept, sets, printed, view)).json);
  }
  return objects;
}

/** Scryfall's own bots ask for text, and take the card's page and picture from these. */
function headersOf(card: Fields): Record<string, string> {
  const links = { 'x-scryfall-card': card.scryfall_uri, 'x-scryfall-card-image': imageOf(card, 'large') };
  return Object.fromEntries(
    Object.entries(links).flatMap(([name, link]) =>
      typeof link === 'string' && URL.canParse(link) ? [[name, new URL(link).href]] : [],
    ),
  );
}

/** One card's object, with the headers that go with it. */
export async function servedCard(
  printed: PrintedCard,
  view: View,
): Promise<{ json: Buffer; headers: Record<string, string> }> {
  const printings = await view.printings();
  const kept = keptFor(printings);
  const served = keptCard(kept, printed, view) ?? serialise(kept, await printings.sets(), printed, view);
  served.headers ??= headersOf(JSON.parse(served.json.toString()));
  return { json: served.json, headers: served.headers };
}
