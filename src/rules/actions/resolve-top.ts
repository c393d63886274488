import type { ChoiceAction } from '../action.js';
import { enterFaceUp } from '../game/arrival.js';
import { noteUnapplied } from '../game/assumptions.js';
import { enterFaceDown } from '../game/face-down-entry.js';
import type { Game } from '../game/game.js';
import { applied, illegal, needsInfo, type Outcome, say } from '../game/outcome.js';
import { type Aimed, NONE, type Piece, type Waiting } from '../game/pieces.js';
import { type Settled, settleTargets } from '../game/settle-targets.js';
import { send } from '../game/zones.js';
import { isInstantOrSorcery } from '../oracle/characteristics.js';
import { effectOfSpell, type ReadEffect, readEffect, triggeredAbilities } from '../wordings/effect.js';
import { carryOut } from '../wordings/instructions.js';

interface Resolving {
  readonly source: Piece;
  readonly controller: string;
  readonly aimed: Aimed;
  readonly effect: ReadEffect;
}

/** Settles the targets and follows the text. Gives the targets that it resolved with. */
function perform(game: Game, { source, controller, aimed, effect }: Resolving, action: ChoiceAction): Settled {
  const { instructions, target: spec, text } = effect;
  const choose = action.choose ?? NONE;
  if (choose.length > 0 && (action.player ?? controller) !== controller)
    return illegal(say('onlyControllerChooses', { player: controller }), 'resolving');
  const choosesCard = instructions?.some(({ wording }) => wording.choosesCard) === true;
  const targets = settleTargets(game, { source, controller, spec }, aimed, choosesCard ? NONE : choose, !!instructions);
  if (targets === 'fizzled' || 'status' in targets) return targets;
  if (!instructions) {
    const values = { object: source, text, x: aimed.x ?? 0 };
    game.assume(aimed.x === undefined ? 'textNotApplied' : 'textWithXNotApplied', values);
    return targets;
  }
  const target = game.byId.get(targets[0] ?? '');
  return carryOut(game, instructions, { source, controller, target, choose, placed: NONE }) ?? targets;
}

function resolveAbility(game: Game, waiting: Waiting, action: ChoiceAction): Outcome {
  const { source, controller } = waiting;
  game.subjects.push(source);
  if (waiting.text === undefined) game.consult(source);
  const text = waiting.text ?? (source.printed && triggeredAbilities(source.printed.front)[0]?.text);
  if (text === undefined) return needsInfo(source, 'resolving');
  if (waiting.text === undefined) game.readOffCard = { source, place: game.triggers.indexOf(waiting) };
  game.triggers.splice(game.triggers.indexOf(waiting), 1);
  const effect = readEffect(text, source.now.name ?? source.printed?.front.name ?? undefined);
  const result = perform(game, { source, controller, aimed: waiting, effect }, action);
  if (result === 'fizzled') return applied(say('abilityFizzles', { object: source }));
  if ('status' in result) return result;
  if (/^ward\b/i.test(text)) game.cite('ward');
  game.cite('resolving');
  return applied(say(effect.instructions ? 'abilityResolves' : 'abilityResolvesUnapplied', { object: source }));
}

function resolveSpell(game: Game, spell: Piece, action: ChoiceAction): Outcome {
  const { controller, faceDown, now } = spell;
  const values = { object: spell };
  game.subjects.push(spell);
  const effect = effectOfSpell(now);
  const result = perform(game, { source: spell, controller, aimed: spell, effect }, action);
  if (result === 'fizzled') {
    send(game, [spell], 'GRAVEYARD');
    return applied(say('spellFizzles', values), 'illegal-targets');
  }
  if (!now.known) return needsInfo(spell, 'resolving');
  if ('status' in result) return result;
  if (faceDown) {
    enterFaceDown(game, [spell], controller, faceDown);
    return applied(say('resolvesFaceDown', values), 'face-down-body', 'permanent-spell');
  }
  if (!isInstantOrSorcery(now)) {
    enterFaceUp(game, spell, controller, effect.target && result[0]);
    return applied(say('permanentResolves', values), 'permanent-spell');
  }
  noteUnapplied(game, spell, true);
  send(game, [spell], 'GRAVEYARD');
  game.cite('resolving');
  return applied(say(effect.instructions ? 'spellResolves' : 'spellResolvesUnapplied', values));
}

export function resolveTop(game: Game, action: ChoiceAction): Outcome {
  const ability = game.triggers.findLast(({ beneath }) => !beneath);
  const spell = game.pieces.findLast(({ zone }) => zone === 'STACK');
  // Priority goes round again, and no action passes it.
  game.priority = undefined;
  if (ability) return resolveAbility(game, ability, action);
  return spell ? resolveSpell(game, spell, action) : illegal(say('emptyStack'), 'top-of-stack', 'resolving');
}
