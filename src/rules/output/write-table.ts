// The table, as input for the next action and as objects to show.

import type { Card } from '../card.js';
import type { Game } from '../game/game.js';
import type { Aimed, Piece, Seat, Waiting } from '../game/pieces.js';
import type { Ability } from '../oracle/ability.js';
import { UNKNOWN } from '../oracle/characteristics.js';
import { printPool } from '../oracle/mana.js';
import type { Table, TableObject, TablePlayer, TableTrigger } from '../table.js';
import type { GameObject } from '../verdict.js';

export type Sight = (piece: Piece) => boolean;

function writeSeat({ id, life, pool, lost }: Seat): TablePlayer {
  const player: TablePlayer = { id, life };
  if (pool) player.mana = printPool(pool);
  if (lost) player.lost = true;
  return player;
}

function writeAim(written: TableObject | TableTrigger, { targets, lostTargets, x }: Aimed): void {
  if (targets.length > 0) written.targets = [...targets];
  if (lostTargets.length > 0) written.lostTargets = lostTargets;
  if (x !== undefined) written.x = x;
}

function writePiece(piece: Piece, isShown: boolean): TableObject {
  const { id, reference, zone, owner } = piece;
  const named = isShown && reference !== undefined;
  const object: TableObject = named ? { id, card: reference, zone, owner } : { id, zone, owner };
  if (piece.controller !== owner) object.controller = piece.controller;
  if (piece.faceDown) object.faceDown = piece.faceDown;
  if (piece.tapped) object.tapped = true;
  if (piece.damage > 0) object.damage = piece.damage;
  if (piece.counters.length > 0) object.counters = piece.counters;
  if (piece.attachedTo !== undefined) object.attachedTo = piece.attachedTo;
  if (named && piece.transformed !== (reference === piece.printed?.back?.name)) object.transformed = piece.transformed;
  if (zone === 'STACK') writeAim(object, piece);
  return object;
}

function writeTrigger(waiting: Waiting): TableTrigger {
  const trigger: TableTrigger = { source: waiting.source.id, controller: waiting.controller };
  if (waiting.text !== undefined) trigger.ability = waiting.text;
  writeAim(trigger, waiting);
  if (waiting.beneath) trigger.beneath = waiting.beneath.id;
  return trigger;
}

export function writeTable(game: Game, shows: Sight): Table {
  const table: Table = {
    players: game.seats.map(writeSeat),
    activePlayer: game.activePlayer,
    mainPhase: game.mainPhase,
    objects: game.pieces.map((piece) => writePiece(piece, shows(piece))),
    effects: game.effects.map(({ pieces, stated }) => Object.assign({ objects: pieces.map(({ id }) => id) }, stated)),
    triggers: game.triggers.map(writeTrigger),
  };
  if (game.priority !== undefined) table.priority = game.priority;
  return table;
}

/** A second flying adds nothing, but a second ward triggers too. */
function distinctTexts(abilities: readonly Ability[]): string[] {
  const seen = new Set<string>();
  return abilities
    .filter(({ text, trigger }) => trigger || (!seen.has(text.toLowerCase()) && seen.add(text.toLowerCase())))
    .map(({ text }) => text);
}

export function describePiece<C extends Card>(piece: Piece, isShown: boolean): GameObject<C> {
  const now = isShown || piece.faceDown ? piece.now : UNKNOWN;
  const { abilities } = now;
  return {
    id: piece.id,
    card: isShown ? ((piece.card as C | undefined) ?? null) : null,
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
