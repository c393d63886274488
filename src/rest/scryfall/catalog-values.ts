// The lists behind /catalog, made from the cards that were imported.
import type { CardSet } from '../../catalog/card-set.js';
import type { Card, CardFace } from '../../catalog/cards.js';
import type { Printing } from '../../catalog/printings/printing.js';
import type { Printings } from '../../catalog/printings/printings.js';
import { isExtra, isInAnyFormat } from '../../names/named-card.js';
import { compareText } from '../../runtime/collections.js';
import { derived } from '../../runtime/remember.js';
import { forEachInSlices, sortInSlices } from '../../runtime/slices.js';
import { statValue } from '../../search/keywords/numbers.js';
import { wordsOf } from '../../text/words.js';
import type { View } from '../common/view.js';

type Values = (view: View) => Promise<string[]>;

const SUPERTYPES = ['Basic', 'Elite', 'Legendary', 'Ongoing', 'Snow', 'Token', 'World'];
const CARD_TYPES = `Artifact Battle Conspiracy Creature Dungeon Emblem Enchantment Hero Instant Kindred Land Phenomenon
  Plane Planeswalker Scheme Sorcery Vanguard`.split(/\s+/);
/** The keyword actions that Scryfall tags cards with. Nothing in a card's text tells them from abilities. */
const KEYWORD_ACTIONS = new Set(
  `Abandon, Activate, Adapt, Airbend, Amass, Assemble, Attach, Behold, Blight, Bolster, Cast, Clash, Cloak,
  Collect evidence, Conjure, Connive, Convert, Counter, Create, Destroy, Detain, Discard, Discover, Double, Earthbend,
  Endure, Exchange, Exert, Exile, Explore, Fateseal, Fight, Food, Forage, Goad, Harness, Heist, Incubate, Investigate,
  Learn, Manifest, Manifest dread, Meld, Mill, Monstrosity, Open an Attraction, Planeswalk, Play, Plot, Populate,
  Proliferate, Regenerate, Reveal, Role token, Roll to Visit Your Attractions, Sacrifice, Scry, Seek, Set in motion,
  Shuffle, Support, Surveil, Suspect, Tap, Time Travel, Transform, Treasure, Triple, Untap, Venture into the dungeon,
  Vote, Waterbend`.split(/,\s+/),
);
/** Words in italics that tie cards together. Any other word before a dash is one card's flavor. */
const ABILITY_WORDS = new Set(
  `Adamant, Addendum, Alliance, Battalion, Bloodrush, Celebration, Channel, Chroma, Cohort, Constellation, Converge,
  Corrupted, Council's dilemma, Coven, Delirium, Descend, Domain, Eerie, Eminence, Enrage, Fateful hour,
  Fathomless descent, Ferocious, Flurry, Formidable, Grandeur, Hellbent, Hero's Reward, Heroic, Imprint, Inspired,
  Join forces, Kinfall, Kinship, Landfall, Landship, Legacy, Lieutenant, Magecraft, Metalcraft, Morbid, Pack tactics,
  Paradox, Parley, Radiance, Raid, Rally, Renew, Revolt, Secret council, Spell mastery, Strive, Survival, Sweep,
  Teamwork, Tempting offer, Threshold, Underdog, Undergrowth, Valiant, Vivid, Void, Will of the Planeswalkers,
  Will of the council`.split(/,\s+/),
);
/** Keyword abilities that are written as an ability word is. */
const ABILITIES_BEFORE_A_DASH = new Set(['Boast', 'Companion', 'Exhaust', 'Forecast', 'Max speed', 'Solved', 'Visit']);

function alphabetical(a: string, b: string): number {
  return compareText(a.toLowerCase(), b.toLowerCase()) || compareText(a, b);
}

async function distinct<T>(
  items: Iterable<T>,
  valuesOf: (item: T) => readonly string[],
  order = alphabetical,
): Promise<string[]> {
  const values = new Set<string>();
  await forEachInSlices(items, (item) => {
    for (const value of valuesOf(item)) values.add(value);
  });
  return sortInSlices([...values], order);
}

function ofCards(valuesOf: (card: Card) => readonly string[], order = alphabetical): Values {
  const values = derived(({ all }: CardSet) => distinct(all, valuesOf, order));
  return ({ catalog }) => values(catalog.cardSet);
}

function ofPrintings(valuesOf: (printing: Printing) => readonly string[]): Values {
  const values = derived(async (printings: Printings) =>
    distinct((await printings.index()).values(), (all) => all.flatMap(valuesOf)),
  );
  return async (view) => values(await view.printings());
}

function stats(stat: 'power' | 'toughness' | 'loyalty'): Values {
  const byValue = (a: string, b: string): number => (statValue(a) ?? 0) - (statValue(b) ?? 0) || compareText(a, b);
  return ofCards(({ faces }) => faces.flatMap((face) => face[stat] ?? []), byValue);
}

/** Joke cards have type lines such as "The Biggest, Baddest, Nastiest". Some types are on tokens alone. */
function seriousFaces(card: Card): readonly CardFace[] {
  return isInAnyFormat(card) || card.layout === 'token' ? card.faces : [];
}

function typesOf({ typeLine }: CardFace): { types: string[]; subtypes: string[] } {
  const [types = '', subtypes = ''] = (typeLine ?? '').split(' — ');
  return {
    types: types.split(' ').filter((type) => CARD_TYPES.includes(type) || type === 'Tribal'),
    subtypes: subtypes.replaceAll('’', "'").match(/Time Lord|\S+/g) ?? [],
  };
}

/** A subtype belongs to the type that it is seen with alone: Golem is on artifact creatures, but is no artifact type. */
function subtypes(...wanted: string[]): Values {
  return ofCards((card) =>
    seriousFaces(card)
      .map(typesOf)
      .flatMap((face) => (face.types.length === 1 && wanted.includes(face.types[0] ?? '') ? face.subtypes : [])),
  );
}

async function creatureTypes(view: View): Promise<string[]> {
  const others = new Set((await Promise.all(NONCREATURE_TYPES.map((values) => values(view)))).flat());
  const alone = new Set(await ON_PLAIN_CREATURES(view));
  return (await ON_ANY_CREATURE(view)).filter((type) => alone.has(type) || !others.has(type));
}

const ARTIFACT_TYPES = subtypes('Artifact');
const ENCHANTMENT_TYPES = subtypes('Enchantment');
const LAND_TYPES = subtypes('Land');
const NONCREATURE_TYPES = [ARTIFACT_TYPES, ENCHANTMENT_TYPES, LAND_TYPES];
const ON_PLAIN_CREATURES = subtypes('Creature');
const ON_ANY_CREATURE = ofCards((card) =>
  seriousFaces(card)
    .map(typesOf)
    .flatMap((face) => (face.types.includes('Creature') ? face.subtypes : [])),
);

function kindOfKeyword(
  keyword: string,
  { faces }: Card,
): 'action' | 'ability word' | 'flavor word' | 'ability' | undefined {
  if (KEYWORD_ACTIONS.has(keyword)) return 'action';
  if (ABILITY_WORDS.has(keyword)) return 'ability word';
  const text = faces
    .map(({ oracleText }) => oracleText)
    .join('\n')
    .toLowerCase();
  if (text.includes(`${keyword.toLowerCase()} — `) && !ABILITIES_BEFORE_A_DASH.has(keyword)) return 'flavor word';
  return faces.every(({ typeLine }) => typeLine !== null) ? 'ability' : undefined;
}

function keywords(kind: ReturnType<typeof kindOfKeyword>): Values {
  return ofCards((card) => card.keywords.filter((keyword) => kindOfKeyword(keyword, card) === kind));
}

export const CATALOGS = new Map<string, Values>(
  Object.entries({
    'card-names': ofCards((card) => (isExtra(card) ? [] : [card.name])),
    'artist-names': ofPrintings(({ summary }) => summary.artist?.split(' & ') ?? []),
    'word-bank': ofCards((card) =>
      isExtra(card)
        ? []
        : wordsOf(card.name.toLowerCase().replace(/'s\b/g, '')).filter((word) => /^\D{2,}$/.test(word)),
    ),
    supertypes: async () => SUPERTYPES,
    'card-types': async () => CARD_TYPES,
    'artifact-types': ARTIFACT_TYPES,
    'battle-types': subtypes('Battle'),
    'creature-types': creatureTypes,
    'enchantment-types': ENCHANTMENT_TYPES,
    'land-types': LAND_TYPES,
    'planeswalker-types': subtypes('Planeswalker'),
    'spell-types': subtypes('Instant', 'Sorcery'),
    powers: stats('power'),
    toughnesses: stats('toughness'),
    loyalties: stats('loyalty'),
    watermarks: ofPrintings(({ summary }) => summary.watermarks ?? []),
    'keyword-abilities': keywords('ability'),
    'keyword-actions': keywords('action'),
    'ability-words': keywords('ability word'),
    'flavor-words': keywords('flavor word'),
  }),
);
