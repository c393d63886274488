import { enterFaceDown } from '../game/face-down-entry.js';
import type { Game } from '../game/game.js';
import type { Piece } from '../game/pieces.js';
import { isInPlay } from '../game/pieces.js';
import { relocate, send } from '../game/zones.js';
import { measured } from './phrases/amounts.js';
import { objects } from './phrases/objects.js';
import { actors, forEachOf } from './phrases/players.js';
import { introduce, pick } from './phrases/pronouns.js';
import { clause, verb, type Wording } from './wording.js';

export function putFaceDown(game: Game, pieces: readonly Piece[], player: string, word: string | undefined): boolean {
  const cloaks = word?.toLowerCase() === 'cloak';
  const cards = pieces.filter((piece) => !isInPlay(piece) && !piece.isToken);
  game.cite(cloaks ? 'cloak' : 'manifest');
  return enterFaceDown(game, cards, player, cloaks ? 'CLOAK' : 'MANIFEST').length > 0;
}

export const manifestCards: Wording = {
  pattern: clause(`${verb('(manifest|cloak)')} (.+)`),
  read([subject, word, s, what], text) {
    const who = actors(text, subject, s);
    const cards = objects(text, what);
    return cards && forEachOf(who, (run, player) => putFaceDown(run.game, pick(run, cards, player), player, word));
  },
};

export const manifestAsMany: Wording = {
  pattern: clause('(manifest|cloak) a number of cards from the top of your library equal to (.+)'),
  read([word, value = ''], text) {
    const count = measured(text, value);
    const keep = introduce(text);
    return (
      count &&
      ((run) => putFaceDown(run.game, keep(run, run.game.in('LIBRARY', run.you).slice(0, count(run))), run.you, word))
    );
  },
};

export const manifestPile: Wording = {
  pattern: clause(
    'exile (?:(it|~) and )?(.+) in a face-down pile, shuffle that pile, then (manifest|cloak) (?:those cards|them)',
  ),
  read([first, what, word], text) {
    const nouns = (first ? [first, what] : [what]).map((phrase) => objects(text, phrase));
    const keep = introduce(text);
    if (nouns.includes(undefined)) return undefined;
    return (run) => {
      const pile = keep(
        run,
        nouns.flatMap((noun) => (noun ? pick(run, noun) : [])),
      );
      // Only what leaves the battlefield is shown on its way: the rest is never face up in exile.
      relocate(
        run.game,
        pile.filter((piece) => !isInPlay(piece)),
        'EXILE',
        'EFFECT',
      );
      send(run.game, pile.filter(isInPlay), 'EXILE');
      if (pile.length > 1) run.game.assume('pileNotShuffled', { ids: pile.map(({ id }) => id).join(', ') });
      return putFaceDown(run.game, pile, run.you, word);
    };
  },
};
