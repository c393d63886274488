import type { StaticWording } from '../oracle/law.js';
import { fitting } from './fitting.js';

export const repeatTrigger: StaticWording = {
  pattern:
    /^If (?:a triggered ability of (.+) triggers|(?:turning a face-down permanent face up|(an? .+) entering(?: the battlefield)?) causes a triggered ability of (.+) to trigger), (?:that ability|it) triggers an additional time\.$/,
  read([always, entering, whose]) {
    const fits = fitting(always ?? whose ?? '');
    const isCause = entering ? fitting(entering) : () => true;
    if (!fits || !isCause) return undefined;
    return {
      basis: 'extra-trigger',
      repeatsTrigger: (permanent, scene, on, causes) =>
        (Boolean(always) ||
          (on === (entering ? 'enters' : 'turnedUp') && causes.some((cause) => isCause(cause, scene)))) &&
        fits(permanent, scene),
    };
  },
};
