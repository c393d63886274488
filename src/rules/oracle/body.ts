// Reads what a token, or a face-down permanent with a body of its own, is said to be.
import { type Characteristics, UNKNOWN } from './characteristics.js';
import { KEYWORD } from './continuous.js';
import { splitKeywords } from './keywords.js';
import { readGranted } from './read-abilities.js';
import { remembering } from './remembering.js';
import { CARD_TYPES, COLOR_NAMES, capitalize, inColorOrder } from './words.js';

const BODY = /^(?:(\d{1,6})\/(\d{1,6}) )?([\w' -]+?)(?: with (.+))?$/s;
const KEYWORDS = new RegExp(`^${KEYWORD}(?:(?:,| and|, and) ${KEYWORD})*$`);

/** Each ability's own text, from `flying and haste` or `"…" and "…"`. Undefined for anything else. */
export function abilityTexts(list: string): string[] | undefined {
  if (KEYWORDS.test(list)) return splitKeywords(list).map(capitalize);
  if (!/^"[^"]+"(?: and "[^"]+")*$/.test(list)) return undefined;
  const quoted = list.slice(1, -1).split('" and "');
  return quoted.map((text) => text.replaceAll('~', 'this creature').replace(/(?<!\.)$/, '.'));
}

/** From "1/1 white Dog creature with vigilance" or "Forest land". With the word "token", it has a token's name. */
export const parseBody = remembering((description): Characteristics | undefined => {
  const [, power, toughness, phrase = '', list] = BODY.exec(description) ?? [];
  const words = phrase.split(' ').filter((word) => !['and', 'colorless', 'token'].includes(word));
  const colors = words.flatMap((word) => COLOR_NAMES.get(word) ?? []);
  const types = words.map(capitalize).filter((word) => CARD_TYPES.has(word));
  const subtypes = words.filter((word) => /^[A-Z]/.test(word) && !CARD_TYPES.has(word));
  const abilities = list === undefined ? [] : abilityTexts(list);
  const isWhole = colors.length + types.length + subtypes.length === words.length;
  if (!abilities || !isWhole || types.length === 0 || types.includes('Creature') !== (power !== undefined))
    return undefined;
  return {
    ...UNKNOWN,
    known: true,
    name: / token$/.test(phrase) ? [...subtypes, 'Token'].join(' ') : null,
    manaValue: 0,
    colors: inColorOrder(colors),
    types,
    subtypes,
    power: power === undefined ? null : Number(power),
    toughness: toughness === undefined ? null : Number(toughness),
    abilities: abilities.flatMap(readGranted),
  };
});

/** The description, with the word that gives a token its name. */
export const asToken = (description: string): string => description.replace(/(?: token)?(?= with |$)/, ' token');
