// What casting face down and face up have in common.
import type { Described } from '../oracle/filter.js';
import { hasKeyword } from '../oracle/traits.js';
import type { FaceDownCause } from '../table.js';
import { dropEffect } from './effects.js';
import type { Game } from './game.js';
import { type InForce, lawsWith } from './laws.js';
import { applyLayers } from './layers.js';
import { illegal, type Outcome, say } from './outcome.js';
import type { Aimed, Piece } from './pieces.js';
import { notice } from './triggers.js';
import { topOfLibrary } from './visibility.js';
import { relocate } from './zones.js';

const isAtHand = ({ owner, zone }: Piece, player: string): boolean =>
  owner === player && (zone === 'HAND' || zone === 'COMMAND');

/** An effect's leave to cast this very card from where it is. */
export const leaveToCast = (game: Game, piece: Piece, player: string): InForce<'castsObjects'> | undefined =>
  lawsWith(game, 'castsObjects').find(({ scene }) => scene.you === player && scene.objects.includes(piece));

function waysFromTop(game: Game, piece: Piece, player: string): InForce<'castsFromTop'>[] {
  if (topOfLibrary(game, player) !== piece) return [];
  return lawsWith(game, 'castsFromTop').filter(
    ({ law, scene }) => scene.you === player && !(law.serves && scene.sourceHas('USED')),
  );
}

/** What anyone can tell, whatever the card is. */
export function zoneRefusal(game: Game, piece: Piece, player: string): Outcome | undefined {
  if (piece.zone === 'COMMAND') game.assume('noCommanderTax', { object: piece });
  if (isAtHand(piece, player) || leaveToCast(game, piece, player) || waysFromTop(game, piece, player).length > 0)
    return undefined;
  return illegal(say('notInHand', { object: piece, player }), 'may-cast', 'casting');
}

/** Finds and uses the leave to cast this spell from the top of the library, if that is where it lies. */
export function topRefusal(game: Game, piece: Piece, spell: Described): Outcome | undefined {
  const player = spell.controller;
  if (piece.zone !== 'LIBRARY' || leaveToCast(game, piece, player)) return undefined;
  const ways = waysFromTop(game, piece, player).filter(({ hook, scene }) => hook(spell, scene));
  const way = ways.find(({ law }) => !law.serves) ?? ways[0];
  if (!way) return illegal(say('notInHand', { object: piece, player }), 'may-cast', 'casting');
  if (way.law.serves) game.remember('USED', player, way.scene.source);
  game.cite('may-cast');
  return undefined;
}

export function splitSecondRefusal(game: Game): Outcome | undefined {
  const object = game.pieces.find(({ zone, now }) => zone === 'STACK' && hasKeyword(now, 'split second'));
  return object && illegal(say('splitSecond', { object }), 'split-second', 'cast-timing');
}

export function banRefusal(game: Game, spell: Described): Outcome | undefined {
  const ban = lawsWith(game, 'forbidsCast').find(({ hook, scene }) => hook(spell, scene));
  return ban && illegal(say('castForbidden', { player: spell.controller }), 'may-cast', 'cannot-turn-up');
}

export const isStackEmpty = (game: Game): boolean =>
  game.triggers.length === 0 && !game.pieces.some(({ zone }) => zone === 'STACK');

export const isSorceryTime = (game: Game, player: string): boolean =>
  game.activePlayer === player && game.mainPhase && isStackEmpty(game);

/** `spell` is the object as it would be on the stack. */
export function timingRefusal(game: Game, spell: Described): Outcome | undefined {
  const player = spell.controller;
  if ((game.priority ?? player) !== player) return illegal(say('noPriority', { player }), 'priority', 'cast-timing');
  const isTimely =
    isSorceryTime(game, player) ||
    spell.now.types.includes('Instant') ||
    hasKeyword(spell.now, 'flash') ||
    lawsWith(game, 'givesFlash').some(({ hook, scene }) => hook(spell, scene));
  return isTimely ? splitSecondRefusal(game) : illegal(say('wrongTiming', { player }), 'cast-timing');
}

/** The generic mana that is added to the spell's cost, or taken off it. An effect on "the next spell" is used up. */
export function adjustCost(game: Game, piece: Piece, spell: Described): number {
  let sum = 0;
  for (const { law, hook, scene, effect } of lawsWith(game, 'spellCost')) {
    // A card that is being cast is on the stack, where its own ability no longer works.
    const change = !effect && scene.source === piece ? 0 : hook(spell, scene);
    if (change !== 0 && law.serves === 'once') dropEffect(game, effect);
    sum += change;
  }
  return sum;
}

export function putOnStack(game: Game, piece: Piece, player: string, aimed: Aimed, faceDown?: FaceDownCause): void {
  const fromHand = piece.zone === 'HAND';
  relocate(game, [piece], 'STACK', faceDown);
  Object.assign(piece, aimed);
  piece.controller = player;
  for (const waiting of game.triggers) waiting.beneath ??= piece;
  applyLayers(game);
  if (faceDown) game.remember('CAST_FACE_DOWN', player);
  game.record('CAST', piece, player, faceDown ? 'eventCastFaceDown' : 'eventCast', { player, object: piece });
  notice(game, { on: 'cast', pieces: [piece], by: player, x: aimed.x, fromHand });
}
