// The static abilities and lasting effects that change the rules.
import { worksWhereItIs } from '../oracle/ability.js';
import type { Law } from '../oracle/law.js';
import type { Game } from './game.js';
import { reaches } from './layered.js';
import type { Effect, Piece } from './pieces.js';
import { TableScene } from './table-scene.js';

export interface InForce<Hook extends keyof Law> {
  readonly law: Law;
  readonly hook: NonNullable<Law[Hook]>;
  readonly scene: TableScene;
  /** Undefined for a static ability. */
  readonly effect: Effect | undefined;
}

export function sceneOf(game: Game, { stated, pieces }: Effect): TableScene {
  const you = stated.controller ?? (game.seats[0]?.id as string);
  return new TableScene(game, you, game.byId.get(stated.source ?? ''), pieces);
}

export function lawsWith<Hook extends keyof Law>(game: Game, name: Hook): InForce<Hook>[] {
  const found: InForce<Hook>[] = [];
  for (const source of game.pieces) {
    const { abilities } = source.now;
    for (let at = 0; at < abilities.length; at++) {
      const ability = abilities[at];
      const hook = ability?.law?.[name];
      if (hook == null || !ability?.law || !worksWhereItIs(ability, source.zone)) continue;
      const scene = new TableScene(game, source.controller, source);
      if (!ability.onlyWhile || ability.onlyWhile(scene))
        found.push({ law: ability.law, hook, scene, effect: undefined });
    }
  }
  for (const effect of game.effects)
    for (const { law, onlyWhile } of effect.rules) {
      const hook = law?.[name];
      const scene = law && hook != null && sceneOf(game, effect);
      if (scene && (!onlyWhile || onlyWhile(scene))) found.push({ law, hook, scene, effect });
    }
  return found;
}

/** The lasting effect that gives this object such a rule. */
export const effectGiving = (game: Game, name: keyof Law, piece: Piece): Effect | undefined =>
  game.effects.find(({ pieces, rules }) => rules.some(({ law }) => law?.[name]) && pieces.includes(piece));

export function mustStayDown(game: Game, piece: Piece): boolean {
  const declared = game.effects.some(
    (effect) => effect.stated.cantBeTurnedFaceUp && effect.pieces.includes(piece) && reaches(effect, piece),
  );
  return declared || lawsWith(game, 'keepsDown').some(({ hook, scene }) => hook(piece, scene));
}
