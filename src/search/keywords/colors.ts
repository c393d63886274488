import type { Card } from '../../catalog/cards.js';
import { COLORS, includesCost, parseManaCost } from '../mana.js';
import { isTwoSided, type SearchableCard } from '../searchable-card.js';
import type { Operator, Term } from '../syntax.js';
import { unsupported } from '../unsupported.js';
import { allOf, cardsAlike, cardsHaving } from './condition.js';
import { byAlias, compareNumbers, compareSets, type Keyword } from './keyword.js';
import { isPermanent } from './qualities.js';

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
  rainbow: 'wubrg',
});

function includesColors(wanted: readonly string[], operator: Operator): (colors: readonly string[]) => boolean {
  return (colors) => {
    const shared = colors.filter((color) => wanted.includes(color)).length;
    return compareSets(operator, shared === wanted.length, shared === colors.length);
  };
}

/** `colon` is what a colon means for the keyword. */
function colorTest({ operator, value }: Term, colon: Operator): (colors: readonly string[]) => boolean {
  const typed = value.toLowerCase();
  if (/^[0-5]$/.test(typed)) return ({ length }) => compareNumbers(length, operator, Number(typed));
  if (/^(?:m|gold|multi(?:colou?r(?:ed)?)?)$/.test(typed)) {
    const wantsSeveral = operator !== '!=' && operator !== '<';
    return ({ length }) => operator === '<=' || length > 1 === wantsSeveral;
  }
  const letters = COLOR_NAMES.get(typed) ?? typed;
  if (!/^[wubrg]*$/.test(letters)) throw unsupported(`Unknown color “${value}”.`);
  const wanted = [...new Set(letters.toUpperCase())];
  // Every card has at least no colors, so `c:c` asks for exactly none.
  const meant = operator !== ':' ? operator : wanted.length === 0 ? '=' : colon;
  return includesColors(wanted, meant);
}

/** A face that the source gives by name alone has unknown colors, not none. */
function colorsOfSides(card: Card): (readonly string[])[] {
  const faces = isTwoSided(card) ? card.faces.filter(({ typeLine }) => typeLine) : [];
  return [card, ...faces].map(({ colors }) => colors);
}

const sideColors = (card: Card): string => colorsOfSides(card).join('/');
const identityColors = (card: Card): string => card.colorIdentity.join('');

const manaCosts = (card: Card): string => card.faces.map(({ manaCost }) => manaCost).join('/');

const color: Keyword = (term) => {
  const test = colorTest(term, '>=');
  return cardsAlike(sideColors, ({ card }) => colorsOfSides(card).some(test));
};

const identity: Keyword = (term) => {
  const test = colorTest(term, '<=');
  return cardsAlike(identityColors, ({ card }) => test(card.colorIdentity));
};

function costIn({ value }: Term): ReturnType<typeof parseManaCost> {
  const cost = parseManaCost(value);
  if (cost.unknown.length > 0) throw unsupported(`Unknown mana symbols “${cost.unknown.join('')}”.`);
  return cost;
}

const mana: Keyword = (term) => {
  const wanted = costIn(term);
  const meant = term.operator === ':' && wanted.symbols.size === 0 ? '=' : term.operator;
  return cardsAlike(manaCosts, ({ costs }) =>
    costs.some((cost) => compareSets(meant, includesCost(cost, wanted), includesCost(wanted, cost))),
  );
};

const devotion: Keyword = (term) => {
  const [first, ...others] = costIn(term).symbols;
  if (!first || others.length > 0 || !/^[WUBRG](?:\/[WUBRG])?$/.test(first[0]))
    throw unsupported('Devotion takes one color or one hybrid symbol, repeated, such as {G}{G} or {U/B}{U/B}.');
  const [wantedSymbol, wanted] = first;
  const counts = (symbol: string): boolean => wantedSymbol.split('/').some((each) => symbol.split('/').includes(each));
  const isDevoted = ({ card }: SearchableCard): boolean => {
    const { symbols } = parseManaCost(card.faces[0]?.manaCost ?? '');
    const given = [...symbols].reduce((sum, [symbol, count]) => sum + (counts(symbol) ? count : 0), 0);
    return compareSets(term.operator, given >= wanted, given <= wanted);
  };
  return allOf(cardsHaving(isPermanent), cardsAlike(manaCosts, isDevoted));
};

const BASIC_LAND_TYPES = ['Plains', 'Island', 'Swamp', 'Mountain', 'Forest'];
const ANY_COLOR =
  /\bmana (?:of any (?:one )?(?:color|type)|in any combination of colors|of (?:the chosen|that|different) color)/;

/** MTGJSON's older files don't say, so there the text does. */
function producedMana(card: Card): readonly string[] {
  if (card.producedMana.length > 0) return card.producedMana;
  const text = card.faces.map(({ oracleText }) => oracleText).join('\n');
  const added = (text.match(/\b[Aa]dds? [^.\n]*/g) ?? []).join(' ');
  const has = (type: string, index: number): boolean =>
    added.includes(`{${type}}`) ||
    (type !== 'C' &&
      (ANY_COLOR.test(added) || new RegExp(`Land.*\\b${BASIC_LAND_TYPES[index]}\\b`).test(card.typeLine)));
  return added === '' && !card.typeLine.includes('Land') ? [] : [...COLORS, 'C'].filter(has);
}

const producedTypes = (card: Card): string => producedMana(card).join('');

/** Here `c` is colorless mana, and not the lack of any. */
const produces: Keyword = (term) => {
  const typed = term.value.toLowerCase().replace(/[{}]/g, '');
  const letters = COLOR_NAMES.get(typed) === '' ? 'c' : typed;
  const wanted = [...new Set(letters.toUpperCase())];
  const test = /^[wubrg]*c[wubrgc]*$/.test(letters)
    ? includesColors(wanted, term.operator)
    : colorTest({ ...term, value: typed }, '>=');
  return cardsAlike(producedTypes, ({ card }) => {
    const types = producedMana(card);
    // Every card makes at most white mana, if making none counts.
    return (types.length > 0 || /^\d$/.test(typed)) && test(types);
  });
};

export const colorKeywords: Record<string, Keyword> = {
  'c color colors colour': color,
  'id identity ci commander': identity,
  'm mana': mana,
  devotion,
  produces,
};
