// Reads a phrase with the word "target".
import { NONE } from '../../game/pieces.js';
import { parseFilter } from '../../oracle/filter.js';
import { ANY_TARGET, ONE, type TargetSpec } from '../../oracle/target.js';
import { NUMBER, numberOf } from '../../oracle/words.js';
import type { Reading, Resolution } from '../wording.js';

const PHRASE = new RegExp(
  `^(?:(up to )?(${NUMBER}|X|any number of|one or two|one, two, or three) )?(?:(another|other) )?target(?:s| (.+))$`,
  'i',
);
const RANGES: Readonly<Record<string, readonly [number, number]>> = {
  'any number of': [0, Number.POSITIVE_INFINITY],
  'one or two': [1, 2],
  'one, two, or three': [1, 3],
};
const IN_COMBAT = /\b(?:attacking or blocking|attacking|blocking) /;

function describe(words: string): Omit<TargetSpec, 'least' | 'most'> | undefined {
  const [, before, player, after] = /^(?:(.+) or )?(player|opponent)s?(?: or (.+))?$/.exec(words) ?? [];
  if (player) {
    const filter = parseFilter(before ?? after ?? '');
    return filter || !(before ?? after)
      ? { filter, exact: true, players: player === 'player' ? 'any' : 'opponent' }
      : undefined;
  }
  const [, permanent, card] = /^(.+) from the battlefield and\/or (.+) cards from graveyards$/.exec(words) ?? [];
  const either = permanent === `${card}s` ? parseFilter(permanent) : undefined;
  if (either) return { filter: either, exact: true, players: undefined, zones: ['BATTLEFIELD', 'GRAVEYARD'] };
  const [, what = words, whose] = /^(.+) (?:from|in) (your|a|an opponent's) graveyard$/.exec(words) ?? [];
  const filter = parseFilter(what.replace(IN_COMBAT, ''));
  if (!filter || (filter.zone === undefined) !== (whose !== undefined)) return undefined;
  const controller = whose === 'your' ? 'you' : whose === "an opponent's" ? 'opponent' : filter.controller;
  return {
    filter: { ...filter, controller },
    exact: !IN_COMBAT.test(what),
    players: undefined,
    ...(whose && { zones: ['GRAVEYARD'] }),
  };
}

export type TargetIds = (run: Resolution) => readonly string[];

export function addTarget(text: Reading, spec: TargetSpec): TargetIds {
  const place = text.specs.length;
  text.specs = [...text.specs, spec];
  return (run) => run.targets[place] ?? NONE;
}

export function parseTarget(text: Reading, phrase: string): TargetSpec | undefined {
  if (/^any target$/i.test(phrase)) return ANY_TARGET;
  const [whole, upTo, number, other, words] = PHRASE.exec(phrase) ?? [];
  const described = whole && (words === undefined ? ANY_TARGET : describe(words));
  if (!described) return undefined;
  const count: TargetSpec['most'] = number === 'X' ? number : numberOf(number?.toLowerCase());
  const [least, most] = RANGES[number?.toLowerCase() ?? ''] ?? [upTo ? 0 : count, count];
  const spec: TargetSpec = { ...described, ...(number ? { least, most } : ONE) };
  if (!other) return spec;
  if (text.specs.length > 0) return { ...spec, isDistinct: true };
  // After "whenever a creature enters, it …", the other might be another than that creature.
  return spec.filter && !(text.that && !text.isSelfLast)
    ? { ...spec, filter: { ...spec.filter, other: true } }
    : undefined;
}
