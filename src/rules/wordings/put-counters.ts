import { addCounters } from '../game/counters.js';
import type { Piece } from '../game/pieces.js';
import { AMOUNT, amount, measured } from './phrases/amounts.js';
import { objects } from './phrases/objects.js';
import { permanents } from './phrases/pronouns.js';
import { type Amount, clause, type Resolution, type Wording } from './wording.js';

const KIND = '([+-]\\d/[+-]\\d|(?:first |double )?[a-z]+)';

function put(run: Resolution, pieces: readonly Piece[], kind: string, count: Amount): boolean {
  const number = count(run);
  for (const piece of pieces) addCounters(run.game, piece, kind, number);
  if (pieces.length > 0) run.game.cite('counters');
  return pieces.length > 0;
}

export const putCounters: Wording = {
  pattern: clause(
    `put ${AMOUNT} ${KIND} counters?(?: and ${AMOUNT} ${KIND} counters?)? on (.+?)(?: for each (.+)| and (${AMOUNT} \\S+ counters? on .+))?`,
  ),
  read([number, kind = '', secondNumber, secondKind, on, each, more], text) {
    const noun = objects(text, on?.replace(/^each of (?=up to |\w+ target)/, ''));
    const [count, secondCount] = [amount(text, number, each), amount(text, secondNumber)];
    const next = more ? text.steps(`put ${more}`) : undefined;
    if (!noun || !count || !secondCount || (more && !next)) return undefined;
    return (run) => {
      const pieces = permanents(run, noun);
      const did = put(run, pieces, kind, count);
      if (secondKind) put(run, pieces, secondKind, secondCount);
      next?.(run);
      return did;
    };
  },
};

export const putCountersEqualTo: Wording = {
  pattern: clause(`put (?:a number of )?${KIND} counters on (.+) equal to (.+)`),
  read([kind = '', on, value = ''], text) {
    const noun = /^each /.test(on ?? '') ? undefined : objects(text, on);
    const count = measured(text, value);
    return noun && count && ((run) => put(run, permanents(run, noun), kind, count));
  },
};
