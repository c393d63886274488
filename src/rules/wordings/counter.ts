// Countering spells and abilities, as ward does too.
import type { Game } from '../game/game.js';
import type { Piece, Waiting } from '../game/pieces.js';
import { notice } from '../game/triggers.js';
import { send } from '../game/zones.js';
import { type Cost, parseCost } from '../oracle/cost.js';
import { objects } from './phrases/objects.js';
import { introduce, pick } from './phrases/pronouns.js';
import { paysIfAble } from './phrases/questions.js';
import { clause, type Wording } from './wording.js';

function counterSpell(game: Game, spell: Piece, to: 'GRAVEYARD' | 'EXILE'): boolean {
  const { controller } = spell;
  game.cite('countering');
  if (spell.now.abilities.some(({ law }) => law?.isUncounterable)) return false;
  game.record('COUNTERED', spell, controller, 'eventCountered', { object: spell });
  notice(game, { on: 'countered', pieces: [spell] });
  send(game, [spell], to);
  game.remember('COUNTERED', controller, spell);
  return true;
}

function counterAbilities(game: Game, abilities: readonly Waiting[]): boolean {
  game.cite('countering');
  game.triggers = game.triggers.filter((waiting) => !abilities.includes(waiting));
  for (const { source, controller } of abilities)
    game.record('COUNTERED', source, controller, 'eventAbilityCountered', { object: source });
  return abilities.length > 0;
}

function simpleCost(words: string): Cost | undefined {
  const cost = parseCost(words);
  return cost?.cards || cost?.own || cost?.reduction ? undefined : cost;
}

export const counterTarget: Wording = {
  pattern: clause(
    "counter (.+?)(?: unless its controller pays (\\S+))?(\\. If that spell is countered this way, exile it instead of putting it into its owner's graveyard)?",
  ),
  read([what, price, exiles], text) {
    const noun = objects(text, what);
    const cost = price ? simpleCost(price) : undefined;
    if (!noun || (price && !cost) || !/spell/.test(what ?? '')) return undefined;
    const keep = exiles ? introduce(text) : undefined;
    return (run) => {
      const countered = pick(run, noun).filter(
        (spell) =>
          spell.zone === 'STACK' &&
          !(cost && paysIfAble(run, spell.controller, cost, run.text)) &&
          counterSpell(run.game, spell, exiles ? 'EXILE' : 'GRAVEYARD'),
      );
      keep?.(run, countered);
      return countered.length > 0;
    };
  },
};

export const counterAllAbilities: Wording = {
  pattern: clause('counter all abilities your opponents control'),
  read:
    () =>
    ({ game, you }) =>
      counterAbilities(
        game,
        game.triggers.filter(({ controller }) => controller !== you),
      ),
};

export const ward: Wording = {
  pattern: clause('counter it unless that player pays (.+)'),
  read([price = '']) {
    const cost = simpleCost(price);
    return (
      cost &&
      ((run) => {
        const { game, source, about, you } = run;
        const aimsHere = ({ controller, targets, lostTargets }: Piece | Waiting): boolean =>
          controller !== you && [...targets, ...lostTargets].includes(source.id);
        const named = about.flatMap((id) => game.byId.get(id) ?? []);
        if (named.length === 0 && run.lastKnown.size > Number(run.sourceHasMoved)) return false;
        const ability = named.length > 0 ? undefined : game.triggers.findLast(aimsHere);
        const spell =
          named.find(({ zone }) => zone === 'STACK') ?? (ability ? undefined : game.in('STACK').findLast(aimsHere));
        const payer = (spell ?? ability)?.controller;
        game.cite('ward');
        if (payer === undefined) game.assume('textNotApplied', { object: source, text: run.text });
        if (payer === undefined || paysIfAble(run, payer, cost, run.text)) return false;
        return spell ? counterSpell(game, spell, 'GRAVEYARD') : counterAbilities(game, ability ? [ability] : []);
      })
    );
  },
};
