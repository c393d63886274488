import type { ChoiceAction } from '../action.js';
import { enterFaceUp } from '../game/arrival.js';
import { enterFaceDown } from '../game/face-down-entry.js';
import type { Game } from '../game/game.js';
import { applied, illegal, needsInfo, type Outcome, say } from '../game/outcome.js';
import { type Aimed, NONE, type Piece, type Waiting } from '../game/pieces.js';
import {
  asDeclared,
  chooseTargets,
  hasDeclared,
  noticeTargets,
  recheck,
  type Targets,
} from '../game/settle-targets.js';
import { send } from '../game/zones.js';
import { isInstantOrSorcery } from '../oracle/characteristics.js';
import { effectOfAbility, effectOfSpell, scriptsOf, triggeredAbilities } from '../wordings/effect.js';
import type { Resolution } from '../wordings/wording.js';
import { castingWithin } from './cast-face-up.js';
import { chooseModes, follow, NO_CONTEXT, resolutionOf, type Stacked, specsOf } from './follow.js';
import { isUntargeted } from './untargeted.js';

/** `delayed`: targets were chosen only now, and what that triggered must resolve first. */
function settleTargets(game: Game, stacked: Stacked, aimed: Aimed, spell?: Piece): Targets | 'fizzled' | 'delayed' {
  const { source, controller, effect } = stacked;
  if (aimed.modes.length === 0) aimed.modes = chooseModes(game, stacked, [...aimed.targets, ...game.chosen]);
  const scripts = scriptsOf(effect, aimed.modes);
  const aiming = { source, controller, specs: specsOf(scripts), x: aimed.x };
  const isAimless = isUntargeted(aimed, aiming.specs);
  if (hasDeclared(aimed) && !isAimless) {
    const declared = [...aimed.targets, ...aimed.lostTargets];
    game.chosen = game.chosen.filter((id) => !declared.includes(id));
    return recheck(game, aiming, aimed) ?? 'fizzled';
  }
  // Text that is left to the caller needs no target from them.
  const isLeft =
    scripts.length > 0 && scripts.every(({ steps, unapplied }) => unapplied !== undefined && steps.length === 0);
  if (isLeft && !isAimless && game.chosen.length === 0) return NONE;
  const targets = scripts.length > 0 && !isAimless ? chooseTargets(game, aiming, game.chosen.length > 0) : undefined;
  if (!targets) {
    game.cite(spell ? 'illegal-targets' : 'no-target');
    return 'fizzled';
  }
  Object.assign(aimed, asDeclared(targets));
  const before = game.pending.length;
  noticeTargets(game, aimed.targets, controller, spell);
  return game.pending.length > before ? 'delayed' : targets;
}

const targetsFirst = (object: Piece): Outcome =>
  applied(say('targetsTriggerFirst', { object }), 'targeting', 'triggering');

function resolveAbility(game: Game, waiting: Waiting): Outcome {
  const { source, controller } = waiting;
  const values = { object: source };
  game.subjects.push(source);
  const card = waiting.text === undefined ? source.read(game).printed?.front : source.inView.printed?.front;
  const text = waiting.text ?? (card && triggeredAbilities(card)[0]?.text);
  if (text === undefined) return needsInfo(source, 'resolving');
  if (waiting.text === undefined) game.readOffCard = { source, place: game.triggers.indexOf(waiting) };
  const effect = effectOfAbility(text, waiting.sourceName ?? source.now.name ?? card?.name ?? undefined);
  const stacked = { source, controller, effect };
  const contextual = (): Resolution => resolutionOf(game, stacked, waiting, waiting, castingWithin(game, controller));
  const others = game.triggers.filter((each) => each !== waiting);
  const all = game.triggers;
  game.triggers = others;
  if (effect.scripts[0]?.guard?.(contextual()) === false)
    return applied(say('conditionFails', values), 'intervening-if');
  const targets = settleTargets(game, stacked, waiting);
  if (targets === 'fizzled') return applied(say('abilityFizzles', values));
  if (targets === 'delayed') {
    game.triggers = all;
    return targetsFirst(source);
  }
  const isWhole = follow(contextual(), scriptsOf(effect, waiting.modes), targets);
  if (text.includes('has resolved this turn') && !waiting.sourceHasMoved) game.remember('RESOLVED', controller, source);
  if (/^ward\b/i.test(text)) game.cite('ward');
  game.cite('resolving');
  return applied(say(isWhole ? 'abilityResolves' : 'abilityResolvesUnapplied', values));
}

function resolveSpell(game: Game, spell: Piece): Outcome {
  const { controller, faceDown, faceDownAs, now } = spell;
  const values = { object: spell };
  game.subjects.push(spell);
  const stacked = { source: spell, controller, effect: effectOfSpell(now) };
  const targets = settleTargets(game, stacked, spell, spell);
  if (targets === 'fizzled') {
    send(game, [spell], 'GRAVEYARD');
    return applied(say('spellFizzles', values), 'illegal-targets');
  }
  if (!now.known) return needsInfo(spell, 'resolving');
  if (targets === 'delayed') return targetsFirst(spell);
  if (faceDown) {
    enterFaceDown(game, [spell], controller, faceDown, { body: faceDownAs });
    return applied(say('resolvesFaceDown', values), 'face-down-body', 'permanent-spell');
  }
  if (!isInstantOrSorcery(now)) {
    enterFaceUp(game, [spell], controller, { host: now.subtypes.includes('Aura') ? targets[0]?.[0] : undefined });
    return applied(say('permanentResolves', values), 'permanent-spell');
  }
  const run = resolutionOf(game, stacked, spell, NO_CONTEXT, castingWithin(game, controller));
  const isWhole = follow(run, scriptsOf(stacked.effect, spell.modes), targets);
  const isLeft = spell.zone === 'STACK';
  if (isLeft) send(game, [spell], 'GRAVEYARD');
  game.cite('resolving');
  return applied(say(!isLeft ? 'resolves' : isWhole ? 'spellResolves' : 'spellResolvesUnapplied', values));
}

export function resolveTop(game: Game, action: ChoiceAction): Outcome {
  const ability = game.triggers.findLast(({ beneath }) => !beneath);
  const spell = game.pieces.findLast(({ zone }) => zone === 'STACK');
  const controller = (ability ?? spell)?.controller;
  if (controller === undefined) return illegal(say('emptyStack'), 'top-of-stack', 'resolving');
  game.chosen = action.choose ?? NONE;
  game.openField = game.chosen.length === 0 ? 'choose' : undefined;
  game.chooser = action.player ?? undefined;
  // Priority goes round again, and no action passes it.
  game.priority = undefined;
  return ability ? resolveAbility(game, ability) : resolveSpell(game, spell as Piece);
}
