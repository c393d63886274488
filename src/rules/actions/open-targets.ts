// A trigger gets its targets as it goes on the stack, but a table may leave them open until it resolves.
import type { ActionKind } from '../action.js';
import type { Game } from '../game/game.js';
import { NONE, type Piece, type Waiting } from '../game/pieces.js';
import { asDeclared, candidates, hasDeclared } from '../game/settle-targets.js';
import { dropTargets } from '../game/zones.js';
import type { TargetSpec } from '../oracle/target.js';
import { effectOfAbility, scriptsOf } from '../wordings/effect.js';
import { specsOf } from './follow.js';

/** Past this many triggers, or targets of one, they are named without a search. */
const MOST_WATCHED = 10;

interface Options {
  /** The legal ids for each "target" of the text. */
  readonly legal: readonly (readonly string[])[];
  /** Those that would trigger something, as ward does. */
  readonly reacting: readonly string[];
  /** No other choice could be made. */
  readonly isForced: boolean;
}

export interface OpenTargets {
  readonly waiting: Waiting;
  /** Undefined past the limit. */
  readonly before: Options | undefined;
}

const reacts = (piece: Piece | undefined, player: string): boolean =>
  piece?.zone === 'BATTLEFIELD' &&
  piece.now.abilities.some(({ trigger }) =>
    trigger?.conditions.some(
      ({ on, by }) => on === 'targeted' && (!by || (by === 'you') === (player === piece.controller)),
    ),
  );

function optionsOf(game: Game, { source, controller, text = '', sourceName, modes }: Waiting): Options | undefined {
  const effect = effectOfAbility(text, sourceName ?? source.now.name ?? undefined);
  const isModeOpen = effect.modes !== undefined && modes.length === 0;
  const scripts = isModeOpen ? effect.scripts : scriptsOf(effect, modes);
  // Text that is left to the caller gets no targets from the judge.
  const specs = scripts.some(({ steps }) => steps.length > 0) ? specsOf(scripts) : NONE;
  if (specs.length > MOST_WATCHED) return undefined;

  const found = specs.map((spec) => candidates(game, { source, controller, spec }));
  const ids = found.flatMap(({ legal }) => legal);
  const takesOne = ({ exact, least, most, orAbility }: TargetSpec): boolean =>
    exact && least === 1 && most === 1 && !(orAbility && game.triggers.length > 1);
  return {
    legal: found.map(({ legal }) => legal),
    reacting: ids.filter((id) => reacts(game.byId.get(id), controller)),
    isForced:
      !isModeOpen &&
      specs.every(takesOne) &&
      found.every(({ legal, unknown }) => legal.length === 1 && !unknown) &&
      new Set(ids).size === ids.length,
  };
}

/** The triggers without declared targets that this action responds to, and what they may target before it. */
export function openTargets(game: Game, kind: ActionKind): readonly OpenTargets[] {
  if (game.triggers.length === 0 || kind === 'look' || kind === 'compareNames') return NONE;
  const resolving = kind === 'resolveTop' ? game.triggers.findLast(({ beneath }) => !beneath) : undefined;
  return game.triggers
    .filter((waiting) => waiting !== resolving && !hasDeclared(waiting) && /\btarget/.test(waiting.text ?? ''))
    .reverse()
    .map((waiting, at) => ({ waiting, before: at < MOST_WATCHED ? optionsOf(game, waiting) : undefined }));
}

const inWords = (options: Options | undefined): string =>
  JSON.stringify(options && [...options.legal, options.reacting].map((ids) => ids.toSorted()));

/** Where the response changed the options, an only choice is written into the table, and any other is named. */
export function closeTargets(game: Game, open: readonly OpenTargets[]): void {
  if (open.length === 0) return;
  const hasLeft = (id: string): boolean => game.departed.includes(id);
  for (const { waiting, before } of open) {
    if (!game.triggers.includes(waiting)) continue;
    const ids = before?.legal.flat() ?? NONE;
    if (before && !ids.some(hasLeft) && inWords(before) === inWords(optionsOf(game, waiting))) continue;
    if (before?.isForced && before.reacting.length === 0) {
      Object.assign(waiting, asDeclared(before.legal));
      dropTargets(waiting, hasLeft);
    } else game.assume('targetsNotDeclared', { object: waiting.source, player: waiting.controller });
  }
}
