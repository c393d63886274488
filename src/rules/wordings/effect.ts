// What a spell or a triggered ability targets and does, from its whole text.

import type { Ability } from '../oracle/ability.js';
import type { Characteristics } from '../oracle/characteristics.js';
import { spelledOut } from '../oracle/read-abilities.js';
import { parseTarget, type TargetSpec } from '../oracle/target.js';
import { splitTrigger } from '../oracle/trigger.js';
import { normalize } from '../oracle/words.js';
import { type Instruction, parseInstructions } from './instructions.js';

export interface ReadEffect {
  readonly text: string;
  readonly target: TargetSpec | undefined;
  /** Undefined where the text was not read. */
  readonly instructions: readonly Instruction[] | undefined;
}

const MOST_REMEMBERED = 1000;
const remembered = new Map<string, ReadEffect>();

export function readEffect(text: string, name: string | undefined): ReadEffect {
  const key = `${name}\n${text}`;
  let read = remembered.get(key);
  if (!read) {
    const plain = normalize(spelledOut(text.replace(/ ?\([^()]*\)/g, '').trim()), name);
    const effect = (splitTrigger(plain)?.[1] ?? plain).replace(/(?<!\.)$/, '.');
    read = { text, target: parseTarget(effect), instructions: parseInstructions(effect) };
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(key, read);
  }
  return read;
}

/** A permanent spell does nothing but enter, and targets only if it is an Aura. */
export function effectOfSpell({ abilities, name, subtypes }: Characteristics): ReadEffect {
  const text = abilities.flatMap((ability) => (ability.spellEffect ? ability.text : [])).join(' ');
  if (text) return readEffect(text, name ?? undefined);
  if (!subtypes.includes('Aura')) return { text, target: undefined, instructions: [] };
  const enchant = abilities.find(({ keyword }) => keyword === 'enchant');
  const filter = enchant?.quality;
  const players = /\b(?:player|opponent)\b/.test(enchant?.text ?? '');
  return { text, target: { filter, exact: filter !== undefined, players }, instructions: [] };
}

/** Those that a table could mean by "its triggered ability": written ones before keywords such as prowess. */
export function triggeredAbilities({ abilities }: Characteristics): Ability[] {
  const all = abilities.filter(({ trigger }) => trigger);
  const written = all.filter(({ keyword }) => !keyword);
  return written.length > 0 ? written : all;
}
