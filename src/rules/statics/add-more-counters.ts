import type { StaticWording } from '../oracle/law.js';
import { fitting } from './fitting.js';

export const addMoreCounters: StaticWording = {
  pattern:
    /^If one or more \+1\/\+1 counters would be put on (.+), (that many plus one|twice that many) \+1\/\+1 counters are put on (?:it|that creature) instead\.$/,
  read([what = '', how]) {
    const fits = fitting(what);
    const more = how === 'twice that many' ? 'twice' : 'one';
    return fits && { basis: 'counters', moreCounters: (object, scene) => (fits(object, scene) ? more : undefined) };
  },
};
