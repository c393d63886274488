import type { StaticWording } from '../oracle/law.js';
import { type Fits, fitting } from './fitting.js';

const isHost: Fits = (object, { host }) => object === host;

export const keepFaceDown: StaticWording = {
  pattern: /^(?:As long as enchanted creature is face down, it|(.+)) can't be turned face up( during your turn)?\.$/,
  read([what, yourTurn]) {
    const fits = what ? fitting(what) : isHost;
    if (!fits) return undefined;
    return {
      basis: 'cannot-turn-up',
      keepsDown: (object, scene) => (!yourTurn || scene.isYourTurn) && fits(object, scene),
    };
  },
};
