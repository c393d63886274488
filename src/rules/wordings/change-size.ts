import { clause, TARGET, type Wording } from './wording.js';

export const changeSize: Wording = {
  pattern: clause(`(~|${TARGET}) gets ([+-]\\d{1,6})/([+-]\\d{1,6}) until end of turn`),
  carryOut(game, { source, target }, [who, power, toughness]): undefined {
    const piece = who === '~' ? source : target;
    if (piece?.zone !== 'BATTLEFIELD') return;
    const by = { power: Number(power), toughness: Number(toughness) };
    const stated = { modifiesPowerToughness: { ...by } };
    game.effects.push({ stated, change: { modifies: by }, copies: undefined, pieces: [piece] });
    game.cite('effects-apply-on-top');
  },
};
