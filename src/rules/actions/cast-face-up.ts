import type { CastFaceUpAction } from '../action.js';
import { costAdjustment, putOnStack, splitSecondRefusal, timingRefusal, zoneRefusal } from '../game/casting.js';
import type { Game } from '../game/game.js';
import { applied, illegal, needsInfo, type Outcome, say, unsupported } from '../game/outcome.js';
import { pay } from '../game/payment.js';
import { isInPlay, NONE, type Piece } from '../game/pieces.js';
import { barToTargeting } from '../game/targets.js';
import { notice } from '../game/triggers.js';
import type { Characteristics } from '../oracle/characteristics.js';
import type { Cost } from '../oracle/cost.js';
import type { Described } from '../oracle/filter.js';
import { NO_MANA, parseManaCost } from '../oracle/mana.js';
import { effectOfSpell } from '../wordings/effect.js';

function costOf(piece: Piece, card: Characteristics, isFree: boolean): Cost | Outcome {
  const values = { object: piece, cost: card.manaCost ?? '' };
  if (card.types.includes('Land')) return illegal(say('landIsNotCast', values), 'land-is-played');
  if (piece.card?.layout === 'split') return unsupported(say('splitCardNotCast', values), 'casting');
  if (!isFree && !card.manaCost) return illegal(say('noManaCostToCast', values), 'unpayable');
  const mana = isFree ? NO_MANA : parseManaCost(values.cost);
  if (!mana) return unsupported(say('costNotRead', values), 'casting');
  const additional = card.abilities.find(({ additionalCost }) => additionalCost)?.additionalCost;
  return { ...additional, mana: { ...mana, generic: mana.generic + (additional?.mana?.generic ?? 0) } };
}

type Spell = Described & { readonly now: Characteristics };

function permissionRefusal(game: Game, piece: Piece, spell: Described, isFree: boolean): Outcome | undefined {
  if (!isFree) return timingRefusal(game, spell);
  if (piece.zone !== 'HAND' || piece.owner !== spell.controller || timingRefusal(game, spell))
    game.assume('effectAllowsCast', { object: piece });
  return splitSecondRefusal(game);
}

function targetRefusal(game: Game, source: Piece, spell: Spell, targets: readonly string[]): Outcome | undefined {
  const spec = effectOfSpell(spell.now).target;
  for (const id of targets) {
    const isSurplus = !spec || (spec.exact && targets.length > 1);
    const bar = isSurplus ? 'targeting' : barToTargeting(game, { source, controller: spell.controller, spec }, id);
    if (typeof bar === 'object') return needsInfo(bar, 'targeting');
    if (bar) return illegal(say('illegalChoice', { choice: id }), bar, 'casting');
  }
  return undefined;
}

export function castFaceUp(game: Game, action: CastFaceUpAction): Outcome {
  const [piece, player] = game.subjectOf(action);
  const isFree = action.withoutPayingManaCost === true;
  const misplaced = isFree && !isInPlay(piece) ? undefined : zoneRefusal(game, piece, player);
  if (misplaced) return misplaced;
  game.consult(piece);
  const card = piece.printed?.front;
  if (!card?.known) return needsInfo(piece, 'casting');
  const cost = costOf(piece, card, isFree);
  if ('status' in cost) return cost;
  const spell: Spell = { now: card, controller: player, faceDown: undefined, tapped: false };
  const targets = action.targets ?? NONE;
  const refused = permissionRefusal(game, piece, spell, isFree) ?? targetRefusal(game, piece, spell, targets);
  if (refused) return refused;
  const adjustment = costAdjustment(game, spell);
  const { mana = '', refusal } = pay(game, {
    payer: player,
    source: piece,
    cost,
    adjustment,
    given: action,
    xRule: 'x-in-spell',
  });
  if (!refusal) {
    if ((piece.card?.faces.length ?? 0) > 1) game.assume('frontFaceCast', { object: piece });
    const x = cost.mana?.xs ? (action.x ?? 0) : undefined;
    putOnStack(game, piece, { controller: player, faceDown: undefined, targets, x });
    const permanents = targets.flatMap((id) => game.byId.get(id) ?? []).filter(({ zone }) => zone === 'BATTLEFIELD');
    notice(game, { on: 'targeted', pieces: permanents, by: player });
  }
  const result = refusal ?? applied(say(isFree ? 'castFree' : 'castFaceUp', { player, object: piece, cost: mana }));
  result.basis = cost.words ? ['additional-cost', ...result.basis, 'casting'] : [...result.basis, 'casting'];
  result.cost = mana;
  result.additionalCost = cost.words ?? null;
  return result;
}
