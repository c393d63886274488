import type { Place } from '../../errors.js';
import { foreignFields, splitMarket } from '../../records/printing-parts.js';
import { externalIdsOf, fieldsOf } from '../../records/printing-summary.js';
import { localeOfScryfall } from '../../text/locale.js';
import type { Batcher } from './batch.js';
import { cardFacts } from './card-facts.js';
import type { RowPrint } from './known-rows.js';
import { parseRow } from './row.js';
import { namesOfCard, type ScryfallCard, type ScryfallFace, scryfallCard } from './scryfall-shapes.js';

export function placeOf(set: string | null | undefined, number: string | null | undefined): string {
  return `${set?.toLowerCase() ?? ''}/${number ?? ''}`;
}

/** Adds a card object's records, and returns the card's id if it has one. */
export function addScryfallCard(batcher: Batcher, row: unknown, place: Place, line?: RowPrint): string | undefined {
  const printed = parseRow<ScryfallCard>(batcher.namesOnly ? namesOfCard : scryfallCard, row, 'card', place);
  const reversible = printed.layout === 'reversible_card';
  const releasedAt = printed.released_at ?? null;
  const cards = reversible ? ordinaryCards(printed) : [printed];
  const locale = localeOfScryfall(printed.lang ?? 'en');
  let firstId: string | undefined;
  for (const card of cards) {
    const cardId = card.oracle_id ?? card.card_faces?.[0]?.oracle_id;
    if (!cardId) continue;
    firstId ??= cardId;
    if (!batcher.namesOnly) batcher.records.cards.push({ ...cardFacts(cardId, card), reversible, releasedAt });
    if (locale) addNames(batcher, cardId, card, locale);
  }
  if (!firstId) batcher.skip('no oracle id');
  else if (!locale) batcher.skip('unknown language');
  else if (!batcher.namesOnly && printed.id && printed.set) {
    // Written anew, so that the same card gives the same text however its file was indented.
    const { source, market } = splitMarket(fieldsOf(row));
    batcher.records.printings.push({
      id: printed.id,
      cardId: firstId,
      setCode: printed.set.toLowerCase(),
      collectorNumber: printed.collector_number ?? '',
      locale,
      rarity: printed.rarity || null,
      releasedAt,
      source,
      market,
      // A line that may speak of two cards is always read.
      lineDigest: !reversible && line?.market === market ? line.digest : undefined,
    });
  } else if (locale !== 'en' && printed.id && printed.set) {
    batcher.records.foreignPrintings.push({
      id: printed.id,
      cardId: firstId,
      place: placeOf(printed.set, printed.collector_number),
      locale,
      externalIds: externalIdsOf(fieldsOf(row)),
      source: foreignFields(fieldsOf(row)),
      lineDigest: line?.digest,
    });
  }
  if (firstId && cards.length === 1 && reversible) {
    const [front, back] = printed.card_faces ?? [];
    const backName = front?.name === back?.name && back?.flavor_name !== front?.flavor_name && back?.flavor_name;
    const bearer = { cardId: firstId, place: placeOf(printed.set, printed.collector_number) };
    if (backName && locale) batcher.records.names.push({ ...bearer, locale: 'en', text: backName });
  }
  return firstId;
}

/** A reversible printing shows an ordinary card on each side, nearly always the same one. */
function ordinaryCards(printed: ScryfallCard): ScryfallCard[] {
  const facesByCard = new Map<string | null | undefined, ScryfallFace[]>();
  for (const face of printed.card_faces ?? []) {
    const cardId = face.oracle_id ?? printed.oracle_id;
    const faces = facesByCard.get(cardId) ?? [];
    if (!faces.some((other) => other.name === face.name)) facesByCard.set(cardId, [...faces, face]);
  }
  return [...facesByCard].map(([oracle_id, faces]) => {
    const front = faces[0] as ScryfallFace;
    const layout = front.layout && front.layout !== 'reversible_card' ? front.layout : likelyLayout(faces);
    if (faces.length === 1) return { ...printed, ...front, oracle_id, layout, card_faces: null };
    const name = faces.map((face) => face.name).join(' // ');
    return { ...printed, name, oracle_id, layout, cmc: front.cmc ?? printed.cmc, card_faces: faces };
  });
}

function likelyLayout([front, back]: ScryfallFace[]): string {
  if (back) return /\b(Adventure|Omen)\b/.test(back.type_line ?? '') ? 'adventure' : 'transform';
  return /\b(Token|Saga|Class|Case)\b/.exec(front?.type_line ?? '')?.[0].toLowerCase() ?? 'normal';
}

function addNames({ records }: Batcher, cardId: string, card: ScryfallCard, locale: string): void {
  const faces = card.card_faces?.length ? card.card_faces : [card];
  const joined = (field: 'printed_name' | 'flavor_name'): string | undefined =>
    faces.some((face) => face[field]?.trim())
      ? faces.map((face) => face[field]?.trim() || face.name).join(' // ')
      : card[field]?.trim();
  const place = placeOf(card.set, card.collector_number);
  const printedName = joined('printed_name');
  if (printedName && (locale !== 'en' || printedName !== card.name)) {
    records.names.push({ cardId, locale, text: printedName, place });
  }
  const flavorName = joined('flavor_name');
  if (flavorName) records.names.push({ cardId, locale: 'en', text: flavorName, place });

  if (locale === 'en' || !faces.some((face) => face.printed_name || face.printed_type_line || face.printed_text))
    return;
  records.printedTexts.push({
    cardId,
    locale,
    releasedAt: card.released_at ?? null,
    faces: faces.map((face) => ({
      name: face.printed_name?.trim() || null,
      typeLine: face.printed_type_line || null,
      text: face.printed_text || null,
    })),
  });
}
