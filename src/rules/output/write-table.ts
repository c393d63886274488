// The table, as input for the next action and as objects to show.

import type { Card } from '../card.js';
import type { Game } from '../game/game.js';
import type { Aimed, Piece, Seat, Sight, Waiting } from '../game/pieces.js';
import type { Ability } from '../oracle/ability.js';
import { UNKNOWN } from '../oracle/characteristics.js';
import { printPool } from '../oracle/mana.js';
import type { Table, TableObject, TablePlayer, TableTrigger } from '../table.js';
import type { GameObject } from '../verdict.js';

function writeSeat({ id, life, pool, restricted, lost }: Seat): TablePlayer {
  const player: TablePlayer = { id, life };
  if (pool) player.mana = printPool(pool);
  if (restricted.length > 0)
    player.restrictedMana = restricted.map(({ pool, only }) => ({ mana: printPool(pool), only }));
  if (lost) player.lost = true;
  return player;
}

function writeAim(written: TableObject | TableTrigger, { targets, lostTargets, targetPlaces, modes, x }: Aimed): void {
  if (targets.length > 0) written.targets = [...targets];
  if (lostTargets.length > 0) written.lostTargets = lostTargets;
  if (targetPlaces) written.targetPlaces = targetPlaces;
  if (modes.length > 0) written.modes = modes;
  if (x !== undefined) written.x = x;
}

function writePiece(piece: Piece, shows: Sight): TableObject {
  const { id, zone, owner } = piece;
  const { reference, token, printed } = piece.seenWith(shows);
  const named = reference !== undefined;
  const object: TableObject = named ? { id, card: reference, zone, owner } : { id, zone, owner };
  if (piece.controller !== owner) object.controller = piece.controller;
  if (piece.faceDown) object.faceDown = piece.faceDown;
  if (token !== undefined) object.token = token;
  if (piece.faceDownAs !== undefined) object.faceDownAs = piece.faceDownAs;
  if (piece.enteredUnder !== undefined) object.enteredUnder = piece.enteredUnder;
  if (piece.exiledBy !== undefined) object.exiledBy = piece.exiledBy;
  if (piece.tapped) object.tapped = true;
  if (piece.damage > 0) object.damage = piece.damage;
  if (piece.counters.length > 0) object.counters = piece.counters;
  if (piece.attachedTo !== undefined) object.attachedTo = piece.attachedTo;
  if (named && piece.transformed !== (reference === printed?.back?.name)) object.transformed = piece.transformed;
  if (zone === 'STACK') writeAim(object, piece);
  return object;
}

function writeTrigger(waiting: Waiting): TableTrigger {
  const trigger: TableTrigger = { source: waiting.source.id, controller: waiting.controller };
  if (waiting.text !== undefined) trigger.ability = waiting.text;
  writeAim(trigger, waiting);
  if (waiting.beneath) trigger.beneath = waiting.beneath.id;
  if (waiting.sourceName !== undefined) trigger.sourceName = waiting.sourceName;
  if (waiting.about.length > 0) trigger.about = waiting.about;
  if (waiting.sourceHasMoved) trigger.sourceHasMoved = true;
  if (waiting.lastKnown.length > 0) trigger.lastKnown = waiting.lastKnown;
  return trigger;
}

export function writeTable(game: Game, shows: Sight): Table {
  const table: Table = {
    players: game.seats.map(writeSeat),
    activePlayer: game.activePlayer,
    mainPhase: game.mainPhase,
    objects: game.pieces.map((piece) => writePiece(piece, shows)),
    effects: game.effects.map(({ pieces, stated }) => Object.assign({ objects: pieces.map(({ id }) => id) }, stated)),
    triggers: game.triggers.map(writeTrigger),
  };
  if (game.priority !== undefined) table.priority = game.priority;
  if (game.deeds.length > 0) table.thisTurn = game.deeds;
  return table;
}

/** A second flying adds nothing, but a second ward triggers too. */
function distinctTexts(abilities: readonly Ability[]): string[] {
  const seen = new Set<string>();
  return abilities
    .filter(({ text, trigger }) => trigger || (!seen.has(text.toLowerCase()) && seen.add(text.toLowerCase())))
    .map(({ text }) => text);
}

export function describePiece<C extends Card>(piece: Piece, shows: Sight): GameObject<C> {
  const { card, printed } = piece.seenWith(shows);
  const now = piece.isPublic || piece.faceDown ? piece.now : (printed?.front ?? UNKNOWN);
  const { abilities } = now;
  return {
    id: piece.id,
    card: (card as C | undefined) ?? null,
    zone: piece.zone,
    owner: piece.owner,
    controller: piece.controller,
    faceDown: piece.faceDown ?? null,
    tapped: piece.tapped,
    damage: piece.damage,
    counters: piece.counters,
    attachedTo: piece.attachedTo ?? null,
    name: now.name,
    manaCost: now.manaCost,
    manaValue: now.manaValue,
    colors: now.colors,
    supertypes: now.supertypes,
    types: now.types,
    subtypes: now.subtypes,
    power: now.power,
    toughness: now.toughness,
    abilities: piece.altered && abilities.length > 1 ? distinctTexts(abilities) : abilities.map(({ text }) => text),
  };
}
