import { enterFaceUp } from '../game/arrival.js';

import { makeTokens, tokenIdentity } from '../game/tokens.js';
import { notice } from '../game/triggers.js';
import { AMOUNT, amount, counted } from './phrases/amounts.js';
import { actors, forEachOf } from './phrases/players.js';
import { introduce } from './phrases/pronouns.js';
import { clause, verb, type Wording } from './wording.js';

/** The tokens that the rules define by name. */
const PREDEFINED: Readonly<Record<string, string>> = {
  Treasure: '{T}, Sacrifice this token: Add one mana of any color.',
  Clue: '{2}, Sacrifice this token: Draw a card.',
  Food: '{2}, {T}, Sacrifice this token: You gain 3 life.',
};

export const createTokens: Wording = {
  pattern: clause(
    `${verb('create')} ${AMOUNT} (tapped )?(.+?) tokens?( with .+?)?(?: for each ([^".]+))?(?:\\. The token enters with X (\\S+) counters on it, where X is the number of (.+))?`,
  ),
  read([subject, s, number, tapped, kind = '', abilities = '', each, counter, per], text) {
    const who = actors(text, subject, s);
    const described =
      Object.hasOwn(PREDEFINED, kind) && !abilities
        ? `${kind} artifact token with "${PREDEFINED[kind]}"`
        : `${kind} token${abilities}`;
    const identity = tokenIdentity(described.replaceAll('~', 'this token'));
    const count = amount(text, number, each);
    // "Other" there is other than the token, which is counted before it enters.
    const counters = per ? counted(text, per.replace(/^other /, '')) : undefined;
    const keep = introduce(text);
    if (!identity || !count || (per && !counters)) return undefined;
    return forEachOf(who, (run, player) => {
      const { game } = run;
      const extra = counters?.(run) ?? 0;
      const tokens = keep(run, makeTokens(game, identity, player, count(run)));
      game.cite('tokens');
      enterFaceUp(game, tokens, player, { tapped: Boolean(tapped), counter: { kind: counter ?? '', count: extra } });
      notice(game, { on: 'created', pieces: tokens, by: player });
      return true;
    });
  },
};

export const investigate: Wording = {
  pattern: clause('investigate'),
  read: (_, text) => text.steps('create a Clue token'),
};
