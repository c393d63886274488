// Reads what follows "if", "unless" or "as long as".
import { matches, parseCount, parseFilter } from './filter.js';
import type { Circumstance } from './scene.js';
import { NUMBER, numberOf } from './words.js';

type Groups = (string | undefined)[];

function counting(quantity: string | undefined, phrase: string): Circumstance | undefined {
  const counted = parseCount(quantity === 'another' ? `another ${phrase}` : phrase);
  if (!counted) return undefined;
  return (scene) => {
    const count = scene.count(counted);
    if (count === undefined) return undefined;
    return quantity === 'no' ? count === 0 : count >= numberOf(quantity?.replace(' or more', ''));
  };
}

function being([who, description = '']: Groups): Circumstance | undefined {
  const filter = parseFilter(description.replace(/^face (up|down)$/, 'face-$1'));
  if (!filter) return undefined;
  return (scene) => {
    const object = who === '~' ? scene.source : /^e/.test(who ?? '') ? scene.host : scene.objects[0];
    return object ? matches(filter, filter.zone ? object : scene.cardOf(object), scene.you) : false;
  };
}

const QUANTITY = `(an?|another|no|${NUMBER} or more)`;

const READERS: readonly [RegExp, (groups: Groups) => Circumstance | undefined][] = [
  [
    /^it's (not )?your turn$/,
    ([not]) =>
      (scene) =>
        scene.isYourTurn !== Boolean(not),
  ],
  [new RegExp(`^you control ${QUANTITY} (.+)$`), ([quantity, what]) => counting(quantity, `${what} you control`)],
  [
    new RegExp(`^(?:there are|you have) ${QUANTITY} (.+ in your \\w+)$`),
    ([quantity, what = '']) => counting(quantity, what),
  ],
  [/^(it|~|that creature|(?:enchanted|equipped) \w+)(?:'s| is) (an? .+|tapped|untapped|face up|face down)$/, being],
  [
    /^a face-down creature entered the battlefield under your control this turn$/,
    () => (scene) => scene.youHave('PUT_FACE_DOWN'),
  ],
  [
    /^a permanent entered the battlefield face down under your control this turn$/,
    () => (scene) => scene.youHave('PUT_FACE_DOWN') || scene.youHave('PUT_NONCREATURE_FACE_DOWN'),
  ],
  [/^you turned a permanent face up this turn$/, () => (scene) => scene.youHave('TURNED_FACE_UP')],
  [/^this is the first time this ability has resolved this turn$/, () => (scene) => !scene.sourceHas('RESOLVED')],
  [
    /^(.+? this turn) or (.+)$/,
    ([first = '', second = '']) => {
      const [one, other] = [parseCircumstance(first), parseCircumstance(second)];
      return one && other && ((scene) => one(scene) || other(scene));
    },
  ],
];

export function parseCircumstance(text: string): Circumstance | undefined {
  for (const [pattern, read] of READERS) {
    const match = pattern.exec(text);
    if (match) return read(match.slice(1));
  }
  return undefined;
}
