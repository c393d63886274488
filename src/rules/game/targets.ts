// Whether something is a legal target.
import type { Basis } from '../citations.js';
import { matches } from '../oracle/filter.js';
import type { TargetSpec } from '../oracle/target.js';
import { hasKeyword } from '../oracle/traits.js';
import { isShielded } from './attachments.js';
import type { Game } from './game.js';
import type { Piece } from './pieces.js';

/** A spell or an ability that targets. */
export interface Aim {
  readonly source: Piece;
  readonly controller: string;
  /** Undefined where its text is unknown, or names no target. */
  readonly spec: TargetSpec | undefined;
}

/** Shroud and hexproof guard permanents only. */
export function keywordBar(piece: Piece, player: string): 'shroud' | 'hexproof' | undefined {
  if (piece.zone !== 'BATTLEFIELD') return undefined;
  if (hasKeyword(piece.now, 'shroud')) return 'shroud';
  return player !== piece.controller && hasKeyword(piece.now, 'hexproof') ? 'hexproof' : undefined;
}

/** The rule that makes it illegal, or an unknown card that decides it, or undefined for a legal target. */
export function barToTargeting(game: Game, { source, controller, spec }: Aim, id: string): Basis | Piece | undefined {
  const piece = game.byId.get(id);
  if (!piece) return game.seat(id).lost || spec?.players === false ? 'targeting' : undefined;
  const zone = spec?.filter?.zone;
  if (piece.zone === 'HAND' || piece.zone === 'LIBRARY' || (zone && zone !== piece.zone)) return 'targeting';
  if (piece === source && piece.zone === 'STACK') return 'targeting';
  const fits = spec?.filter ? matches(spec.filter, piece, controller, source) : true;
  if (fits === false) return 'targeting';
  const keyword = keywordBar(piece, controller);
  if (keyword) return keyword;
  if (piece.zone === 'BATTLEFIELD') {
    const protection = isShielded(piece, 'protection', source);
    const hexproof = controller !== piece.controller && isShielded(piece, 'hexproof from', source);
    if (protection || hexproof) return protection ? 'protection' : 'hexproof';
    if (protection === undefined || hexproof === undefined) return source;
  }
  return fits ? undefined : piece;
}
