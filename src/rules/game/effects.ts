// Effects that the table lists: how they begin, age and end.
import type { Change } from '../oracle/ability.js';
import { parseBody } from '../oracle/body.js';
import type { Characteristics } from '../oracle/characteristics.js';
import { readGranted } from '../oracle/read-abilities.js';
import { capitalize } from '../oracle/words.js';
import type { Game } from './game.js';
import { type Effect, NONE, type Piece, type Stated } from './pieces.js';

/** All that an effect does follows from what it states, so that a table means the same when it is sent back. */
export function effectOf(stated: Stated, pieces: readonly Piece[], copiedCard?: Characteristics): Effect {
  const change: Change = {};
  if (stated.losesAllAbilities) change.losesAllAbilities = true;
  if (stated.gainsAbilities)
    change.gains = stated.gainsAbilities.reduce<NonNullable<Change['gains']>>(
      (all, one) => all.concat(readGranted(one)),
      [],
    );
  if (stated.addsTypes) change.addsTypes = stated.addsTypes.map(capitalize);
  // Said of a face-down permanent alone, and with no size, "land" is what it is instead of a creature.
  if (stated.onlyWhile === 'FACE_DOWN' && change.addsTypes?.includes('Land') && !change.addsTypes.includes('Creature'))
    change.replacesTypes = !stated.setsPowerToughness;
  if (stated.setsColors) change.setsColors = stated.setsColors;
  if (stated.setsPowerToughness) change.sets = stated.setsPowerToughness;
  if (stated.modifiesPowerToughness) change.modifies = stated.modifiesPowerToughness;
  const copies = copiedCard ?? (stated.becomes ? parseBody(stated.becomes) : undefined);
  return { stated, change, copies, rules: stated.rule ? readGranted(stated.rule) : NONE, pieces };
}

export function endEffects(game: Game, endsFor: (piece: Piece, stated: Stated) => boolean): void {
  game.effects = game.effects.filter((effect) => {
    const before = effect.pieces.length;
    effect.pieces = effect.pieces.filter((piece) => !endsFor(piece, effect.stated));
    return effect.pieces.length > 0 || before === 0;
  });
}

export function dropEffect(game: Game, effect: Effect | undefined): void {
  game.effects = game.effects.filter((each) => each !== effect);
}

const isStatic = ({ zone, now }: Piece): boolean =>
  zone === 'BATTLEFIELD' && now.abilities.some(({ continuous }) => continuous);

const overrides = ({ now }: Piece): boolean =>
  now.abilities.some(({ continuous }) => {
    const { losesAllAbilities, sets, setsColors, setsLandType, replacesTypes } = continuous?.change ?? {};
    return losesAllAbilities || sets || setsColors || setsLandType || replacesTypes;
  });

/** The battlefield lists the oldest first. It keeps its order unless that would give another result. */
function listLast(game: Game, piece: Piece): boolean {
  const later = game.pieces.slice(game.pieces.indexOf(piece) + 1).filter(isStatic);
  if (later.length === 0 || !(overrides(piece) || later.some(overrides))) return false;
  game.pieces = [...game.pieces.filter((other) => other !== piece), piece];
  return true;
}

/** Its static abilities are now newer than any others, and than every effect. Tells whether that could change anything. */
export function renewTimestamp(game: Game, piece: Piece): boolean {
  if (!isStatic(piece)) return false;
  const hasMoved = listLast(game, piece);
  for (const effect of game.effects) {
    const others = (effect.stated.olderThan ?? NONE).filter((id) => id !== piece.id);
    effect.stated = { ...effect.stated, olderThan: [...others, piece.id] };
  }
  return hasMoved || game.effects.length > 0;
}

export function forgetTimestamps(game: Game, ids: ReadonlySet<string>): void {
  for (const effect of game.effects) {
    if (!effect.stated.olderThan) continue;
    const { olderThan, ...stated } = effect.stated;
    const left = olderThan.filter((id) => !ids.has(id));
    effect.stated = left.length > 0 ? { ...stated, olderThan: left } : stated;
  }
}
