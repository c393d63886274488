import type { Place } from '../../errors.js';
import { localeOfScryfall } from '../../text/locale.js';
import type { Batcher } from './batch.js';
import { cardFacts } from './card-facts.js';
import { parseRow } from './row.js';
import { namesOfCard, type ScryfallCard, type ScryfallFace, scryfallCard } from './scryfall-shapes.js';

/** Adds a card object's records, and returns the card's id if it has one. */
export function addScryfallCard(batcher: Batcher, row: unknown, place: Place): string | undefined {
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
    batcher.records.printings.push({
      id: printed.id,
      cardId: firstId,
      setCode: printed.set.toLowerCase(),
      collectorNumber: printed.collector_number ?? '',
      locale,
      rarity: printed.rarity || null,
      releasedAt,
      // Written anew, so that the same card gives the same text however its file was indented.
      source: JSON.stringify(row),
    });
  }
  if (firstId && cards.length === 1 && reversible) {
    const [front, back] = printed.card_faces ?? [];
    const backName = front?.name === back?.name && back?.flavor_name !== front?.flavor_name && back?.flavor_name;
    if (backName && locale) batcher.records.names.push({ cardId: firstId, locale: 'en', text: backName });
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
  const printedName = joined('printed_name');
  if (printedName && (locale !== 'en' || printedName !== card.name)) {
    records.names.push({ cardId, locale, text: printedName });
  }
  const flavorName = joined('flavor_name');
  if (flavorName) records.names.push({ cardId, locale: 'en', text: flavorName });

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
