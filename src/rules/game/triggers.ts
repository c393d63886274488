// Finds the abilities that trigger, and puts them on the stack.
import { type Ability, worksWhereItIs } from '../oracle/ability.js';
import { matches } from '../oracle/filter.js';
import type { Condition, Occasion, Trigger } from '../oracle/trigger.js';
import { normalize } from '../oracle/words.js';
import { LIMITS } from '../table.js';
import { dropEffect } from './effects.js';
import type { Game } from './game.js';
import { lawsWith, sceneOf } from './laws.js';
import { type Effect, NONE, type Piece, UNAIMED, type Waiting } from './pieces.js';
import { TableScene } from './table-scene.js';

export interface Occurrence {
  readonly on: Occasion;
  /** What it happened to, all at once. Without it: to a player alone. */
  readonly pieces?: readonly Piece[] | undefined;
  /** They came one after another instead. */
  readonly oneByOne?: boolean;
  /** Who did it. */
  readonly by?: string;
  /** What else a text may speak of: the spell that targets, or the card that manifest dread put away. */
  readonly about?: readonly Piece[];
  /** An ability did it, and not a spell. */
  readonly byAbility?: boolean;
  readonly fromHand?: boolean;
  /** The X that the piece's own abilities use. */
  readonly x?: number | undefined;
}

/** A triggered ability that is watching: an object's own, or a delayed one that an effect holds. */
interface Watcher {
  readonly source: Piece;
  readonly controller: string;
  readonly ability: Ability;
  readonly trigger: Trigger;
  readonly effect: Effect | undefined;
}

/** An ability as it goes on the stack. It keeps the name in its text, which its source may later hide or lose. */
export function waitingFor(source: Piece, controller: string, text: string): Waiting {
  const { name } = source.now;
  const isNamed =
    name !== null && text.includes(name.slice(0, 3)) && normalize(text, name) !== normalize(text, undefined);
  const { targets, lostTargets, targetPlaces, modes, x } = UNAIMED;
  const sourceName = isNamed ? name : undefined;
  return {
    source,
    text,
    sourceName,
    controller,
    targets,
    lostTargets,
    targetPlaces,
    modes,
    x,
    beneath: undefined,
    about: NONE,
    sourceHasMoved: false,
    lastKnown: NONE,
  };
}

/** Undefined where it depends on an unknown card. */
function fits({ subject }: Condition, { source, controller, effect }: Watcher, piece: Piece): boolean | undefined {
  if (subject === 'self') return piece === source;
  if (subject === 'attached') return source.attachedTo === piece.id;
  if (subject === 'linked') return effect?.pieces.includes(piece) === true;
  return matches(subject, piece, controller, source);
}

/** What the ability's "it" and "that player" are. Its own source goes without saying. */
function aboutOf(
  { ability, trigger, effect }: Watcher,
  { on, by, about = NONE }: Occurrence,
  pieces: readonly Piece[],
): string[] {
  const isOwn = trigger.conditions.every(({ subject }) => subject === 'self');
  const others = ability.keyword === 'ward' || on === 'dread' ? about : NONE;
  const objects = [...(isOwn ? NONE : pieces.length > 0 ? pieces : (effect?.pieces ?? NONE)), ...others];
  const namesPlayer =
    by !== undefined && (ability.keyword === 'ward' || /\bthat (?:player\b|spell's controller)/i.test(ability.text));
  return [...objects.map(({ id }) => id), ...(namesPlayer ? [by] : [])];
}

function fire(game: Game, watcher: Watcher, occurrence: Occurrence, pieces: readonly Piece[]): void {
  const { source, controller, ability, trigger, effect } = watcher;
  const { text, keyword } = ability;
  const holds = trigger.onlyIf
    ? trigger.onlyIf(new TableScene(game, controller, source, pieces.length > 0 ? pieces : [source]))
    : true;
  if (trigger.onlyIf) game.cite('intervening-if');
  if (holds === false || (trigger.oncePerTurn && game.hasDone('TRIGGERED', source.id))) return;
  if (trigger.oncePerTurn) game.remember('TRIGGERED', controller, source);
  const x = pieces[0] === source && /\bX\b/.test(text) ? occurrence.x : undefined;
  const values = { object: source, text, x: x ?? 0 };
  const canRepeat = source.zone === 'BATTLEFIELD' && !effect && !trigger.oncePerTurn;
  const repeats = canRepeat
    ? lawsWith(game, 'repeatsTrigger').filter(({ hook, scene }) => hook(source, scene, occurrence.on, pieces))
    : NONE;
  for (let time = 0; time <= repeats.length; time++) {
    const waiting = waitingFor(source, controller, text);
    waiting.x = x;
    waiting.about = aboutOf(watcher, occurrence, pieces);
    game.pending.push(waiting);
    game.record('TRIGGERED', source, controller, x === undefined ? 'eventTriggered' : 'eventTriggeredWithX', values);
  }
  game.cite(keyword === 'ward' ? 'ward' : effect ? 'delayed-trigger' : 'triggering');
  if (repeats.length > 0) game.cite('extra-trigger');
  if (trigger.conditional || holds === undefined) game.assume('conditionTakenAsMet', values);
  if (!text.startsWith('Whenever')) dropEffect(game, effect);
}

function check(game: Game, watcher: Watcher, occurrence: Occurrence): void {
  const { on, by, pieces } = occurrence;
  const { trigger, controller, source, ability } = watcher;
  let unsure = trigger.unread.includes(on);
  const conditions = trigger.conditions.filter(
    (condition) =>
      condition.on === on &&
      (!condition.by || (condition.by === 'you') === (by === controller)) &&
      !(on === 'targeted' && condition.bySpell && occurrence.byAbility) &&
      (!condition.fromHand || occurrence.fromHand),
  );
  if (conditions.length > 0 && !pieces) fire(game, watcher, occurrence, NONE);
  const together: Piece[] = [];
  for (const piece of (conditions.length > 0 && pieces) || NONE) {
    const met = conditions.find((condition) => fits(condition, watcher, piece));
    if (!met) unsure ||= conditions.some((condition) => fits(condition, watcher, piece) === undefined);
    else if (met.once && !occurrence.oneByOne) together.push(piece);
    else fire(game, watcher, occurrence, [piece]);
  }
  if (together.length > 0) fire(game, watcher, occurrence, together);
  if (unsure) game.assume('triggerNotJudged', { object: source, text: ability.text });
}

function isListening(source: Piece, ability: Ability, trigger: Trigger, { on, pieces }: Occurrence): boolean {
  if (!trigger.conditions.some((condition) => condition.on === on) && !trigger.unread.includes(on)) return false;
  if (source.zone !== 'STACK') return worksWhereItIs(ability, source.zone);
  const isOwn = trigger.conditions.some(({ subject }) => subject === 'self') || /^When you cast/.test(ability.text);
  return on === 'cast' && pieces?.[0] === source && isOwn;
}

function lessSilenced(game: Game, occurrence: Occurrence): Occurrence {
  const laws = occurrence.on === 'enters' ? lawsWith(game, 'silencesEntering') : NONE;
  if (laws.length === 0) return occurrence;
  return {
    ...occurrence,
    pieces: occurrence.pieces?.filter((piece) => !laws.some(({ hook, scene }) => hook(piece, scene))),
  };
}

/** For something that leaves the battlefield, call it beforehand: those abilities look back in time. */
export function notice(game: Game, happened: Occurrence): void {
  const occurrence = lessSilenced(game, happened);
  if (occurrence.pieces?.length === 0) return;
  for (const source of game.pieces) {
    // Past the limit the action is refused anyway.
    if (game.pending.length > LIMITS.triggers) return;
    for (const ability of source.now.abilities) {
      const { trigger } = ability;
      if (trigger && isListening(source, ability, trigger, occurrence))
        check(game, { source, controller: source.controller, ability, trigger, effect: undefined }, occurrence);
    }
  }
  for (const effect of game.effects)
    for (const ability of effect.rules) {
      const { you: controller, source = effect.pieces[0] } = sceneOf(game, effect);
      if (ability.trigger && source)
        check(game, { source, controller, ability, trigger: ability.trigger, effect }, occurrence);
    }
}

/** The active player's go on first, then each other player's in turn order. */
export function stackPending(game: Game): void {
  if (game.pending.length === 0) return;
  for (const player of game.turnOrder) {
    const theirs = game.pending.filter(({ controller }) => controller === player);
    if (theirs.length > 1) game.assume('triggerOrder', { player });
    game.triggers.push(...theirs);
  }
  game.pending = [];
}
