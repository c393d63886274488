import type { StaticWording } from '../oracle/law.js';
import type { Scene } from '../oracle/scene.js';
import { fitting } from './fitting.js';

export const changeSpellCost: StaticWording = {
  pattern:
    /^(?:The (first|next) )?(.*[Ss]pells?)( you cast| your opponents cast)?( each turn| this turn)? costs? \{(\d+)\} (less|more) to cast(?: for each (\S+) counter on ~)?\.$/,
  read([which, what, whose = '', when, amount, direction, counter]) {
    const fits = fitting(`${what}${whose.replace('cast', 'control')}`);
    // Only face-down casts are remembered.
    const isFirst = which === 'first';
    if (!fits || (isFirst && !(when === ' each turn' && /^face-down (?:creature )?spell$/.test(what ?? ''))))
      return undefined;
    const change = Number(amount) * (direction === 'less' ? -1 : 1);
    const times = ({ source }: Scene): number =>
      counter === undefined ? 1 : (source?.counters?.find(({ kind }) => kind === counter)?.count ?? 0);
    return {
      basis: change < 0 ? 'cost-reduction' : 'total-cost',
      serves: which === 'next' ? 'once' : undefined,
      spellCost: (spell, scene) =>
        fits(spell, scene) && !(isFirst && scene.youHave('CAST_FACE_DOWN')) ? change * times(scene) : 0,
    };
  },
};
