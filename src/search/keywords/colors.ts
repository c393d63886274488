import type { Card } from '../../catalog/cards.js';
import { includesCost, parseManaCost } from '../mana.js';
import { isTwoSided } from '../searchable-card.js';
import type { Operator, Term } from '../syntax.js';
import { unsupported } from '../unsupported.js';
import { byAlias, compareNumbers, compareSets, type Keyword } from './keyword.js';

const COLOR_NAMES = byAlias({
  'c colorless colourless': '',
  white: 'w',
  blue: 'u',
  black: 'b',
  red: 'r',
  green: 'g',
  azorius: 'wu',
  dimir: 'ub',
  rakdos: 'br',
  gruul: 'rg',
  selesnya: 'gw',
  'orzhov silverquill': 'wb',
  'izzet prismari': 'ur',
  'golgari witherbloom': 'bg',
  'boros lorehold': 'rw',
  'simic quandrix': 'gu',
  bant: 'gwu',
  esper: 'wub',
  grixis: 'ubr',
  jund: 'brg',
  naya: 'rgw',
  abzan: 'wbg',
  jeskai: 'urw',
  sultai: 'bgu',
  mardu: 'rwb',
  temur: 'gur',
  chaos: 'ubrg',
  aggression: 'brgw',
  altruism: 'rgwu',
  growth: 'gwub',
  artifice: 'wubr',
});

/** `colon` is what a colon means for the keyword. */
function colorTest({ operator, value }: Term, colon: Operator): (colors: readonly string[]) => boolean {
  const typed = value.toLowerCase();
  if (/^[0-5]$/.test(typed)) return ({ length }) => compareNumbers(length, operator, Number(typed));
  if (/^(?:m|multi(?:colou?r(?:ed)?)?)$/.test(typed)) {
    const wantsSeveral = operator !== '!=' && operator !== '<';
    return ({ length }) => operator === '<=' || length > 1 === wantsSeveral;
  }
  const letters = COLOR_NAMES.get(typed) ?? typed;
  if (!/^[wubrg]*$/.test(letters)) throw unsupported(`Unknown color “${value}”.`);
  const wanted = [...new Set(letters.toUpperCase())];
  // Every card has at least no colors, so `c:c` asks for exactly none.
  const meant = operator !== ':' ? operator : wanted.length === 0 ? '=' : colon;
  return (colors) => {
    let shared = 0;
    for (const color of colors) if (wanted.includes(color)) shared++;
    return compareSets(meant, shared === wanted.length, shared === colors.length);
  };
}

function onEitherSide(card: Card, test: (colors: readonly string[]) => boolean): boolean {
  // A face that the source gives by name alone has unknown colors, not none.
  return test(card.colors) || (isTwoSided(card) && card.faces.some((face) => face.typeLine && test(face.colors)));
}

const color: Keyword = (term) => {
  const test = colorTest(term, '>=');
  return { test: ({ card }) => onEitherSide(card, test) };
};

const identity: Keyword = (term) => {
  const test = colorTest(term, '<=');
  return { test: ({ card }) => test(card.colorIdentity) };
};

const mana: Keyword = ({ operator, value }) => {
  const wanted = parseManaCost(value);
  if (wanted.unknown.length > 0) throw unsupported(`Unknown mana symbols “${wanted.unknown.join('')}”.`);
  const meant = operator === ':' && wanted.symbols.size === 0 ? '=' : operator;
  return {
    test: ({ costs }) =>
      costs.some((cost) => compareSets(meant, includesCost(cost, wanted), includesCost(wanted, cost))),
  };
};

export const colorKeywords: Record<string, Keyword> = {
  'c color colors colour': color,
  'id identity ci commander': identity,
  'm mana': mana,
};
