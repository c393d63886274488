// Turns Oracle text into abilities, each with whatever the judge could read of it.

import { parseLaw } from '../statics/index.js';
import type { Zone } from '../table.js';
import type { Ability, FaceDownKeyword, Reading } from './ability.js';
import { parseActivation } from './activation.js';
import { parseArrival } from './arrival.js';
import { parseCircumstance } from './circumstance.js';
import { parseContinuous } from './continuous.js';
import { parseCost } from './cost.js';
import { type Filter, parseFilter } from './filter.js';
import { APPLIED_KEYWORDS, COMBAT_KEYWORDS, keywordName, splitKeywords } from './keywords.js';
import { remembering } from './remembering.js';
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
  law: reading.law,
  activation: reading.activation,
  worksIn: reading.worksIn,
  onlyWhile: reading.onlyWhile,
  arrival: reading.arrival,
  additionalCost: reading.additionalCost,
  spellEffect: reading.spellEffect,
  unapplied: reading.unapplied,
});

const named = (text: string, reach: 'self' | 'table'): Pick<Reading, 'unapplied'> => ({ unapplied: { text, reach } });

const SPELLED_OUT: readonly [RegExp, string][] = [
  [/^prowess$/i, 'Whenever you cast a noncreature spell, ~ gets +1/+1 until end of turn.'],
  [
    /^ward(?: |—)(.+?)\.?$/i,
    'Whenever ~ becomes the target of a spell or ability an opponent controls, counter it unless that player pays $1.',
  ],
  [/^equip(?: (?=\{)|—)([^.]+)\.?$/i, '$1: Attach ~ to target creature you control. Activate only as a sorcery.'],
  [/^cycling ((?:\{\w+\})+)$/i, '$1, Discard ~: Draw a card.'],
  [/^evolve$/i, 'Whenever another creature you control enters, if that creature is bigger, ~ evolves.'],
  [/^extort$/i, 'Whenever you cast a spell, you may pay {W/B} to drain each opponent.'],
  [/^graft \d+$/i, 'Whenever another creature enters, if ~ has a +1/+1 counter, you may move one onto that creature.'],
  [/^soulbond$/i, 'Whenever ~ or another creature you control enters, if two are unpaired, you may pair them.'],
];

/** What a triggered or activated keyword stands for. */
export function spelledOut(text: string): string {
  const found = SPELLED_OUT.find(([keyword]) => keyword.test(text));
  return found ? text.replace(...found) : text;
}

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
    return ability(text, quality ? { keyword, quality } : { keyword, ...named(text, 'self') });
  }
  const long = spelledOut(text);
  const activation = long === text ? undefined : parseActivation(long);
  if (activation) return ability(text, { keyword, activation });
  const trigger = long === text ? undefined : parseTrigger(long);
  const settled = trigger || APPLIED_KEYWORDS.has(keyword) || COMBAT_KEYWORDS.has(keyword);
  return ability(text, { keyword, trigger, ...(!settled && named(text, 'self')) });
}

/** An ability that another one gives. The layers look for static abilities on cards only. */
function readGift(text: string): Ability {
  const own = text.replaceAll('~', 'this creature');
  const read = isKeywordLine(own) ? readKeyword(own) : readSentence(own, undefined, 'BATTLEFIELD');
  return read.continuous ? ability(own, named(own, 'table')) : read;
}

const ZONE_WORDS: readonly [RegExp, Zone][] = [
  [/~ (?:is in|from) (?:your|a) graveyard/, 'GRAVEYARD'],
  [/~ is in the command zone/, 'COMMAND'],
  [/~ is (?:exiled|suspended)|~ from exile/, 'EXILE'],
];

/** Where text about the card's own place says that it works. */
function zonesOf(plain: string): Zone[] | undefined {
  const zones = ZONE_WORDS.flatMap(([words, zone]) => (words.test(plain) ? zone : []));
  if (zones.length === 0) return undefined;
  return /or on the battlefield/.test(plain) ? [...zones, 'BATTLEFIELD'] : zones;
}

const OWN_PLACE = /^~ is in (?:your graveyard|the command zone)(?: or on the battlefield)?(?: and |$)/;

/** The whole of a static ability, or the whole but for an independent last clause, or else nothing. */
function readStatic(plain: string, name: string): Partial<Reading> | undefined {
  const [, before, body = plain] = /^As long as (.+?), (.+)$/.exec(plain) ?? [];
  const [, main = body, after] = before ? [] : (/^(.+) as long as (.+)\.$/.exec(plain) ?? []);
  const condition = (before ?? after)?.replace(OWN_PLACE, '');
  const onlyWhile = condition ? parseCircumstance(condition) : undefined;
  const whole = parseLaw(plain);
  if (whole) return { law: whole };
  if (condition && (!onlyWhile || /\bit\b/.test(condition))) return undefined;
  const sentence = capitalize(main.replace(/(?<![."])$/, '.'));
  const law = parseLaw(sentence);
  if (law) return { law, onlyWhile };
  const continuous = parseContinuous(sentence, readGift);
  if (!continuous || (continuous.rest && condition !== undefined)) return undefined;
  return { continuous, onlyWhile, ...(continuous.rest && named(continuous.rest.replaceAll('~', name), 'table')) };
}

const ABOUT_ITSELF =
  /^(?:~ (?:can't (?:block|attack|be blocked)|can block|attacks|costs|doesn't untap|enters)|As ~ |You may have ~ enter|Creatures .* can't block it\.$)/;

/** These look like ability words, but their rules limit when the ability may be activated. */
const LIMITING_WORD = /^(?:Boast|Exhaust|Forecast|Power-up) — /;

/** Each way out gives a reading that the judge acts on, or names the text. */
function readSentence(text: string, name: string | undefined, home: Zone): Ability {
  const plain = normalize(text, name);
  const added = /^As an additional cost to cast ~, (.+)$/.exec(plain)?.[1];
  if (added) {
    const additionalCost = parseCost(added);
    return ability(text, additionalCost ? { additionalCost } : named(text, 'self'));
  }
  if (plain === "~ can't be countered.") return ability(text, { law: parseLaw(plain), worksIn: ['STACK'] });
  const trigger = parseTrigger(plain);
  const ownTrigger = /^When(?:ever)? [^,]*~(?! is in)/.test(plain);
  const worksIn = (ownTrigger ? undefined : zonesOf(plain)) ?? (home === 'COMMAND' ? [home] : undefined);
  const activation = trigger ? undefined : parseActivation(plain);
  if (activation && LIMITING_WORD.test(text)) return ability(text, named(text, 'self'));
  if (activation) return ability(text, { activation, worksIn });
  if (home === 'STACK' && !worksIn && !(trigger && ownTrigger))
    return ability(
      text,
      /^~ (?:costs|can't be)|^Cast ~|cast ~/.test(plain) ? named(text, 'self') : { spellEffect: true },
    );
  if (trigger) return ability(text, { trigger, worksIn, ...(trigger.isObscure && named(text, 'table')) });
  const arrival = parseArrival(plain);
  if (arrival) return ability(text, { arrival });
  // In a quoted ability the card's name means the giver, and `~` would mean whatever has it.
  const quotesName = name !== undefined && text.split('"').some((part, at) => at % 2 === 1 && part.includes(name));
  const reading = quotesName ? undefined : readStatic(plain, name ?? 'It');
  return ability(text, { worksIn, ...(reading ?? named(text, ABOUT_ITSELF.test(plain) ? 'self' : 'table')) });
}

const isKeywordLine = (line: string): boolean =>
  /^(?:[\w ,]+—\S|(?:Morph|Megamorph|Disguise) \{)/.test(line) || !/[.":•]|~| — /.test(line);

/** What follows such a line works only at that level. */
const LEVEL = /^LEVEL \d|: Level \d+$|^STATION \d|^\d+\+ \|/;

export function readAbilities(oracleText: string, name?: string, home: Zone = 'BATTLEFIELD'): Ability[] {
  const lines = oracleText
    .replace(/ ?\([^()]*\)/g, '')
    .replace(/\n(?=•)/g, ' ')
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const levels = lines.findIndex((line) => LEVEL.test(line));
  const abilities = (levels < 0 ? lines : lines.slice(0, levels)).flatMap((line) =>
    isKeywordLine(line) ? splitKeywords(line).map(capitalize).map(readKeyword) : readSentence(line, name, home),
  );
  const leveled = lines.slice(levels).join(' ');
  return levels < 0 ? abilities : [...abilities, ability(leveled, named(leveled, 'table'))];
}

/** For text that belongs to no card: what an effect or a counter grants. */
export const readGranted = remembering((text): readonly Ability[] =>
  readAbilities(text).map((read) => (read.continuous ? ability(read.text, named(read.text, 'table')) : read)),
);
