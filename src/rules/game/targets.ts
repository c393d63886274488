// Whether something is a legal target.
import type { Basis } from '../citations.js';
import { matches } from '../oracle/filter.js';
import type { TargetSpec } from '../oracle/target.js';
import { hasKeyword } from '../oracle/traits.js';
import type { Zone } from '../table.js';
import { isShielded } from './attachments.js';
import type { Game } from './game.js';
import { NONE, type Piece } from './pieces.js';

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

const CARD_ZONES: readonly Zone[] = ['GRAVEYARD', 'EXILE'];
const OPEN_ZONES: readonly Zone[] = ['BATTLEFIELD', 'STACK', 'COMMAND', ...CARD_ZONES];

function zonesOf(spec: TargetSpec | undefined): readonly Zone[] {
  if (!spec?.filter) return spec?.exact ? NONE : OPEN_ZONES;
  return spec.zones ?? (spec.filter.zone ? [spec.filter.zone] : CARD_ZONES);
}

/** The rule that makes it illegal, or an unknown card that decides it, or undefined for a legal target. */
export function barToTargeting(game: Game, { source, controller, spec }: Aim, id: string): Basis | Piece | undefined {
  const piece = game.byId.get(id);
  if (!piece) {
    const isAllowed = !spec || spec.players === 'any' || (spec.players === 'opponent' && id !== controller);
    return isAllowed && !game.seat(id).lost ? undefined : 'targeting';
  }
  if (!zonesOf(spec).includes(piece.zone)) return 'targeting';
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
