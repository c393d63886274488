import { FACE_SEPARATOR } from '../names/named-card.js';
import type { StoredCard } from '../store/cards.js';
import type { StoredName } from '../store/snapshot.js';
import { symbolsOf } from '../text/symbols.js';

export type CardName = StoredName;
export type CardFace = StoredCard['faces'][number];

export interface Card extends StoredCard {
  readonly manaValue: number;
  readonly gameChanger: boolean;
  readonly manaCost: string | null;
  readonly typeLine: string;
  /** Null for a card with several faces, as on Scryfall. */
  readonly oracleText: string | null;
  readonly power: string | null;
  readonly toughness: string | null;
}

/** Layouts whose faces share one side of the card. The others have no cost or size apart from their faces'. */
const ONE_SIDED_LAYOUTS = new Set(['split', 'flip', 'adventure', 'prepare']);

function symbolValue(symbol: string): number {
  if (/^[XYZ]$/.test(symbol)) return 0;
  if (/^H[WUBRG]$/.test(symbol)) return 0.5;
  return Number(/^\d+/.exec(symbol)?.[0] ?? 1);
}

function manaValueOf({ layout, faces }: StoredCard): number {
  const costs = (layout === 'split' ? faces : faces.slice(0, 1)).map((face) => face.manaCost).join('');
  return symbolsOf(costs).reduce((sum, symbol) => sum + symbolValue(symbol.slice(1, -1)), 0);
}

function joinFaces(faces: readonly CardFace[], field: 'manaCost' | 'typeLine'): string {
  if (faces.length === 1) return faces[0]?.[field] ?? '';
  return faces.flatMap((face) => face[field] ?? []).join(FACE_SEPARATOR);
}

export function makeCard(stored: StoredCard): Card {
  const { faces } = stored;
  const front = faces.length === 1 || ONE_SIDED_LAYOUTS.has(stored.layout) ? faces[0] : undefined;
  // Field by field: after a spread, V8 gives every card a hidden class of its own, which doubles its size.
  return {
    id: stored.id,
    name: stored.name,
    layout: stored.layout,
    colors: stored.colors,
    colorIdentity: stored.colorIdentity,
    keywords: stored.keywords,
    legalities: stored.legalities,
    hasLegalities: stored.hasLegalities,
    faces,
    producedMana: stored.producedMana,
    gameChanger: stored.gameChanger ?? false,
    edhrecRank: stored.edhrecRank,
    retiredAt: stored.retiredAt,
    replacedBy: stored.replacedBy,
    asOf: stored.asOf,
    importId: stored.importId,
    manaValue: stored.manaValue ?? manaValueOf(stored),
    manaCost: (front && joinFaces(faces, 'manaCost')) || null,
    typeLine: joinFaces(faces, 'typeLine'),
    oracleText: faces.length === 1 ? (front?.oracleText ?? null) : null,
    power: front?.power ?? null,
    toughness: front?.toughness ?? null,
  };
}
