// Names the text of one object that could matter and was not applied.
import { worksWhereItIs } from '../oracle/ability.js';
import type { RestingZone } from '../table.js';
import type { Game } from './game.js';
import { isInPlay, type Piece } from './pieces.js';

const RULE_COUNTERS: readonly string[] = ['shield', 'stun', 'finality'];

/** These counters replace destruction, damage, untapping or dying by a rule of their own. */
export function noteCounters(game: Game, object: Piece): void {
  for (const { kind } of object.counters)
    if (RULE_COUNTERS.includes(kind.toLowerCase())) game.assume('counterNotApplied', { object, kind });
}

/** `closely`: the action is about it, so text that reaches no further than itself matters too. */
export function noteUnapplied(game: Game, piece: Piece, closely: boolean): void {
  if (closely) noteCounters(game, piece);
  for (const ability of piece.now.abilities) {
    const { unapplied } = ability;
    if (unapplied && (closely || (unapplied.reach === 'table' && worksWhereItIs(ability, piece.zone))))
      game.assume('textNotApplied', { object: piece, text: unapplied.text });
  }
}

/** Text that works as its card is discarded, milled or otherwise put into a graveyard. */
const ON_ITS_WAY = /\b(?:discard|cycle) this|\bfrom (?:anywhere|your library)\b|^Madness\b/;

export function noteOnLeaving(game: Game, piece: Piece, to: RestingZone): void {
  if (isInPlay(piece)) noteUnapplied(game, piece, true);
  if (piece.zone === 'BATTLEFIELD' && piece.isToken && piece.read(game).card)
    game.assume('tokenKept', { object: piece }, piece);
  if (to !== 'GRAVEYARD' || (piece.zone === 'BATTLEFIELD' && !piece.faceDown)) return;
  for (const { text, trigger, unapplied } of piece.read(game).printed?.front.abilities ?? [])
    if ((trigger || unapplied) && ON_ITS_WAY.test(text)) game.assume('textNotApplied', { object: piece, text });
}
