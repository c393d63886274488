// What a spell or an ability targets and does, from its whole text.
import { NONE } from '../game/pieces.js';
import type { Ability } from '../oracle/ability.js';
import { parseActivation } from '../oracle/activation.js';
import type { Characteristics } from '../oracle/characteristics.js';
import { spelledOut } from '../oracle/read-abilities.js';
import { remembering } from '../oracle/remembering.js';
import { guessTargets, ONE, type TargetSpec } from '../oracle/target.js';
import { ONCE_EACH_TURN, splitIf, splitTrigger } from '../oracle/trigger.js';
import { normalize } from '../oracle/words.js';
import { condition } from './conditions.js';
import { Reader, type Referents, sentencesOf } from './instructions.js';
import { NO_REFERENTS, referentsOfActivation, referentsOfTrigger } from './occasion.js';
import type { Step } from './wording.js';

/** Every sentence of a text is either among the steps or in `unapplied`: `readScript` alone makes one. */
export interface Script {
  readonly text: string;
  readonly specs: readonly TargetSpec[];
  /** A trigger's "if", which is checked again as it resolves. */
  readonly guard: Step | undefined;
  readonly steps: readonly Step[];
  /** As the card prints it. */
  readonly unapplied: string | undefined;
}

export interface ReadEffect {
  readonly text: string;
  /** One, or one for each mode. */
  readonly scripts: readonly Script[];
  readonly modes: { readonly least: number; readonly most: number } | undefined;
}

/** A sentence with these words may change what an earlier one does, or what is chosen for it. */
const REACHES_BACK =
  /\b(?:instead|rather|targets?|X|round|enters?|only|regenerated|prevented|except|unless|repeat)\b|^(?:It's|They're|It is|They are|This |The token|Those tokens|Each of)/i;

/** The spell that targets is not kept, and an "if" after a delayed trigger belongs to that trigger. */
const MISLEADING =
  /becomes the target\b.*\bthat spell(?!'s controller)|next end step[^.]*\. If (?:you do|you can't|it|that)/;

function readScript(text: string, effect: string, referents: Referents, isTriggered = false): Script {
  const reader = new Reader(referents);
  const [ifClause, rest = effect] = (isTriggered && splitIf(effect)) || [];
  const guard = ifClause === undefined ? undefined : condition(reader, ifClause);
  const sentences = sentencesOf(rest);
  const { steps, unread } =
    ifClause === undefined || guard ? reader.sentences(sentences) : { steps: [], unread: sentences.length };
  const isMisread = MISLEADING.test(text);
  if (unread === 0 && !isMisread) return { text, specs: reader.specs, guard, steps, unapplied: undefined };
  const left = sentences.slice(-unread);
  if (isMisread || steps.length === 0 || left.some((sentence) => REACHES_BACK.test(sentence)))
    return { text, specs: guessTargets(effect), guard, steps: NONE, unapplied: text };
  const printed = sentencesOf(text).filter(
    (sentence) => !/^(?:Activate only|This ability triggers only once)/.test(sentence),
  );
  return { text, specs: reader.specs, guard, steps, unapplied: printed.slice(-unread).join(' ') };
}

const MODES: Readonly<Record<string, ReadEffect['modes']>> = {
  one: ONE,
  two: { least: 2, most: 2 },
  'one or both': { least: 1, most: 2 },
  'one or more': { least: 1, most: Number.POSITIVE_INFINITY },
};

const read = remembering((key): ReadEffect => {
  const [kind, name, ...lines] = key.split('\n');
  const text = lines.join(' ');
  const plain = normalize(spelledOut(text.replace(/ ?\([^()]*\)/g, '').trim()), name || undefined);
  const [when, triggered] = (kind === 'ability' && splitTrigger(plain)) || [];
  const activation = kind === 'ability' && !when ? parseActivation(plain) : undefined;
  const instructions = when?.includes('becomes the target')
    ? triggered?.replaceAll("that spell's controller", 'that player')
    : triggered;
  const effect = (instructions?.replace(ONCE_EACH_TURN, '') ?? activation?.effect ?? plain).replace(/(?<![."])$/, '.');
  const referents = when
    ? referentsOfTrigger(when)
    : activation
      ? referentsOfActivation(!!activation.cost?.cards)
      : NO_REFERENTS;
  const modes = MODES[/^choose ([a-z ]+) — • /i.exec(effect)?.[1] ?? ''];
  if (!modes) return { text, scripts: [readScript(text, effect, referents, when !== undefined)], modes };
  const printed = text.split(' • ').slice(1);
  const scripts = effect
    .split(' • ')
    .slice(1)
    .map((mode, at) => readScript(printed[at] ?? mode, normalize(mode, undefined), referents));
  return { text, scripts, modes };
});

export const effectOfAbility = (text: string, name: string | undefined): ReadEffect =>
  read(`ability\n${name ?? ''}\n${text}`);

/** A permanent spell does nothing but enter, and targets only if it is an Aura. */
export function effectOfSpell({ abilities, name, subtypes }: Characteristics): ReadEffect {
  const text = abilities.flatMap((ability) => (ability.spellEffect ? ability.text : [])).join(' ');
  if (text) return read(`spell\n${name ?? ''}\n${text}`);
  const enchant = abilities.find(({ keyword }) => keyword === 'enchant');
  const filter = enchant?.quality;
  const players = /\bopponent$/.test(enchant?.text ?? '')
    ? 'opponent'
    : /\bplayer\b/.test(enchant?.text ?? '')
      ? 'any'
      : undefined;
  const exact = filter !== undefined || /^Enchant (?:player|opponent)$/.test(enchant?.text ?? '');
  const specs: TargetSpec[] = subtypes.includes('Aura') ? [{ filter, exact, players, ...ONE }] : [];
  return { text, scripts: [{ text, specs, guard: undefined, steps: NONE, unapplied: undefined }], modes: undefined };
}

/** `modes` are counted from 1. */
export const scriptsOf = (effect: ReadEffect, modes: readonly number[]): readonly Script[] =>
  effect.modes ? effect.scripts.filter((_, at) => modes.includes(at + 1)) : effect.scripts;

/** Those that a table could mean by "its triggered ability": written ones before keywords such as prowess. */
export function triggeredAbilities({ abilities }: Characteristics): Ability[] {
  const all = abilities.filter(({ trigger }) => trigger);
  const written = all.filter(({ keyword }) => !keyword);
  return written.length > 0 ? written : all;
}
