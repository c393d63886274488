// Puts a spell's or an ability's text into effect: its choices as it goes on the stack, and its instructions as it resolves.
import { ask, refuseSurplus } from '../game/choices.js';
import type { Game } from '../game/game.js';
import { say } from '../game/outcome.js';
import { type Aimed, NONE, type Piece, type Waiting } from '../game/pieces.js';
import { asDeclared, candidates, chooseTargets, type Targets } from '../game/settle-targets.js';
import { barToTargeting } from '../game/targets.js';
import { type ReadEffect, type Script, scriptsOf } from '../wordings/effect.js';
import type { Resolution } from '../wordings/wording.js';

/** A spell or an ability. */
export interface Stacked {
  readonly source: Piece;
  readonly controller: string;
  readonly effect: ReadEffect;
}

export const specsOf = (scripts: readonly Script[]): Script['specs'] => scripts.flatMap(({ specs }) => specs);

/** Where the targets are given, they may leave only one mode that could be meant. */
export function chooseModes(
  game: Game,
  { source, controller, effect }: Stacked,
  targets: readonly string[],
): readonly number[] {
  if (!effect.modes) return NONE;
  const possible = effect.scripts.filter(({ specs }) =>
    specs.every(
      (spec) =>
        spec.least === 0 ||
        spec.least === 'X' ||
        candidates(game, { source, controller, spec }).legal.length >= spec.least,
    ),
  );
  const fitting = effect.scripts.filter(({ specs }) =>
    targets.some((id) => specs.some((spec) => !barToTargeting(game, { source, controller, spec }, id))),
  );
  const options = (fitting.length === 1 && effect.modes.most === 1 ? fitting : possible).map(({ text }) => text);
  const usual =
    fitting.length >= effect.modes.least && fitting.length <= Math.min(effect.modes.most, targets.length)
      ? fitting.map(({ text }) => text)
      : undefined;
  const reason = say('chooseModes', { player: controller, object: source });
  const isImplied = options.length === 1 && game.answers[0]?.[0] === options[0];
  if (isImplied) game.answers = game.answers.slice(1);
  const chosen = ask(game, { player: controller, options, ...effect.modes, usual, reason, basis: 'modes' });
  game.cite('modes');
  return effect.scripts.flatMap(({ text }, at) => (chosen.includes(text) ? at + 1 : []));
}

/** For casting and activating. Undefined where there is no legal choice of targets. */
export function announce(
  game: Game,
  stacked: Stacked,
  x: number | undefined,
  named: readonly string[] | undefined,
): Aimed | undefined {
  const { source, controller, effect } = stacked;
  const outer = game.chosen;
  game.chosen = named ?? NONE;
  const modes = chooseModes(game, stacked, game.chosen);
  const specs = specsOf(scriptsOf(effect, modes));
  const targets =
    effect.modes && modes.length === 0
      ? undefined
      : chooseTargets(game, { source, controller, specs, x }, named !== undefined);
  if (targets) refuseSurplus(game);
  game.chosen = outer;
  return targets && { ...asDeclared(targets), lostTargets: NONE, modes, x };
}

export type Context = Pick<Waiting, 'about' | 'sourceHasMoved' | 'lastKnown'>;

export const NO_CONTEXT: Context = { about: NONE, sourceHasMoved: false, lastKnown: NONE };

export function resolutionOf(
  game: Game,
  { source, controller, effect }: Stacked,
  aimed: Aimed,
  context: Context,
  casting: Resolution['casting'],
): Resolution {
  return {
    game,
    source,
    sourceHasMoved: context.sourceHasMoved,
    you: controller,
    text: effect.text,
    about: context.about,
    targetCount: aimed.targets.length + aimed.lostTargets.length,
    targets: NONE,
    x: aimed.x,
    did: true,
    held: undefined,
    isOptional: false,
    found: new Map(),
    lastKnown: new Map(context.lastKnown.map((known) => [known.object, known])),
    casting,
  };
}

/** Each sentence is either carried out or named here. Tells whether all were carried out. */
export function follow(run: Resolution, scripts: readonly Script[], targets: Targets): boolean {
  let place = 0;
  for (const { specs, steps, unapplied, text } of scripts) {
    run.targets = targets.slice(place, place + specs.length);
    place += specs.length;
    const values = { object: run.source, text: unapplied ?? text, x: run.x ?? 0 };
    if (steps.length > 0 && run.x === undefined && /\bX\b/.test(text) && !/where X is/.test(text))
      run.game.assume('xTakenAsZero', values);
    if (unapplied !== undefined)
      run.game.assume(run.x === undefined ? 'textNotApplied' : 'textWithXNotApplied', values);
    for (const step of steps) run.did = step(run);
  }
  return scripts.every(({ unapplied }) => unapplied === undefined);
}
