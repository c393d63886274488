// Turns Oracle text into abilities, each with whatever the judge could read of it.

import type { Ability, FaceDownKeyword, Reading } from './ability.js';
import { parseArrival } from './arrival.js';
import { parseContinuous } from './continuous.js';
import { parseCost } from './cost.js';
import { type Filter, parseFilter } from './filter.js';
import { APPLIED_KEYWORDS, COMBAT_KEYWORDS, keywordName, splitKeywords } from './keywords.js';
import { parseRuleChange } from './rule-changes.js';
import { parseTrigger } from './trigger.js';
import { capitalize, normalize } from './words.js';

/** Every ability has every field, so that the engine's loops see one shape. */
const ability = (text: string, reading: Partial<Reading>): Ability => ({
  text,
  keyword: reading.keyword,
  faceDown: reading.faceDown,
  quality: reading.quality,
  trigger: reading.trigger,
  continuous: reading.continuous,
  ruleChange: reading.ruleChange,
  arrival: reading.arrival,
  additionalCost: reading.additionalCost,
  spellEffect: reading.spellEffect,
  unapplied: reading.unapplied,
});

const TRIGGERED_KEYWORDS: readonly [RegExp, string][] = [
  [/^prowess$/i, 'Whenever you cast a noncreature spell, ~ gets +1/+1 until end of turn.'],
  [
    /^ward\b/i,
    'Whenever ~ becomes the target of a spell or ability an opponent controls, counter it unless that player pays.',
  ],
  [/^evolve$/i, 'Whenever another creature you control enters, if that creature is bigger, ~ evolves.'],
  [/^extort$/i, 'Whenever you cast a spell, you may pay {W/B} to drain each opponent.'],
  [/^graft \d+$/i, 'Whenever another creature enters, if ~ has a +1/+1 counter, you may move one onto that creature.'],
  [/^soulbond$/i, 'Whenever ~ or another creature you control enters, if two are unpaired, you may pair them.'],
];

/** What a triggered keyword stands for. */
export const spelledOut = (text: string): string =>
  TRIGGERED_KEYWORDS.find(([keyword]) => keyword.test(text))?.[1] ?? text;

function parseQuality(quality: string): Filter | undefined {
  if (quality === 'everything') return parseFilter('permanent');
  return parseFilter(/^(?:each color|all colors)$/.test(quality) ? 'noncolorless' : quality);
}

function readKeyword(text: string): Ability {
  const keyword = keywordName(text);
  const [, name, cost] = /^(morph|megamorph|disguise)(?: ?— ?| (?=\{))(.+)$/i.exec(text) ?? [];
  if (name && cost) {
    const printed = cost.replace(/\.(?: .*)?$/, '');
    const faceDown = { keyword: name.toUpperCase() as FaceDownKeyword, cost: printed, payable: parseCost(cost) };
    return ability(text, { keyword, faceDown });
  }
  const described = /^(?:(?:protection|hexproof) from|enchant) (.+)$/i.exec(text)?.[1];
  if (described) {
    const read = parseQuality(described);
    const quality = keyword === 'enchant' && read?.zone !== 'BATTLEFIELD' ? undefined : read;
    return ability(text, { keyword, quality, unapplied: quality ? undefined : 'self' });
  }
  const settled = APPLIED_KEYWORDS.has(keyword) || COMBAT_KEYWORDS.has(keyword);
  return ability(text, {
    keyword,
    trigger: parseTrigger(spelledOut(text)),
    unapplied: settled ? undefined : 'keyword',
  });
}

function readSentence(text: string, name: string | undefined, isSpell: boolean): Ability {
  const plain = normalize(text, name);
  const added = /^As an additional cost to cast ~, (.+)$/.exec(plain)?.[1];
  if (added) {
    const additionalCost = parseCost(added);
    return ability(text, { additionalCost, unapplied: additionalCost ? undefined : 'self' });
  }
  if (isSpell && !/^When you cast ~/.test(plain)) {
    return ability(
      text,
      /^~ (?:costs|can't be)|^Cast ~|cast ~/.test(plain) ? { unapplied: 'self' } : { spellEffect: true },
    );
  }
  const trigger = parseTrigger(plain);
  if (trigger) return ability(text, { trigger });
  // An activated ability does nothing until a player uses it.
  if (/^[^".]+: /.test(plain)) return ability(text, {});
  const arrival = parseArrival(plain);
  if (arrival) return ability(text, { arrival });
  const ruleChange = parseRuleChange(plain);
  if (ruleChange) return ability(text, { ruleChange });
  const continuous = parseContinuous(plain, readKeyword);
  if (continuous && !continuous.partial) return ability(text, { continuous });
  const aboutItself = /^~ (?:can't (?:block|attack|be blocked|be countered)|can block|attacks|costs|doesn't untap)/;
  return ability(text, { continuous, unapplied: aboutItself.test(plain) ? 'self' : 'table' });
}

const isKeywordLine = (line: string): boolean =>
  /^(?:[\w ,]+—\S|(?:Morph|Megamorph|Disguise) \{)/.test(line) || !/[.":•]|~| — /.test(line);

/** What follows such a line works only at that level. */
const LEVEL = /^LEVEL \d|: Level \d+$|^STATION \d|^\d+\+ \|/;

export function readAbilities(oracleText: string, name?: string, isSpell = false): Ability[] {
  const lines = oracleText
    .replace(/ ?\([^()]*\)/g, '')
    .replace(/\n(?=•)/g, ' ')
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const levels = lines.findIndex((line) => LEVEL.test(line));
  const abilities = (levels < 0 ? lines : lines.slice(0, levels)).flatMap((line) =>
    isKeywordLine(line) ? splitKeywords(line).map(capitalize).map(readKeyword) : readSentence(line, name, isSpell),
  );
  return levels < 0 ? abilities : [...abilities, ability(lines.slice(levels).join(' '), { unapplied: 'table' })];
}

const MOST_REMEMBERED = 1000;
const granted = new Map<string, readonly Ability[]>();

/** For text that belongs to no card: what an effect or a counter grants. */
export function readGranted(text: string): readonly Ability[] {
  let abilities = granted.get(text);
  if (!abilities) {
    if (granted.size >= MOST_REMEMBERED) granted.clear();
    // The layers look for static abilities on cards only.
    abilities = readAbilities(text).map((read) =>
      read.continuous ? ability(read.text, { unapplied: 'table' }) : read,
    );
    granted.set(text, abilities);
  }
  return abilities;
}
