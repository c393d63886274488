import type { CardSource } from '../card.js';
import type { Game } from '../game/game.js';
import type { Effect } from '../game/pieces.js';
import { JudgeInputError } from '../input-error.js';
import type { Change } from '../oracle/ability.js';
import { printed } from '../oracle/printed.js';
import { readGranted } from '../oracle/read-abilities.js';
import { COLORS, capitalize, inColorOrder } from '../oracle/words.js';
import { EFFECT, LIMITS, POWER_TOUGHNESS, type PowerToughness, SIDES, type TableEffect } from '../table.js';
import { each, expected, flag, list, oneOf, shaped, text, whole } from './check.js';
import { cardAt, pieceAt } from './references.js';

function size(given: PowerToughness, path: string): PowerToughness {
  const { power, toughness } = shaped(given, path, POWER_TOUGHNESS);
  return { power: whole(power, `${path}.power`), toughness: whole(toughness, `${path}.toughness`) };
}

const words = (given: readonly string[], path: string): string[] =>
  each(list(given, path, LIMITS.entries), path, (word) => text(word, ''));

function readEffect(game: Game, given: TableEffect, cards: CardSource): Effect {
  if (shaped(given, '', EFFECT).objects == null) expected('objects', 'a list', given.objects);
  const named = each(list(given.objects, 'objects', LIMITS.objects), 'objects', (id) => pieceAt(game, id, ''));
  const stated: Omit<TableEffect, 'objects'> = {};
  const change: Change = {};
  if (given.onlyWhile != null) stated.onlyWhile = oneOf(given.onlyWhile, 'onlyWhile', SIDES);
  if (flag(given.cantBeTurnedFaceUp, 'cantBeTurnedFaceUp')) stated.cantBeTurnedFaceUp = true;
  if (flag(given.untilTurnedFaceDown, 'untilTurnedFaceDown')) stated.untilTurnedFaceDown = true;
  if (flag(given.losesAllAbilities, 'losesAllAbilities')) stated.losesAllAbilities = change.losesAllAbilities = true;
  if (given.gainsAbilities != null) {
    stated.gainsAbilities = words(given.gainsAbilities, 'gainsAbilities');
    change.gains = stated.gainsAbilities.reduce<NonNullable<Change['gains']>>(
      (all, one) => all.concat(readGranted(one)),
      [],
    );
  }
  if (given.addsTypes != null) {
    stated.addsTypes = words(given.addsTypes, 'addsTypes');
    change.addsTypes = stated.addsTypes.map(capitalize);
  }
  if (given.setsColors != null) {
    const letters = each(words(given.setsColors, 'setsColors'), 'setsColors', (letter) =>
      oneOf(letter.toUpperCase(), '', COLORS),
    );
    stated.setsColors = change.setsColors = inColorOrder(letters as string[]);
  }
  if (given.setsPowerToughness != null)
    stated.setsPowerToughness = change.sets = size(given.setsPowerToughness, 'setsPowerToughness');
  if (given.modifiesPowerToughness != null)
    stated.modifiesPowerToughness = change.modifies = size(given.modifiesPowerToughness, 'modifiesPowerToughness');
  const model = given.becomesCopyOf == null ? undefined : printed(cardAt(cards, given.becomesCopyOf, 'becomesCopyOf'));
  if (model) stated.becomesCopyOf = given.becomesCopyOf;
  const copies = model?.back?.name === given.becomesCopyOf ? model?.back : model?.front;
  return { stated, change, copies, pieces: named.length > 1 ? [...new Set(named)] : named };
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
