// What one continuous effect does to one object, a layer at a time.

import type { Change } from '../oracle/ability.js';
import { type Characteristics, isCreature } from '../oracle/characteristics.js';
import { KEYWORD_COUNTERS } from '../oracle/keywords.js';
import { readGranted } from '../oracle/read-abilities.js';
import { CARD_TYPES, SUPERTYPES } from '../oracle/words.js';
import type { PowerToughness } from '../table.js';
import { clamp, NONE, type Piece } from './pieces.js';

/** A card's characteristics are shared between tables, so a piece gets a copy before its first change. */
function own(piece: Piece): Characteristics {
  if (!piece.altered) piece.now = { ...piece.now };
  piece.altered = true;
  return piece.now;
}

const including = (list: readonly string[], word: string): readonly string[] =>
  list.includes(word) ? list : [...list, word];

function strip(piece: Piece): void {
  own(piece).abilities = NONE;
  piece.stripped = true;
}

export function changeTypes(piece: Piece, change: Change): void {
  const now = own(piece);
  if (change.setsLandType) {
    if (!now.types.includes('Land') && !change.addsTypes?.includes('Land')) return;
    now.subtypes = [change.setsLandType];
    strip(piece);
  }
  if (change.replacesTypes) now.types = NONE;
  if (change.replacesSubtypes) now.subtypes = NONE;
  for (const word of change.addsTypes ?? NONE) {
    const part = CARD_TYPES.has(word) ? 'types' : SUPERTYPES.has(word) ? 'supertypes' : 'subtypes';
    now[part] = including(now[part], word);
  }
}

export function changeColors(piece: Piece, { setsColors }: Change): void {
  own(piece).colors = setsColors ?? NONE;
}

export function changeAbilities(piece: Piece, { losesAllAbilities, gains }: Change): void {
  if (losesAllAbilities) strip(piece);
  if (gains) own(piece).abilities = piece.now.abilities.concat(gains);
}

export function setSize(piece: Piece, power: number | null, toughness: number | null): void {
  const now = own(piece);
  now.power = power;
  now.toughness = toughness;
}

export function modifySize(piece: Piece, by: PowerToughness, times: number): void {
  if (!isCreature(piece.now)) return;
  const { power, toughness } = piece.now;
  setSize(
    piece,
    power === null ? null : clamp(power + by.power * times),
    toughness === null ? null : clamp(toughness + by.toughness * times),
  );
}

export function applyKeywordCounters(piece: Piece): void {
  for (const { kind } of piece.counters)
    if (KEYWORD_COUNTERS.has(kind.toLowerCase())) changeAbilities(piece, { gains: readGranted(kind) });
}

export function applySizeCounters(piece: Piece): void {
  for (const { kind, count } of piece.counters) {
    const size = /^([+-]\d{1,3})\/([+-]\d{1,3})$/.exec(kind);
    if (size) modifySize(piece, { power: Number(size[1]), toughness: Number(size[2]) }, count);
  }
}
