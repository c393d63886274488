// Finds the abilities that trigger, and puts them on the stack.
import type { Ability } from '../oracle/ability.js';
import { matches } from '../oracle/filter.js';
import type { Condition, Occasion, Trigger } from '../oracle/trigger.js';
import { LIMITS } from '../table.js';
import type { Game } from './game.js';
import { NONE, type Piece } from './pieces.js';

export interface Occurrence {
  readonly on: Occasion;
  /** What it happened to, all at once. */
  readonly pieces: readonly Piece[];
  /** They came one after another instead. */
  readonly oneByOne?: boolean;
  /** Who did it. */
  readonly by?: string;
  /** The X that the piece's own abilities use. */
  readonly x?: number | undefined;
}

/** Undefined where it depends on an unknown card. */
function fits({ subject }: Condition, source: Piece, piece: Piece): boolean | undefined {
  if (subject === 'self') return piece === source;
  if (subject === 'attached') return source.attachedTo === piece.id;
  return matches(subject, piece, source.controller, source);
}

function isListening(source: Piece, trigger: Trigger, { on, pieces }: Occurrence): boolean {
  if (source.zone === 'STACK')
    return on === 'cast' && pieces[0] === source && trigger.conditions.some(({ subject }) => subject === 'self');
  return source.zone === (trigger.fromGraveyard ? 'GRAVEYARD' : 'BATTLEFIELD');
}

function fire(game: Game, source: Piece, ability: Ability, given: number | undefined): void {
  const { text, keyword } = ability;
  const { controller } = source;
  const x = /\bX\b/.test(text) ? given : undefined;
  game.pending.push({ source, text, controller, targets: NONE, lostTargets: NONE, x, beneath: undefined });
  const values = { object: source, text, x: x ?? 0 };
  game.record('TRIGGERED', source, controller, x === undefined ? 'eventTriggered' : 'eventTriggeredWithX', values);
  game.cite(keyword === 'ward' ? 'ward' : 'triggering');
  if (ability.trigger?.conditional) game.assume('conditionTakenAsMet', values);
}

function check(game: Game, source: Piece, ability: Ability, trigger: Trigger, occurrence: Occurrence): void {
  const { on, by, pieces } = occurrence;
  let unsure = trigger.unread.includes(on);
  const conditions = trigger.conditions.filter(
    (condition) => condition.on === on && (!condition.by || (condition.by === 'you') === (by === source.controller)),
  );
  if (conditions.length > 0 && on === 'dread') fire(game, source, ability, undefined);
  for (const piece of conditions.length > 0 ? pieces : NONE) {
    const met = conditions.find((condition) => fits(condition, source, piece));
    if (!met) unsure ||= conditions.some((condition) => fits(condition, source, piece) === undefined);
    if (!met || (trigger.onlyIf && !matches(trigger.onlyIf, piece, source.controller))) continue;
    fire(game, source, ability, piece === source ? occurrence.x : undefined);
    if (met.once && !occurrence.oneByOne) break;
  }
  if (unsure) game.assume('triggerNotJudged', { object: source, text: ability.text });
}

/** For something that leaves the battlefield, call it beforehand: those abilities look back in time. */
export function notice(game: Game, occurrence: Occurrence): void {
  if (occurrence.pieces.length === 0 && occurrence.on !== 'dread') return;
  for (const source of game.pieces) {
    // Past the limit the action is refused anyway.
    if (game.pending.length > LIMITS.triggers) return;
    for (const ability of source.now.abilities) {
      const { trigger } = ability;
      if (trigger && isListening(source, trigger, occurrence)) check(game, source, ability, trigger, occurrence);
    }
  }
}

/** The active player's go on first, then each other player's in turn order. */
export function stackPending(game: Game): void {
  if (game.pending.length === 0) return;
  const { seats } = game;
  const active = seats.findIndex(({ id }) => id === game.activePlayer);
  for (const { id, lost } of [...seats.slice(active), ...seats.slice(0, active)]) {
    const theirs = lost ? NONE : game.pending.filter(({ controller }) => controller === id);
    if (theirs.length > 1) game.assume('triggerOrder', { player: id });
    game.triggers.push(...theirs);
  }
  game.pending = [];
}
