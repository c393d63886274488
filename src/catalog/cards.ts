import { compareText } from '../runtime/collections.js';
import type { StoredCard } from '../store/cards.js';
import type { StoredName } from '../store/snapshot.js';
import { fallbackChain, isEnglish } from '../text/locale.js';
import { symbolsOf } from '../text/symbols.js';

export type CardName = StoredName;
export type CardFace = StoredCard['faces'][number];

export interface Card extends StoredCard {
  readonly manaValue: number;
  readonly manaCost: string | null;
  readonly typeLine: string;
  /** Null for a card with several faces, as on Scryfall. */
  readonly oracleText: string | null;
  readonly power: string | null;
  readonly toughness: string | null;
  /** Every name but the English one: by locale, and within a locale the one to show first. */
  names: readonly CardName[];
}

const FACE_SEPARATOR = ' // ';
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

export function namesOf(card: StoredCard, names: readonly CardName[]): CardName[] {
  const englishFaces = card.name.split(FACE_SEPARATOR);
  // Sources also hold half-translated names, and one face's name alone.
  const translatedFaces = ({ text }: CardName): number =>
    text.split(FACE_SEPARATOR).filter((face) => !englishFaces.includes(face)).length;
  return names
    .filter(
      (name) =>
        !(name.text === card.name && isEnglish(name.locale)) &&
        (name.printed || !names.some((one) => one.printed && one.locale === name.locale && one.text === name.text)),
    )
    .sort(
      (a, b) =>
        compareText(a.locale, b.locale) ||
        Number(b.printed) - Number(a.printed) ||
        translatedFaces(b) - translatedFaces(a) ||
        compareText(a.text, b.text),
    )
    .filter((name, at, all) => name.text !== all[at - 1]?.text || name.locale !== all[at - 1]?.locale)
    .slice(); // A filtered array keeps room to grow.
}

export function makeCard(stored: StoredCard, names: readonly CardName[]): Card {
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
    faces,
    asOf: stored.asOf,
    importId: stored.importId,
    manaValue: stored.manaValue ?? manaValueOf(stored),
    manaCost: (front && joinFaces(faces, 'manaCost')) || null,
    typeLine: joinFaces(faces, 'typeLine'),
    oracleText: faces.length === 1 ? (front?.oracleText ?? null) : null,
    power: front?.power ?? null,
    toughness: front?.toughness ?? null,
    names: namesOf(stored, names),
  };
}

/** The printed name in that locale, else the community's, else the English one. */
export function nameIn(card: Card, locale: string): string {
  if (isEnglish(locale)) return card.name;
  for (const tag of fallbackChain(locale)) {
    const name = card.names.find((each) => each.locale === tag);
    if (name) return name.text;
  }
  return card.name;
}
