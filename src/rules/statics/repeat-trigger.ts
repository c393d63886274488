import type { StaticWording } from '../oracle/law.js';
import { fitting } from './fitting.js';

export const repeatTrigger: StaticWording = {
  pattern:
    /^If (?:a triggered ability of (.+) triggers|turning a face-down permanent face up causes a triggered ability of (.+) to trigger), (?:that ability|it) triggers an additional time\.$/,
  read([always, onTurningUp]) {
    const fits = fitting(always ?? onTurningUp ?? '');
    if (!fits) return undefined;
    return {
      basis: 'extra-trigger',
      repeatsTrigger: (permanent, scene, on) => (!onTurningUp || on === 'turnedUp') && fits(permanent, scene),
    };
  },
};
