// A card's characteristics before any effect, read once for each card.

import { type Card, type CardFace, isDoubleFaced } from '../card.js';
import type { Optional } from '../field.js';
import type { Zone } from '../table.js';
import type { FaceDownAbility } from './ability.js';
import { type Characteristics, UNKNOWN } from './characteristics.js';
import { manaValueOf, parseManaCost } from './mana.js';
import { readAbilities } from './read-abilities.js';
import { remembering } from './remembering.js';
import { COLORS, inColorOrder, SUPERTYPES } from './words.js';

export interface Printed {
  /** The card in any zone: its front or main face, or both halves of a split card. */
  readonly front: Characteristics;
  /** The back of a double-faced card that lists one. */
  readonly back: Characteristics | undefined;
  /** While it is attached, it is an Aura: by its own ability, or because it was bestowed. */
  readonly auraBy: 'ability' | 'bestow' | undefined;
}

const wholeNumber = (stat: Optional<string>): number | null => (stat && /^[+-]?\d+$/.test(stat) ? Number(stat) : null);

function colorsOf({ colors, manaCost, oracleText }: CardFace): string[] {
  if (colors?.length) return inColorOrder(colors);
  // Sources give no colors for the faces of a card with an ordinary back.
  if (/^Devoid\b|^[^.\n]* is colorless\./m.test(oracleText ?? '')) return [];
  return COLORS.filter((color) => manaCost?.includes(color));
}

const homeOf = (kinds: string): Zone =>
  /Instant|Sorcery/.test(kinds)
    ? 'STACK'
    : /\b(?:Emblem|Plane|Phenomenon|Vanguard|Scheme|Conspiracy)\b/.test(kinds)
      ? 'COMMAND'
      : 'BATTLEFIELD';

// Cards share these lists, which then stay in the processor's cache.
const readKinds = remembering((kinds) => {
  const words = kinds.split(' ');
  return {
    supertypes: words.filter((word) => SUPERTYPES.has(word)),
    types: words.filter((word) => !SUPERTYPES.has(word)),
  };
});
const readSubtypes = remembering((subtypes): string[] => subtypes.match(/Time Lord|\S+/g)?.slice() ?? []);
const readColors = remembering((letters) => [...letters]);

function readFace(face: CardFace): Characteristics {
  if (!face.typeLine) return { ...UNKNOWN, name: face.name };
  const [kinds = '', subtypes = ''] = face.typeLine.split(/ [—-] /);
  const { supertypes, types } = readKinds(kinds);
  const mana = parseManaCost(face.manaCost ?? '');
  return {
    known: true,
    name: face.name,
    manaCost: face.manaCost || null,
    manaValue: mana ? manaValueOf(mana) : 0,
    colors: readColors(colorsOf(face).join('')),
    supertypes,
    types,
    subtypes: readSubtypes(subtypes),
    power: wholeNumber(face.power),
    toughness: wholeNumber(face.toughness),
    abilities: readAbilities(face.oracleText ?? '', face.name, homeOf(kinds)),
    startingCounters: face.loyalty ?? face.defense ?? null,
  };
}

function bothHalves(card: Card, halves: Characteristics[]): Characteristics {
  const union = (part: (half: Characteristics) => readonly string[]): string[] => [...new Set(halves.flatMap(part))];
  return {
    ...UNKNOWN,
    known: true,
    name: card.name,
    manaCost: halves.flatMap((half) => half.manaCost ?? []).join(' // ') || null,
    manaValue: halves.reduce((sum, half) => sum + (half.manaValue ?? 0), 0),
    colors: inColorOrder(union((half) => half.colors)),
    supertypes: union((half) => half.supertypes),
    types: union((half) => half.types),
    subtypes: union((half) => half.subtypes),
    abilities: halves.flatMap((half) => half.abilities),
  };
}

function read(card: Card): Printed {
  if (card.layout === 'split')
    return { front: bothHalves(card, card.faces.map(readFace)), back: undefined, auraBy: undefined };
  const [first = { name: card.name }, second] = card.faces;
  // An art card has no type line, and nothing more to know.
  const front = Object.assign(readFace(first), { known: true });
  const back = second && isDoubleFaced(card) && card.layout !== 'meld' ? readFace(second) : undefined;
  if (back && card.layout !== 'modal_dfc') back.manaValue = front.manaValue;
  const text = first.oracleText ?? '';
  return {
    front,
    back,
    auraBy: /^Bestow\b/m.test(text) ? 'bestow' : /becomes an Aura/.test(text) ? 'ability' : undefined,
  };
}

const remembered = new WeakMap<Card, Printed>();

export function printed(card: Card): Printed {
  let known = remembered.get(card);
  if (!known) {
    known = read(card);
    remembered.set(card, known);
  }
  return known;
}

/** The card's morph, megamorph and disguise abilities, read from its Oracle text. */
export function faceDownAbilities(card: Card): FaceDownAbility[] {
  // Asked of every card in a long list, so most are spared the reading.
  if (!card.faces.some((face) => /morph|disguise/i.test(face.oracleText ?? ''))) return [];
  return printed(card).front.abilities.flatMap(({ faceDown }) =>
    faceDown ? { keyword: faceDown.keyword, cost: faceDown.cost } : [],
  );
}
