// What an object is before any effect but a copy effect: its card, or the face-down 2/2.

import { parseBody } from '../oracle/body.js';
import { type Characteristics, UNKNOWN } from '../oracle/characteristics.js';
import { readGranted } from '../oracle/read-abilities.js';
import { hasKeyword } from '../oracle/traits.js';
import type { FaceDownCause } from '../table.js';
import type { Piece } from './pieces.js';

const FACE_DOWN: Characteristics = {
  ...UNKNOWN,
  known: true,
  manaValue: 0,
  types: ['Creature'],
  power: 2,
  toughness: 2,
};
const WARDED: Characteristics = { ...FACE_DOWN, abilities: readGranted('Ward {2}') };
const FACE_DOWN_IN_EXILE: Characteristics = { ...UNKNOWN, known: true };

function asAura(card: Characteristics): Characteristics {
  const abilities = [...card.abilities, ...readGranted('Enchant creature')];
  return { ...card, types: ['Enchantment'], subtypes: ['Aura'], power: null, toughness: null, abilities };
}

function asEquipment(card: Characteristics): Characteristics {
  const types = card.types.filter((type) => type !== 'Creature');
  return { ...card, types, subtypes: ['Equipment'], power: null, toughness: null };
}

export const faceDownBody = (cause: FaceDownCause): Characteristics =>
  cause === 'DISGUISE' || cause === 'CLOAK' ? WARDED : FACE_DOWN;

/** In the words of an effect's `becomes`. */
export function describeFaceDown({ faceDown, faceDownAs }: Piece): string | undefined {
  return faceDown && (faceDownAs ?? `2/2 creature${faceDownBody(faceDown) === WARDED ? ' with ward {2}' : ''}`);
}

export function ownCharacteristics(piece: Piece): Characteristics {
  const { faceDown } = piece;
  if (faceDown && piece.zone === 'EXILE') return FACE_DOWN_IN_EXILE;
  if (faceDown) return (piece.faceDownAs && parseBody(piece.faceDownAs)) || faceDownBody(faceDown);
  const { printed } = piece.inView;
  if (!printed) return UNKNOWN;
  if (piece.transformed && printed.back) return printed.back;
  const { front } = printed;
  if (piece.x && piece.zone === 'STACK')
    return { ...front, manaValue: (front.manaValue ?? 0) + piece.x * (front.manaCost?.match(/X/g)?.length ?? 0) };
  if (piece.attachedTo === undefined && !piece.becameAura) return front;
  if (printed.auraBy && !front.subtypes.includes('Aura')) return asAura(front);
  return hasKeyword(front, 'reconfigure') ? asEquipment(front) : front;
}
