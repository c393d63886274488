// What the "it" and "that player" of an ability mean before its own text has spoken of anything.
import { ask, askPieces, type Choice } from '../game/choices.js';
import { say } from '../game/outcome.js';
import { NONE, type Piece } from '../game/pieces.js';
import type { Referents } from './instructions.js';
import { HOST } from './phrases/pronouns.js';
import type { Noun, Players, Resolution } from './wording.js';

const question = ({ you, source, text }: Resolution): Omit<Choice, 'options'> => ({
  player: you,
  reason: say('chooseAbout', { object: source, text }),
  basis: 'triggering',
});

/** What made it trigger. A table that leaves that out is asked. */
function aboutObjects(when: string): Noun {
  const present = ({ game, about }: Resolution): Piece[] => about.flatMap((id) => game.byId.get(id) ?? NONE);
  const noun: Noun = {
    pick(run) {
      const known = run.found.get(noun) ?? present(run);
      if (
        known.length > 0 ||
        run.found.has(noun) ||
        !when ||
        /dread/.test(when) ||
        run.lastKnown.size > Number(run.sourceHasMoved)
      )
        return known;
      const zone = /\bdies\b/.test(when) ? 'GRAVEYARD' : /\bcasts?\b/.test(when) ? 'STACK' : 'BATTLEFIELD';
      const isHost = /^When(?:ever)? (?:enchanted|equipped)/.test(when);
      const pieces = isHost ? HOST.pick(run) : askPieces(run.game, run.game.in(zone), question(run));
      run.found.set(noun, pieces);
      return pieces;
    },
    recall(run) {
      const pieces = noun.pick(run);
      if (pieces.length > 0) return pieces;
      const gone = [...run.lastKnown.keys()].flatMap((id) => run.game.byId.get(id) ?? NONE);
      return gone.length > 1 ? gone.filter((piece) => piece !== run.source) : gone;
    },
  };
  return noun;
}

function aboutPlayer(when: string): Players {
  const asked = new WeakMap<Resolution, readonly string[]>();
  return (run) => {
    const { game, you } = run;
    const named = run.about.filter((id) => !game.byId.has(id));
    if (named.length > 0) return named;
    if (when.startsWith('At ')) return [game.activePlayer];
    const options = game.turnOrder.filter((id) => id !== you || !/opponent|combat damage/.test(when));
    const players = asked.get(run) ?? ask(game, { ...question(run), options });
    asked.set(run, players);
    return players;
  };
}

export const NO_REFERENTS: Referents = { that: undefined, isSelfLast: false, thatPlayer: undefined };

export function referentsOfTrigger(when: string): Referents {
  const isOwn = /^When(?:ever)? (?:~ (?!or )|you (?:cast|sacrifice) ~)/.test(when) && !/ when(?:ever)? /.test(when);
  const hasObject = !isOwn && (when.startsWith('When') || when.endsWith('the next end step'));
  const thatPlayer = /\b(?:player|opponent|becomes the target)/.test(when) ? aboutPlayer(when) : undefined;
  return { that: hasObject ? aboutObjects(when) : undefined, isSelfLast: isOwn, thatPlayer };
}

/** "That card" is the one that paid the cost. */
export const referentsOfActivation = (isPaidWithCards: boolean): Referents =>
  isPaidWithCards ? { ...NO_REFERENTS, that: aboutObjects('') } : { ...NO_REFERENTS, isSelfLast: true };
