import type { StaticWording } from '../oracle/law.js';

export const controlEnchanted: StaticWording = {
  pattern: /^You control enchanted \w+\.$/,
  read: () => ({ basis: 'control', controlsHost: true }),
};
