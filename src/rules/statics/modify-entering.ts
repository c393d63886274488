import type { StaticWording } from '../oracle/law.js';
import { NUMBER, numberOf } from '../oracle/words.js';
import { fitting } from './fitting.js';

export const modifyEntering: StaticWording = {
  pattern: new RegExp(`^(.+) enters? (?:tapped|with (${NUMBER}) (?:additional )?(\\S+) counters? on (?:it|them))\\.$`),
  read([what = '', number, kind]) {
    const fits = fitting(what);
    if (!fits) return undefined;
    if (!kind) return { basis: 'entering-modified', entersTapped: fits };
    const counter = { kind, count: numberOf(number) };
    return { basis: 'entering-modified', entersWith: (object, scene) => (fits(object, scene) ? counter : undefined) };
  },
};
