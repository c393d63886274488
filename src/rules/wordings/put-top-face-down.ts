import { enterFaceDown } from '../game/face-down-entry.js';
import { NUMBER, numberOf } from '../oracle/words.js';
import { clause, type Wording } from './wording.js';

export const putTopFaceDown: Wording = {
  pattern: clause(`(manifest|cloak) the top (?:(${NUMBER}) )?cards? of your library`),
  places: true,
  carryOut(game, resolution, [verb, number]): undefined {
    const cloaks = verb?.toLowerCase() === 'cloak';
    const count = numberOf(number);
    resolution.placed = game.in('LIBRARY', resolution.controller).slice(0, count);
    if (resolution.placed.length < count) game.cite('as-much-as-possible');
    game.cite(cloaks ? 'cloak' : 'manifest');
    enterFaceDown(game, resolution.placed, resolution.controller, cloaks ? 'CLOAK' : 'MANIFEST');
  },
};
