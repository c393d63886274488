import type { Place } from '../../errors.js';
import { localeOfMtgjson } from '../../text/locale.js';
import type { Batcher } from './batch.js';
import { facesOf, type MtgjsonFaces, type MtgjsonRow, type MtgjsonSet } from './mtgjson-row.js';
import { scryfallText, toScryfallCard } from './mtgjson-to-scryfall.js';
import { addScryfallCard, placeOf } from './scryfall-card.js';

/** The rows of one printing, or of one card in AtomicCards. */
export interface RowGroup {
  rows: MtgjsonRow[];
  place: Place;
  /** Rows of a `tokens` list never carry rulings, even where the token has some. */
  isToken: boolean;
}

/** `ruled` holds the cards whose rulings this file has given: it repeats them on every face and printing. */
export function addMtgjsonCard(batcher: Batcher, group: RowGroup, set: MtgjsonSet, ruled: Set<string>): void {
  const faces = facesOf(group.rows);
  const cardId = addScryfallCard(batcher, toScryfallCard(faces, set), group.place);
  if (!cardId) return;
  const first = group.rows[0] as MtgjsonRow;
  const ownFaces = first.layout === 'reversible_card' ? withoutRepeats(faces, cardId) : faces;
  const releasedAt = first.originalReleaseDate ?? set.releaseDate ?? null;
  addForeignData(batcher, ownFaces, { cardId, releasedAt, place: placeOf(first.setCode ?? set.code, first.number) });
  if (batcher.namesOnly || group.isToken || ruled.has(cardId)) return;
  ruled.add(cardId);
  batcher.records.rulingsListedFor.push(cardId);
  const seen = new Set<string>();
  for (const { date, text } of ownFaces.flatMap((face) => face.row?.rulings ?? [])) {
    if (seen.has(date + text)) continue;
    seen.add(date + text);
    if (text.trim()) batcher.records.rulings.push({ cardId, date, text: text.trim(), origin: null });
    else batcher.skip('blank ruling');
  }
}

function withoutRepeats(faces: MtgjsonFaces, cardId: string): MtgjsonFaces {
  return faces.filter(
    ({ name, row }, index) =>
      faces.findIndex((face) => face.name === name) === index &&
      (row?.identifiers?.scryfallOracleId ?? cardId) === cardId,
  );
}

function addForeignData(
  batcher: Batcher,
  faces: MtgjsonFaces,
  { cardId, releasedAt, place }: { cardId: string; releasedAt: string | null; place: string },
): void {
  const languages = new Set(faces.flatMap((face) => face.row?.foreignData ?? []).map((entry) => entry.language));
  for (const language of languages) {
    const locale = localeOfMtgjson(language);
    if (!locale) batcher.skip('unknown language');
    if (!locale || locale === 'en') continue;
    const entries = faces.map((face) => face.row?.foreignData?.find((entry) => entry.language === language));
    const wholeNames = entries.map((entry) => entry?.name?.split(/ ?\/\/ ?/) ?? []);
    // The joined name is the only source for a face that has no row, or no entry in this language.
    const parts = wholeNames.find((names) => names.length === faces.length && names.length > 1);
    const printed = entries.map((entry, index) => ({
      name: (entry?.faceName || parts?.[index] || wholeNames[index]?.[0])?.trim() || null,
      typeLine: entry?.type || null,
      text: scryfallText(entry?.text ?? '') || null,
    }));
    if (printed.some((face) => face.name)) {
      const text = printed.map((face, index) => face.name ?? faces[index]?.name).join(' // ');
      batcher.records.names.push({ cardId, locale, text, place });
    }
    if (printed.some((face) => face.name || face.typeLine || face.text)) {
      batcher.records.printedTexts.push({ cardId, locale, releasedAt, faces: printed });
    }
  }
}
