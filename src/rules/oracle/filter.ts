// Reads a description such as "another nonblack creature you control" into a test.
import type { Counter, Zone } from '../table.js';
import { COMBAT_KEYWORDS } from './keywords.js';
import { hasKeyword, type Traits } from './traits.js';
import {
  BASIC_LAND_TYPES,
  CARD_TYPES,
  COLOR_NAMES,
  capitalize,
  NONCREATURE_SUBTYPES,
  SUPERTYPES,
  singulars,
} from './words.js';

export interface Described {
  readonly now: Traits;
  readonly controller: string;
  readonly faceDown: string | undefined;
  readonly tapped: boolean;
  readonly owner?: string;
  readonly isToken?: boolean;
  readonly counters?: readonly Counter[];
  readonly targets?: readonly string[];
  readonly lostTargets?: readonly string[];
}

type Test = (object: Described) => boolean;

export interface Filter {
  readonly tests: readonly Test[];
  readonly controller: 'you' | 'opponent' | undefined;
  readonly owner?: 'you' | 'opponent' | undefined;
  /** Never the source itself. */
  readonly other: boolean;
  /** Undefined for a "card", which can be anywhere but the battlefield and the stack. */
  readonly zone: Zone | undefined;
}

/** Undefined where it depends on a card that is unknown. `you` controls `source`, whose text the filter is. */
export function matches(filter: Filter, object: Described, you: string, source?: Described): boolean | undefined {
  if (filter.other && object === source) return false;
  if (filter.controller && (filter.controller === 'you') !== (object.controller === you)) return false;
  if (filter.owner && (filter.owner === 'you') !== (object.owner === you)) return false;
  if (filter.zone === undefined && object.isToken) return false;
  if (!object.now.known && filter.tests.length > 0) return undefined;
  for (const test of filter.tests) if (!test(object)) return false;
  return true;
}

const STATES = new Map<string, Test>([
  ['colorless', ({ now }) => now.colors.length === 0],
  ['monocolored', ({ now }) => now.colors.length === 1],
  ['multicolored', ({ now }) => now.colors.length > 1],
  ['face-down', ({ faceDown }) => faceDown !== undefined],
  ['face-up', ({ faceDown }) => faceDown === undefined],
  ['token', ({ isToken }) => isToken === true],
  ['tokens', ({ isToken }) => isToken === true],
  ['permanent', ({ now }) => !now.types.includes('Instant') && !now.types.includes('Sorcery')],
  ['tapped', ({ tapped }) => tapped],
  ['untapped', ({ tapped }) => !tapped],
]);

/** Capitalized at the start of a sentence, these would pass for subtypes. */
const NO_SUBTYPE =
  /(?:ed|ing)$|^(?:Commander|Historic|Outlaw|Each|All|Your|The|That|Those|During|Player|Opponent|You|It|If|As|Target|Then|Until|Both|Two|Three)s?$/;

function wordTest(word: string): Test | undefined {
  const negated = /^[Nn]on-?(.+)$/.exec(word)?.[1];
  if (negated) {
    const test = wordTest(negated);
    return test && ((object) => !test(object));
  }
  const color = COLOR_NAMES.get(word.toLowerCase());
  if (color) return ({ now }) => now.colors.includes(color);
  const state = STATES.get(word.toLowerCase());
  if (state) return state;
  const forms = singulars(capitalize(word));
  const type = forms.find((form) => CARD_TYPES.has(form));
  if (type) return ({ now }) => now.types.includes(type);
  const supertype = forms.find((form) => SUPERTYPES.has(form));
  if (supertype) return ({ now }) => now.supertypes.includes(supertype);
  if (!/^[A-Z][a-z'-]+$/.test(word) || NO_SUBTYPE.test(word)) return undefined;
  const isCreatureType = !forms.some((form) => NONCREATURE_SUBTYPES.has(form));
  return ({ now }) =>
    now.subtypes.some((subtype) => forms.includes(subtype)) || (isCreatureType && hasKeyword(now, 'changeling'));
}

function qualityTest(quality: string): Test | undefined {
  const [, stat, limit, direction] =
    /^(power|toughness|mana value|converted mana cost) (\d+)(?: or (less|greater))?$/.exec(quality) ?? [];
  if (stat) {
    return ({ now }) => {
      const value = stat === 'power' ? now.power : stat === 'toughness' ? now.toughness : now.manaValue;
      const excess = (value ?? 0) - Number(limit);
      return excess === 0 || direction === (excess < 0 ? 'less' : 'greater');
    };
  }
  if (/^(?:a morph ability|morph abilities)$/.test(quality)) {
    return ({ now }) => hasKeyword(now, 'morph') || hasKeyword(now, 'megamorph');
  }
  if (quality === 'disguise') return ({ now }) => hasKeyword(now, 'disguise');
  if (quality === 'a basic land type') return ({ now }) => now.subtypes.some((type) => BASIC_LAND_TYPES.has(type));
  const parity = /^(?:an )?(even|odd) mana values?$/.exec(quality)?.[1];
  if (parity) return ({ now }) => (now.manaValue ?? 0) % 2 === Number(parity === 'odd');
  if (quality === 'no abilities') return ({ now }) => now.abilities.length === 0;
  return COMBAT_KEYWORDS.has(quality) ? ({ now }) => hasKeyword(now, quality) : undefined;
}

const isTypeWord = (word: string): boolean => singulars(capitalize(word)).some((form) => CARD_TYPES.has(form));

/** "red or green creature" is (red or green) and creature. */
function nounTests(phrase: string): Test[] | undefined {
  const listed = / (?:or|and|and\/or) /.test(phrase);
  const groups = phrase
    .replace(/,? (?:or|and|and\/or) /g, '|')
    .replaceAll(', ', listed ? '|' : ' ')
    .split(' ')
    .filter(Boolean)
    .map((group) => group.split('|'));
  // In "artifact creature or enchantment", the "or" joins more than its neighbours.
  const mixesTypes = groups.some((group) => group.length > 1 && group.some(isTypeWord));
  if (mixesTypes && groups.filter((group) => group.some(isTypeWord)).length > 1) return undefined;
  const tests: Test[] = [];
  for (const group of groups) {
    const choices = group.map(wordTest).filter((test) => test !== undefined);
    const [first] = choices;
    if (!first || choices.length < group.length) return undefined;
    tests.push(choices.length === 1 ? first : (object) => choices.some((test) => test(object)));
  }
  return tests;
}

const CONTROL =
  / (you control but don't own|you own but don't control|you control|you don't control|an opponent controls|your opponents control)/;

/** Undefined for a description that says anything which this can't test. */
export function parseFilter(description: string): Filter | undefined {
  const control = CONTROL.exec(description)?.[1];
  const [, determiner, noun = '', preposition, quality = ''] =
    /^(?:(?:all|each) )?(?:(another|other|an?) )?(.+?)(?: (with|without) (.+))?$/i.exec(
      description.replace(CONTROL, '').replace(/ other than ~$/, ''),
    ) ?? [];
  const [, adjectives = '', head = ''] = /^(.*?)(?:(?:^| )(card|spell|permanent)s?)?$/i.exec(noun) ?? [];
  const tests = noun ? nounTests(adjectives) : undefined;
  if (!tests) return undefined;
  if (preposition) {
    const test = qualityTest(quality);
    if (!test) return undefined;
    tests.push(preposition === 'with' ? test : (object) => !test(object));
  }
  return {
    tests,
    controller: control === undefined ? undefined : control.startsWith('you control') ? 'you' : 'opponent',
    owner: control?.includes(' but ') ? (control.startsWith('you own') ? 'you' : 'opponent') : undefined,
    other: /other/i.test(determiner ?? '') || description.endsWith(' other than ~'),
    zone: /card/i.test(head) ? undefined : /spell/i.test(head) ? 'STACK' : 'BATTLEFIELD',
  };
}

/** What "for each …" and "the number of …" count. */
export interface Count {
  readonly filter: Filter;
  readonly zone: Zone;
}

export function parseCount(phrase: string): Count | undefined {
  const [, what = '', yours] = /^(.+?)(?: on the battlefield| in your (hand|graveyard))?$/.exec(phrase) ?? [];
  const filter = parseFilter(what);
  if (!filter) return undefined;
  if (!yours) return filter.zone === 'BATTLEFIELD' ? { filter, zone: 'BATTLEFIELD' } : undefined;
  // Only the size of a hand is public.
  if (yours === 'hand' && filter.tests.length > 0) return undefined;
  return { filter: { ...filter, controller: 'you' }, zone: yours === 'hand' ? 'HAND' : 'GRAVEYARD' };
}
