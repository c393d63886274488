import type { StaticWording } from '../oracle/law.js';
import { fitting } from './fitting.js';

export const silenceEntering: StaticWording = {
  pattern: /^(.+) entering(?: the battlefield)? don't cause abilities to trigger\.$/,
  read([what = '']) {
    const silencesEntering = fitting(what);
    return silencesEntering && { basis: 'triggering', silencesEntering };
  },
};
