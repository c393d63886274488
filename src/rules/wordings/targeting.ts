// Instructions that only choose a target, or change one.
import { ask } from '../game/choices.js';
import { say } from '../game/outcome.js';
import { candidates, noticeTargets } from '../game/settle-targets.js';
import { type Described, parseFilter } from '../oracle/filter.js';
import { ONE } from '../oracle/target.js';
import { objects } from './phrases/objects.js';
import { players } from './phrases/players.js';
import { addTarget } from './phrases/targets.js';
import { clause, type Wording } from './wording.js';

export const chooseTarget: Wording = {
  pattern: clause('choose (target .+)'),
  read: ([what = ''], text) => (players(text, what) ?? objects(text, what)) && (() => true),
};

export const changeTarget: Wording = {
  pattern: clause('change the target of target spell( or ability)? with a single target'),
  read([orAbility], text) {
    const spells = parseFilter('spell');
    const filter = spells && {
      ...spells,
      tests: [({ targets, lostTargets }: Described) => (targets?.length ?? 0) + (lostTargets?.length ?? 0) === 1],
    };
    const ids = addTarget(text, {
      filter,
      exact: true,
      players: undefined,
      ...ONE,
      ...(orAbility && { orAbility: true }),
    });
    return (run) => {
      const { game, you: player } = run;
      const spell = game.byId.get(ids(run)[0] ?? '');
      if (!spell) return false;
      const specs = run.casting.specsOf(spell);
      const place = spell.targetPlaces?.[0] ?? 1;
      const spec = specs[place - 1];
      const { legal } = candidates(game, { source: spell, controller: spell.controller, spec });
      const options = legal.filter((id) => !spell.targets.includes(id));
      const [id] = ask(game, {
        player,
        options,
        reason: say('chooseTarget', { player, object: spell }),
        basis: 'new-target',
      });
      game.cite('new-target');
      if (id === undefined) return false;
      if (!spec?.exact) game.assume('targetsTakenAsLegal', { ids: id });
      Object.assign(spell, { targets: [id], lostTargets: [], targetPlaces: specs.length > 1 ? [place] : undefined });
      game.record('CHANGED', spell, player, 'eventRetargeted', { object: spell, target: game.byId.get(id) ?? id });
      noticeTargets(game, [id], spell.controller, spell);
      return true;
    };
  },
};
