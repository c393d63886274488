// Terms for a printing's border, frame, finish and the way in which it was sold.
import { PRINTING_FLAGS } from '../../records/printing-summary.js';
import type { Look } from '../tables/printing-table.js';
import { unsupported } from '../unsupported.js';
import { type Condition, needing, printingsWhere, type SearchScope } from './condition.js';
import { byAlias, type Keyword, plainValue, withoutSeparators } from './keyword.js';

type LookTest = (look: Look) => boolean;

const words = (text: string): string[] => text.split(/\s+/);

// What Scryfall documents. Any other value counts once a loaded printing has it.
const BORDERS = words('black white silver gold yellow borderless');
const STAMPS = words('oval acorn triangle arena circle heart');
const FRAMES = words(`1993 1997 2003 2015 future legendary miracle enchantment nyxtouched draft devoid tombstone
  colorshifted inverted showcase extendedart companion etched snow lesson shatteredglass spree fullart`);
const PROMO_TYPES = words(`arenaleague buyabox convention datestamped fnm gameday giftbox instore intropack judgegift
  league mediainsert planeswalkerdeck playerrewards prerelease release setpromo universesbeyond boosterfun playtest`);
const SPECIAL_FRAMES = words('showcase extendedart inverted etched colorshifted shatteredglass fullart');
const FRAME_GROUPS = byAlias({ old: ['1993', '1997'], modern: ['2003'], new: ['2003', '2015', 'future'] });

const looksOf = async (scope: SearchScope): Promise<readonly Look[]> =>
  (await scope.printingTable()).columns.look.values;

export const looking = (test: LookTest): Condition => printingsWhere(({ columns }) => columns.look, test);

/** With a caveat where no loaded printing `tells` the facts. */
function ifAny(tells: (look: Look) => unknown, facts: string, test: LookTest): Condition {
  return needing(facts, async (scope) => (await looksOf(scope)).some(tells), looking(test));
}

/** For what only a publisher's whole record has. Any such record has a border. */
const described = (test: LookTest): Condition =>
  ifAny(({ border }) => border, 'borders, frames, finishes or promo types', test);

const hasWatermark: LookTest = ({ watermarks }) => watermarks.length > 0;
export const WATERMARKED = ifAny(hasWatermark, 'watermarks', hasWatermark);

export const isUniversesBeyond: LookTest = ({ promoTypes, stamp }) =>
  promoTypes.includes('universesbeyond') || stamp === 'triangle';

export const isAtypical: LookTest = ({ border = 'black', frame, frameEffects, flags, promoTypes, setType }) =>
  !['black', 'white', 'silver'].includes(border) ||
  frame === 'future' ||
  setType === 'masterpiece' ||
  promoTypes.includes('boosterfun') ||
  frameEffects.some((effect) => SPECIAL_FRAMES.includes(effect)) ||
  flags.some((flag) => ['full', 'textless', 'oversized'].includes(flag));

const isFunny: LookTest = ({ setType, border, stamp, promoTypes }) =>
  setType === 'funny' || border === 'silver' || stamp === 'acorn' || promoTypes.includes('playtest');

const flagged = (flag: string): Condition =>
  described(({ flags, promoTypes }) => flags.includes(flag) || promoTypes.includes(flag));
const framed = (...frames: string[]): Condition =>
  described(({ frame = '', frameEffects }) => [frame, ...frameEffects].some((each) => frames.includes(each)));

/** MTGJSON's files describe a printing, but for these. */
function onlyScryfallTells(flag: string, facts: string): Condition {
  const has: LookTest = ({ flags }) => flags.includes(flag);
  return ifAny(has, facts, has);
}

export const IN_BOOSTERS = onlyScryfallTells('booster', 'marks for boosters');

const KINDS = byAlias<Condition>({
  ...Object.fromEntries(PRINTING_FLAGS.map((flag) => [flag, flagged(flag)])),
  ...Object.fromEntries(words('colorshifted showcase extendedart tombstone').map((each) => [each, framed(each)])),
  // The converted files have these two without the rest.
  reprint: looking(({ flags }) => flags.includes('reprint')),
  reserved: looking(({ flags }) => flags.includes('reserved')),
  'firstprint firstprinting': looking(({ flags }) => !flags.includes('reprint')),
  booster: IN_BOOSTERS,
  hires: onlyScryfallTells('hires', 'high-resolution pictures'),
  scryfallpreview: onlyScryfallTells('scryfallpreview', 'previews'),
  fullart: flagged('full'),
  old: framed('1993', '1997'),
  new: framed('2015'),
  borderless: described(({ border }) => border === 'borderless'),
  'universesbeyond ub': described(isUniversesBeyond),
  atypical: described(isAtypical),
  default: described((look) => !isAtypical(look)),
  alchemy: described(({ setType }) => setType === 'alchemy'),
  masterpiece: described(({ setType }) => setType === 'masterpiece'),
  funny: { ...looking(isFunny), showsExtras: true },
});

/** For `is:`. `typed` has no separators. */
export async function kindOfPrinting(typed: string, scope: SearchScope): Promise<Condition | undefined> {
  const kind = KINDS.get(typed);
  if (kind) return kind;
  const isKnown = PROMO_TYPES.includes(typed) || (await looksOf(scope)).some((look) => look.promoTypes.includes(typed));
  return isKnown ? flagged(typed) : undefined;
}

function oneOf(what: string, known: readonly string[], valuesOf: (look: Look) => readonly unknown[]): Keyword {
  return async (term, scope) => {
    const typed = withoutSeparators(plainValue(term));
    const has: LookTest = (look) => valuesOf(look).includes(typed);
    if (!known.includes(typed) && !(await looksOf(scope)).some(has))
      throw unsupported(`Unknown ${what} “${term.value}”.`);
    return described(has);
  };
}

const oneFrame = oneOf('frame', FRAMES, ({ frame, frameEffects }) => [frame, ...frameEffects]);

const frame: Keyword = (term, scope) => {
  const group = FRAME_GROUPS.get(plainValue(term));
  return group ? framed(...group) : oneFrame(term, scope);
};

const game: Keyword = (term) => {
  const wanted = plainValue(term);
  return ifAny(
    ({ games }) => games.length,
    'games',
    ({ games }) => games.includes(wanted),
  );
};

const setType: Keyword = (term) => {
  const wanted = withoutSeparators(plainValue(term));
  const fits: LookTest = ({ setType = '' }) => withoutSeparators(setType) === wanted;
  return { ...ifAny(({ setType }) => setType, 'types of set', fits), showsExtras: true };
};

const watermark: Keyword = (term) => {
  const wanted = plainValue(term);
  return ifAny(hasWatermark, 'watermarks', ({ watermarks }) => watermarks.includes(wanted));
};

export const lookKeywords: Record<string, Keyword> = {
  border: oneOf('border', BORDERS, ({ border }) => [border]),
  stamp: oneOf('security stamp', STAMPS, ({ stamp }) => [stamp]),
  frame,
  game,
  'st settype': setType,
  'wm watermark': watermark,
};
