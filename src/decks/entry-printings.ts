// Which printing of its card a line means.
import type { Printing } from '../catalog/printings/printing.js';
import type { Printings } from '../catalog/printings/printings.js';
import type { PrintingRequest } from '../formats/decks/deck-line.js';
import { foldName } from '../names/fold.js';
import { pause } from '../runtime/slices.js';
import type { DeckEntry } from './deck.js';

/** Arena's own codes. MTGO's come with the sets. */
const ARENA_CODES = new Map([
  ['dar', 'dom'],
  ['conf', 'con'],
]);

/** MTGO writes 116/350, shops 0116, and a keyboard has no ★. */
const plainNumber = (number: string): string =>
  number
    .toLowerCase()
    .replace(/^0+(?=\d)|\/\d+$/g, '')
    .replace('*', '★');

/** By the set's code; failing that, by another tool's code for it, or by its name. */
export function printingsInSet(printings: readonly Printing[], set: string): Printing[] {
  const code = set.toLowerCase();
  const byCode = printings.filter(({ setCode }) => setCode === code);
  if (byCode.length > 0) return byCode;
  const name = foldName(set);
  return printings.filter(
    ({ setCode, summary }) =>
      setCode === ARENA_CODES.get(code) ||
      summary.setMtgoCode === code ||
      (name !== '' && foldName(summary.setName ?? '') === name),
  );
}

export function printingsAt(printings: readonly Printing[], { set, number }: PrintingRequest): Printing[] {
  const inSet = set ? printingsInSet(printings, set) : printings;
  const wanted = number && plainNumber(number);
  return inSet.filter(({ collectorNumber }) => !wanted || plainNumber(collectorNumber) === wanted);
}

async function printingOf(
  { card, wanted }: DeckEntry,
  own: readonly Printing[],
  printings: Printings,
): Promise<Printing | undefined> {
  const { scryfallId, externalIds = [], set, number } = wanted;
  // A foreign printing is not among a card's own.
  const identified =
    scryfallId && (own.find(({ id }) => id === scryfallId) ?? (await printings.byId(scryfallId))?.printing);
  if (identified && identified.cardId === card.id && identified.id !== card.id) return identified;
  const [placed] = printingsAt(own, wanted);
  if (placed && set && number) return placed;
  for (const key of externalIds) {
    const found = await printings.byExternalId(key);
    if (found?.card === card) return found.printing;
  }
  return set || number || !(scryfallId || externalIds.length > 0) ? placed : undefined;
}

/** For each entry, the printing that it names, or the usual one if it names none. Undefined where that is not loaded. */
export async function entryPrintings(
  entries: readonly DeckEntry[],
  printings: Printings,
): Promise<(Printing | undefined)[]> {
  const found: (Printing | undefined)[] = [];
  const byCard = await printings.ofCards([...new Set(entries.map(({ card }) => card))]);
  for (const entry of entries) {
    found.push(await printingOf(entry, byCard.get(entry.card.id) ?? [], printings));
    await pause();
  }
  return found;
}
