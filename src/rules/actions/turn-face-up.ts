import type { TurnFaceUpAction } from '../action.js';
import type { Basis } from '../citations.js';
import type { Game } from '../game/game.js';
import { lawsWith, mustStayDown } from '../game/laws.js';
import { applyLayers, asIfFaceUp } from '../game/layers.js';
import {
  applied,
  caught,
  illegal,
  needsChoice,
  needsInfo,
  noEffect,
  type Outcome,
  say,
  unsupported,
} from '../game/outcome.js';
import { pay } from '../game/payment.js';
import type { Piece } from '../game/pieces.js';
import { isCopy, turnUp, turnUpByEffect } from '../game/turning.js';
import { allowsManaCost, keywordRules, manaCostRules, type PaidMethod, type Way, waysUp } from '../game/ways-up.js';
import { isCreature, isInstantOrSorcery } from '../oracle/characteristics.js';
import type { FaceDownCause } from '../table.js';

/** The rules that a face-down permanent's cause brings in, whatever its card. */
export function rulesOfCause(cause: FaceDownCause): Basis[] {
  if (allowsManaCost(cause)) return manaCostRules(cause);
  if (cause === 'EFFECT') return ['turned-down-by-effect', 'morph-turn-up', 'disguise-turn-up'];
  return [cause === 'MORPH' ? 'morph-turn-up' : 'disguise-turn-up'];
}

/** What anyone at the table can tell. */
function publicRefusal(game: Game, piece: Piece, player: string, method: PaidMethod | undefined): Outcome | undefined {
  const cause = piece.faceDown;
  const values = { object: piece, player };
  const general: Basis[] = cause ? ['special-action', 'only-what-allows-it', ...rulesOfCause(cause)] : [];
  if (piece.zone === 'STACK' && cause) return illegal(say('spellStaysDown', values), 'spell-stays-down', ...general);
  if (piece.zone !== 'BATTLEFIELD')
    return illegal(say('notAPermanent', values), 'special-action', 'only-what-allows-it');
  if (!cause) return illegal(say('alreadyFaceUp', values), 'special-action', 'only-what-allows-it');
  if (player !== piece.controller) return illegal(say('onlyControllerTurnsUp', values), ...general);
  if ((game.priority ?? player) !== player) return illegal(say('noPriority', values), 'priority', ...general);
  if (mustStayDown(game, piece)) return illegal(say('cannotTurnUp', values), 'cannot-turn-up', ...general);
  if (method === 'MANA_COST' && !allowsManaCost(cause))
    return illegal(say('notManifested', values), ...rulesOfCause(cause), 'only-what-allows-it', 'manifest-turn-up');
  return undefined;
}

function whyNoWay(game: Game, piece: Piece, cause: FaceDownCause, stripped: boolean, method?: PaidMethod): Outcome {
  const values = { object: piece };
  const card = piece.read(game).printed?.front;
  const copy: Basis[] = isCopy(game, piece) ? ['face-down-copy'] : [];
  const own = method === 'MORPH' || method === 'DISGUISE' ? keywordRules(method, cause) : rulesOfCause(cause);
  const couldHaveKeyword = !card || copy.length > 0 || card.abilities.some(({ faceDown }) => faceDown);
  if (method !== 'MANA_COST' && stripped && couldHaveKeyword)
    return illegal(say('lostAbilities', values), 'lost-abilities', 'ability-layer', ...own);
  if (method === 'MORPH' || method === 'DISGUISE')
    return illegal(say(method === 'MORPH' ? 'hasNoMorph' : 'hasNoDisguise', values), ...own, ...copy);
  if (!card || !allowsManaCost(cause)) return illegal(say('noWayUp', values), ...own, 'only-what-allows-it', ...copy);
  if (isCreature(card)) return illegal(say('noManaCost', values), 'no-mana-cost', ...own);
  const spell: Basis[] = isInstantOrSorcery(card) ? ['instant-sorcery-stays-down'] : [];
  return illegal(say('notACreatureCard', values), ...own, 'manifest-reads-the-card', ...spell, ...copy);
}

function chooseWay(game: Game, piece: Piece, cause: FaceDownCause, method: PaidMethod | undefined): Way | Outcome {
  const { now, stripped } = asIfFaceUp(game, piece);
  const card = piece.read(game).printed?.front;
  const ways = waysUp(cause, now, card).filter((way) => !method || way.method === method);
  // A manifested card's own type always matters: an instant or sorcery stays down even for a morph cost.
  const cardMatters = allowsManaCost(cause) && (!method || method === 'MANA_COST' || ways.length > 0);
  if ((!now.known && (!stripped || ways.length > 0)) || (!card?.known && cardMatters))
    return needsInfo(piece, ...rulesOfCause(cause), 'only-what-allows-it');
  const [way, another] = ways;
  if (!way) return whyNoWay(game, piece, cause, stripped, method);
  if (another) {
    const values = { object: piece, costs: ways.map(({ printed }) => printed).join('; ') };
    const methods = ways.map((each) => each.method);
    return needsChoice('method', methods, say('chooseMethod', values), ...ways.flatMap(({ basis }) => basis));
  }
  if (way.method === 'MANA_COST' && stripped) game.cite('manifest-without-abilities');
  if (way.method === 'MANA_COST' && (piece.altered || isCopy(game, piece))) game.cite('manifest-reads-the-card');
  return way;
}

function payAndTurn(game: Game, piece: Piece, player: string, way: Way, action: TurnFaceUpAction): Outcome {
  const { method, cost, basis, isMegamorph } = way;
  if (!cost) return unsupported(say('costNotRead', { object: piece, cost: way.printed }), ...basis);
  const surcharges = method === 'MORPH' ? lawsWith(game, 'morphCost') : [];
  const adjustment = surcharges.reduce((sum, { hook }) => sum + hook, 0);
  const { mana, refusal } = pay(game, {
    payer: player,
    source: piece,
    cost,
    adjustment,
    given: action,
    xRule: 'x-in-cost',
    purpose: { kind: method, object: piece },
  });
  const paid = mana && cost.words ? `${mana}, ${cost.words}` : (mana ?? cost.words ?? way.printed);
  let result = refusal;
  if (!result && piece.zone !== 'BATTLEFIELD')
    result = applied(say('movedAndRevealed', { object: piece, player: piece.owner }));
  if (!result) {
    if (cost.cards) applyLayers(game);
    // Only the X of a morph or disguise cost carries into the card's abilities.
    const x = method !== 'MANA_COST' && cost.mana?.xs ? (action.x ?? 0) : undefined;
    result = caught(() =>
      turnUp(game, piece, { player, paidMegamorph: isMegamorph, x, choice: action.choice ?? undefined }),
    );
  }
  result ??= applied(say(`turnedUpBy${isMegamorph ? 'MEGAMORPH' : method}`, { player, object: piece, cost: paid }));
  result.basis = [...result.basis, ...basis, 'special-action'];
  result.cost = paid;
  return result;
}

export function turnFaceUp(game: Game, action: TurnFaceUpAction): Outcome {
  const [piece, player] = game.subjectOf(action);
  const method = action.method ?? undefined;
  if (method === 'EFFECT') {
    if (piece.zone === 'BATTLEFIELD') return turnUpByEffect(game, piece, player, action.choice ?? undefined);
    const isSpell = piece.zone === 'STACK' && piece.faceDown;
    return noEffect(say(isSpell ? 'spellStaysDown' : 'notAPermanent', { object: piece }), 'spell-stays-down');
  }
  const way =
    publicRefusal(game, piece, player, method) ?? chooseWay(game, piece, piece.faceDown as FaceDownCause, method);
  return 'status' in way ? way : payAndTurn(game, piece, player, way, action);
}
