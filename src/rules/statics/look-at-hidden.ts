import type { StaticWording } from '../oracle/law.js';
import { fitting } from './fitting.js';

export const lookAtHidden: StaticWording = {
  pattern: /^You may look at (the top card of your library)?(?: and at )?(face-down .+)? any time\.$/,
  read([top, what]) {
    const shows = what ? fitting(what) : undefined;
    if (what && !shows) return undefined;
    return { basis: shows ? 'look-at-others' : 'top-of-library', shows, showsTop: top ? 'you' : undefined };
  },
};
