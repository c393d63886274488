// The small vocabulary that Oracle text is made of.

export const COLORS: readonly string[] = ['W', 'U', 'B', 'R', 'G'];

export const COLOR_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({ white: 'W', blue: 'U', black: 'B', red: 'R', green: 'G' }),
);

const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(' '));

export const SUPERTYPES = wordSet('Basic Legendary Snow World Ongoing Token Elite Host');

export const CARD_TYPES = wordSet(
  'Artifact Battle Creature Enchantment Instant Kindred Land Planeswalker Sorcery Tribal',
);

export const BASIC_LAND_TYPES = wordSet('Plains Island Swamp Mountain Forest');

/** Subtypes that rules text asks for and that a changeling does not have. */
export const NONCREATURE_SUBTYPES = wordSet(
  `${[...BASIC_LAND_TYPES].join(' ')} Desert Gate Cave Locus Lair Sphere Town Aura Cartouche Curse Saga Shrine Rune Role \
Room Class Case Equipment Fortification Vehicle Spacecraft Clue Food Treasure Blood Map Powerstone Arcane Lesson Trap`,
);

const NUMBERS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** A pattern for what `numberOf` reads. */
export const NUMBER = `(?:an?|${NUMBERS.join('|')}|\\d{1,6})`;

export function numberOf(word: string | undefined): number {
  if (word === undefined || word === 'a' || word === 'an' || word === 'another') return 1;
  return NUMBERS.includes(word) ? NUMBERS.indexOf(word) : Number(word);
}

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const inColorOrder = (colors: readonly string[]): string[] => COLORS.filter((color) => colors.includes(color));

/** Every word that this one could be the plural of, and itself. */
export function singulars(word: string): string[] {
  const endings: [RegExp, string][] = [
    [/s$/, ''],
    [/es$/, ''],
    [/ves$/, 'f'],
    [/ies$/, 'y'],
    [/ice$/, 'ouse'],
    [/i$/, 'us'],
    [/en$/, ''],
  ];
  return [word, ...endings.filter(([ending]) => ending.test(word)).map(([ending, to]) => word.replace(ending, to))];
}

const SELF =
  /\b[Tt]his (?:creature|permanent|card|spell|artifact|enchantment|land|planeswalker|battle|token|Aura|Equipment|Vehicle|Spacecraft|Siege|Saga|Class|Case)\b/g;

const joinedAtWholeWord =
  (word: string) =>
  (before: string, after: string): string =>
    `${before}${/\w$/.test(before) || /^(?:\w| [A-Z])/.test(after) ? word : '~'}${after}`;

/** One wording for old and new Oracle text: `~` for the card itself, and no ability word. */
export function normalize(text: string, name: string | undefined): string {
  let plain = text.replaceAll('’', "'").replaceAll('−', '-');
  if (name) {
    const short = /^(.{3,}?)(?:,| the | of )/.exec(name)?.[1];
    plain = plain.replaceAll(name, '~');
    if (short && name.startsWith(`${short},`)) plain = plain.split(short).reduce(joinedAtWholeWord(short));
    // A legend goes by its first name, but "Sliver of …" must not swallow the creature type.
    if (short)
      plain = plain.replace(/(^|\b(?:When|Whenever|As|as) )([A-Z][^,]*?)(?=(?:'s)? [a-z])/g, (all, lead, word) =>
        word === short ? `${lead}~` : all,
      );
  }
  return plain
    .replace(SELF, '~')
    .replace(/^(?!Solved|To solve|Max speed|Choose|When|At |[IVX]+\b)[A-Z][\w' !-]{2,40} — (?=[A-Z~{])/, '')
    .replace(/\b(enters?) the battlefield/g, '$1')
    .replace(/ (enters?) under your control/g, ' you control $1')
    .replace(/ (enters?) under an opponent's control/g, ' an opponent controls $1')
    .replace(/ is put into a graveyard from the battlefield/g, ' dies');
}
