// A card's facts in Scryfall's spelling.
import type { Card, CardFace } from '../../catalog/cards.js';
import type { Fields } from '../../records/printing-summary.js';
import { isTwoSided } from '../../search/searchable-card.js';

/** Scryfall lists colors by the alphabet. */
function colorList(colors: readonly string[]): string[] {
  return colors.toSorted();
}

function faceFields(face: CardFace): Fields {
  return {
    name: face.name,
    mana_cost: face.manaCost ?? '',
    type_line: face.typeLine ?? '',
    oracle_text: face.oracleText ?? '',
    power: face.power ?? undefined,
    toughness: face.toughness ?? undefined,
    loyalty: face.loyalty ?? undefined,
    defense: face.defense ?? undefined,
  };
}

/** A field that the card doesn't have is undefined, so that it hides an older value and is left out of JSON. */
export function oracleFields(card: Card, formats: Iterable<string>): { top: Fields; faces: Fields[] } {
  const twoSided = isTwoSided(card) && card.faces.length > 1;
  const only = card.faces.length === 1 ? card.faces[0] : undefined;
  const legalities: Record<string, string> = {};
  if (card.hasLegalities) for (const format of formats) legalities[format] = card.legalities[format] ?? 'not_legal';
  return {
    top: {
      name: card.name,
      layout: card.layout,
      mana_cost: twoSided ? undefined : (card.manaCost ?? ''),
      cmc: card.manaValue,
      type_line: card.typeLine,
      power: card.power ?? undefined,
      toughness: card.toughness ?? undefined,
      ...(only && { ...faceFields(only), name: card.name }),
      colors: twoSided ? undefined : colorList(card.colors),
      color_identity: colorList(card.colorIdentity),
      keywords: card.keywords,
      legalities,
    },
    faces: only
      ? []
      : card.faces.map((face) => ({
          object: 'card_face',
          ...faceFields(face),
          colors: twoSided ? colorList(face.colors) : undefined,
        })),
  };
}
