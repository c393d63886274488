// Reads static abilities that change characteristics, such as those of Auras, Equipment and anthems.
import type { PowerToughness } from '../table.js';
import type { Ability, Change, Continuous } from './ability.js';
import { parseCount, parseFilter } from './filter.js';
import { APPLIED_KEYWORDS, COMBAT_KEYWORDS, keywordName, splitKeywords } from './keywords.js';
import { BASIC_LAND_TYPES, CARD_TYPES, COLOR_NAMES, capitalize, inColorOrder, singulars } from './words.js';

type ReadKeyword = (entry: string) => Ability;
type Predicate = [RegExp, (match: (string | undefined)[], readKeyword: ReadKeyword) => Change | undefined];

const size = (power: string | undefined, toughness: string | undefined): PowerToughness => ({
  power: Number(power),
  toughness: Number(toughness),
});

function becomes([, description = '', power, toughness, besides]: (string | undefined)[]): Change | undefined {
  const words = description.split(' ').filter((word) => word !== 'and');
  const colors = words.flatMap((word) => COLOR_NAMES.get(word) ?? []);
  const types = words.filter((word) => !COLOR_NAMES.has(word));
  if (!types.every((word) => /^[A-Z]/.test(word) || CARD_TYPES.has(capitalize(word)))) return undefined;
  if (types.some((word) => BASIC_LAND_TYPES.has(word)) && !besides) return undefined;
  return {
    addsTypes: types.map(capitalize),
    replacesSubtypes: !besides,
    replacesTypes: !besides && types.some((word) => /^[a-z]/.test(word)) && !description.endsWith('artifact creature'),
    ...(colors.length > 0 && { setsColors: inColorOrder(colors) }),
    ...(power !== undefined && { sets: size(power, toughness) }),
  };
}

export const KEYWORD = `(?:${[...COMBAT_KEYWORDS, ...APPLIED_KEYWORDS].join('|')}|(?:protection )?from [\\w-]+)(?: \\{\\d+\\})?`;

const PREDICATES: Predicate[] = [
  [
    /^gets? ([+-]\d+)\/([+-]\d+) for each (.+)$/,
    ([, power, toughness, counted = '']) => {
      const per = parseCount(counted);
      return per && { modifies: size(power, toughness), per };
    },
  ],
  [/^gets? ([+-]\d+)\/([+-]\d+)/, ([, power, toughness]) => ({ modifies: size(power, toughness) })],
  [/^ha(?:s|ve) base power and toughness (\d+)\/(\d+)/, ([, power, toughness]) => ({ sets: size(power, toughness) })],
  [/^loses? all (?:other )?abilities/, () => ({ losesAllAbilities: true })],
  [
    /^loses all other abilities, card types, and creature types$/,
    () => ({ losesAllAbilities: true, replacesTypes: true }),
  ],
  [
    new RegExp(`^ha(?:s|ve) (${KEYWORD}(?:(?:,| and|, and) ${KEYWORD})*)`),
    ([, list = ''], readKeyword) => ({
      gains: splitKeywords(list).filter(keywordName).map(capitalize).map(readKeyword),
    }),
  ],
  [/^ha(?:s|ve) "([^"]+)"/, ([, quoted = ''], readGranted) => ({ gains: [readGranted(quoted)] })],
  [
    /^(?:is an?|are) (\w+)$/,
    ([, word = '']) => {
      const setsLandType = singulars(word).find((form) => BASIC_LAND_TYPES.has(form));
      return setsLandType ? { setsLandType } : undefined;
    },
  ],
  [
    /^is a colorless (Plains|Island|Swamp|Mountain|Forest) land$/,
    ([, setsLandType = '']) => ({
      addsTypes: ['Land', setsLandType],
      replacesTypes: true,
      setsLandType,
      setsColors: [],
    }),
  ],
  [
    /^is a colorless ((?:[A-Z]\w+ )?(?:land|artifact)) with "([^"]+)" and loses all other (?:card types and )?abilities$/,
    ([, types = '', granted = ''], readKeyword) => ({
      addsTypes: types.split(' ').map(capitalize),
      replacesTypes: true,
      replacesSubtypes: true,
      setsColors: [],
      losesAllAbilities: true,
      gains: [readKeyword(granted)],
    }),
  ],
  [/^is an? ([\w ]+?) with base power and toughness (\d+)\/(\d+)( in addition to its other types)?/, becomes],
  [
    /^is an? ([\w ]+?) in addition to its other types/,
    ([all, what]) => becomes([all, what, undefined, undefined, all]),
  ],
];

function parseDefinition(sentence: string): Continuous | undefined {
  const [, what, counted = ''] =
    /^~'s (power and toughness are each|power is|toughness is) equal to the number of (.+)$/.exec(sentence) ?? [];
  const as = what ? parseCount(counted) : undefined;
  if (!what || !as) return undefined;
  const defines = { power: what.includes('power'), toughness: what.includes('toughness'), as };
  return { affects: 'self', change: { defines }, rest: undefined };
}

function parseSubject(subject: string): Continuous['affects'] | undefined {
  if (subject === '~') return 'self';
  if (/^(?:Enchanted|Equipped|Fortified) \w+(?<!s)$/.test(subject)) return 'attached';
  const filter = parseFilter(subject);
  return filter?.zone === 'BATTLEFIELD' ? filter : undefined;
}

/** The longest reading wins, so that "loses all other abilities, card types, …" is not cut short. */
function readPredicate(text: string, readKeyword: ReadKeyword): [Change, number] | undefined {
  let best: [Change, number] | undefined;
  for (const [pattern, read] of PREDICATES) {
    const match = pattern.exec(text);
    const change = match && match[0].length > (best?.[1] ?? 0) ? read(match, readKeyword) : undefined;
    if (match && change) best = [change, match[0].length];
  }
  return best;
}

/** Undefined where a condition or anything else that was not read could limit the effect. */
export function parseContinuous(text: string, readKeyword: ReadKeyword): Continuous | undefined {
  const sentence = text.replace(/\.$/, '');
  const [, subject, predicates] = /^(.+?) ((?:gets?|has|have|loses?|is|are) .+)$/.exec(sentence) ?? [];
  const affects = subject ? parseSubject(subject) : undefined;
  if (!affects || !predicates) return parseDefinition(sentence);
  const change: Change = {};
  let rest = predicates;
  while (rest) {
    const [part, length] = readPredicate(rest, readKeyword) ?? [];
    if (!part) {
      const independent = /^(?:can't|doesn't|attacks|is goaded|has "|named )(?!.*\b(?:as long as|if|during)\b)/;
      return rest !== predicates && independent.test(rest)
        ? { affects, change, rest: `${subject} ${rest}.` }
        : undefined;
    }
    Object.assign(change, part, change.gains && part.gains && { gains: [...change.gains, ...part.gains] });
    rest = rest.slice(length).replace(/^(?:,? and (?:it )?|,? )/, '');
  }
  // Such a count is made for the source, but this "other" is other than each permanent that gets the bonus.
  if (change.per?.filter.other && affects !== 'self') return undefined;
  return { affects, change, rest: undefined };
}
