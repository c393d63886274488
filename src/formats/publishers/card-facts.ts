import { isHiddenLayout } from '../../records/layouts.js';
import type { CardFacts, FaceFacts } from '../../records/records.js';
import type { ScryfallCard, ScryfallFace } from './scryfall-shapes.js';

const COLORS = ['W', 'U', 'B', 'R', 'G'];

/** Both publishers' cards pass through here, in Scryfall's shape, so that they agree. */
export function cardFacts(id: string, card: ScryfallCard): CardFacts {
  const sourceFaces = card.card_faces?.length ? card.card_faces : [card];
  const faces = sourceFaces.map((face, index) => faceFacts(face, colorsOfFace(card, face, index)));
  const legalities: Record<string, string> = {};
  for (const [format, status] of Object.entries(card.legalities ?? {}).sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (status !== 'not_legal') legalities[format] = status;
  }
  return {
    id,
    name: card.name,
    layout: card.layout || 'normal',
    manaValue: card.cmc ?? sourceFaces[0]?.cmc ?? null,
    // A two-sided card has the colors of its front; a split card those of both halves.
    colors: inOrder(
      card.colors ?? (card.layout === 'split' ? faces : faces.slice(0, 1)).flatMap((face) => face.colors),
    ),
    colorIdentity: inOrder(card.color_identity ?? []),
    keywords: [...new Set(card.keywords)].sort(),
    legalities,
    hasLegalities: Boolean(card.legalities) || isHiddenLayout(card.layout ?? ''),
    faces,
    producedMana: [...new Set(card.produced_mana)].sort(),
    gameChanger: card.game_changer ?? null,
    edhrecRank: card.edhrec_rank ?? null,
  };
}

function faceFacts(face: ScryfallFace, colors: string[]): FaceFacts {
  return {
    name: face.name,
    manaCost: face.mana_cost || null,
    typeLine: face.type_line || null,
    oracleText: face.oracle_text || null,
    power: face.power || null,
    toughness: face.toughness || null,
    loyalty: face.loyalty || null,
    defense: face.defense || null,
    colors,
    ...(face.color_indicator?.length && { colorIndicator: inOrder(face.color_indicator) }),
  };
}

/** Scryfall gives no colors for faces that share one side of the card. */
function colorsOfFace(card: ScryfallCard, face: ScryfallFace, index: number): string[] {
  if (face.colors) return inOrder(face.colors);
  if (card.layout === 'flip' && face.type_line && card.colors) return inOrder(card.colors);
  if (index === 0 && card.colors?.length === 0) return [];
  return inOrder(face.color_indicator ?? [...(face.mana_cost ?? '')]);
}

function inOrder(colors: string[]): string[] {
  return COLORS.filter((color) => colors.includes(color));
}
