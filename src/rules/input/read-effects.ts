import type { CardSource } from '../card.js';
import { effectOf } from '../game/effects.js';
import type { Game } from '../game/game.js';
import type { Effect, Stated } from '../game/pieces.js';
import { JudgeInputError } from '../input-error.js';
import { printed } from '../oracle/printed.js';
import { COLORS, inColorOrder } from '../oracle/words.js';
import { EFFECT, LIMITS, POWER_TOUGHNESS, type PowerToughness, SIDES, type TableEffect } from '../table.js';
import { each, expected, flag, list, oneOf, shaped, text, whole } from './check.js';
import { body, cardAt, pieceAt, playerAt } from './references.js';

function size(given: PowerToughness, path: string): PowerToughness {
  const { power, toughness } = shaped(given, path, POWER_TOUGHNESS);
  return { power: whole(power, `${path}.power`), toughness: whole(toughness, `${path}.toughness`) };
}

const words = (given: readonly string[], path: string): string[] =>
  each(list(given, path, LIMITS.entries), path, (word) => text(word, ''));

function readEffect(game: Game, given: TableEffect, cards: CardSource): Effect {
  if (shaped(given, '', EFFECT).objects == null) expected('objects', 'a list', given.objects);
  const named = each(list(given.objects, 'objects', LIMITS.objects), 'objects', (id) => pieceAt(game, id, ''));
  const stated: Stated = {};
  if (given.onlyWhile != null) stated.onlyWhile = oneOf(given.onlyWhile, 'onlyWhile', SIDES);
  if (flag(given.cantBeTurnedFaceUp, 'cantBeTurnedFaceUp')) stated.cantBeTurnedFaceUp = true;
  if (flag(given.untilTurnedFaceDown, 'untilTurnedFaceDown')) stated.untilTurnedFaceDown = true;
  if (flag(given.untilEndOfTurn, 'untilEndOfTurn')) stated.untilEndOfTurn = true;
  if (flag(given.losesAllAbilities, 'losesAllAbilities')) stated.losesAllAbilities = true;
  if (given.gainsAbilities != null) stated.gainsAbilities = words(given.gainsAbilities, 'gainsAbilities');
  if (given.addsTypes != null) stated.addsTypes = words(given.addsTypes, 'addsTypes');
  if (given.setsColors != null) {
    const letters = each(words(given.setsColors, 'setsColors'), 'setsColors', (letter) =>
      oneOf(letter.toUpperCase(), '', COLORS),
    );
    stated.setsColors = inColorOrder(letters as string[]);
  }
  if (given.setsPowerToughness != null)
    stated.setsPowerToughness = size(given.setsPowerToughness, 'setsPowerToughness');
  if (given.modifiesPowerToughness != null)
    stated.modifiesPowerToughness = size(given.modifiesPowerToughness, 'modifiesPowerToughness');
  const model = given.becomesCopyOf == null ? undefined : printed(cardAt(cards, given.becomesCopyOf, 'becomesCopyOf'));
  if (model) stated.becomesCopyOf = given.becomesCopyOf;
  const copies = model?.back?.name === given.becomesCopyOf ? model?.back : model?.front;
  if (given.becomes != null) stated.becomes = body(given.becomes, 'becomes');
  if (given.returnsControlTo != null)
    stated.returnsControlTo = playerAt(game, given.returnsControlTo, 'returnsControlTo');
  if (given.olderThan != null)
    stated.olderThan = each(
      list(given.olderThan, 'olderThan', LIMITS.ids),
      'olderThan',
      (id) => pieceAt(game, id, '').id,
    );
  if (given.rule != null) stated.rule = text(given.rule, 'rule', LIMITS.text);
  if (given.controller != null) stated.controller = playerAt(game, given.controller, 'controller');
  if (given.source != null) stated.source = pieceAt(game, given.source, 'source').id;
  return effectOf(stated, named.length > 1 ? [...new Set(named)] : named, copies);
}

export function readEffects(game: Game, effects: readonly TableEffect[], cards: CardSource): void {
  let grants = 0;
  game.effects = each(effects, 'table.effects', (given) => {
    const effect = readEffect(game, given, cards);
    const { gains, addsTypes } = effect.change;
    grants += effect.pieces.length * ((gains?.length ?? 0) + (addsTypes?.length ?? 0));
    if (grants > LIMITS.grants)
      throw new JudgeInputError('', `effects may give objects ${LIMITS.grants} abilities and types in all`);
    return effect;
  });
}
