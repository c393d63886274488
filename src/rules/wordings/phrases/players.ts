// Reads who does something, or has it done to them.
import type { Players, Reading, Resolution, Step } from '../wording.js';
import { asLastKnown, recall, SELF } from './pronouns.js';
import { addTarget, parseTarget } from './targets.js';

export const YOU: Players = ({ you }) => [you];

function parsePlayers(text: Reading, phrase: string): Players | undefined {
  const noun = text.that ?? SELF;
  if (/^each player$/i.test(phrase)) return ({ game }) => game.turnOrder;
  if (/^each (?:opponent|other player)$/i.test(phrase))
    return ({ game, you }) => game.turnOrder.filter((id) => id !== you);
  if (/^(?:that player|they)$/i.test(phrase)) return text.thatPlayer;
  if (/^that \w+'s /i.test(phrase) && !text.that) return undefined;
  if (/^(?:its|that \w+'s) controller$/i.test(phrase))
    return (run) => asLastKnown(run, noun).map(({ controller }) => controller);
  if (/^(?:its|that \w+'s) owner$/i.test(phrase)) return (run) => recall(run, noun).map(({ owner }) => owner);
  if (/^the exiled card's owner$/i.test(phrase))
    return ({ game, source }) =>
      game.turnOrder.filter((id) => game.pieces.some(({ exiledBy, owner }) => exiledBy === source.id && owner === id));
  const spec = parseTarget(text, phrase);
  return spec?.players && !spec.filter ? addTarget(text, spec) : undefined;
}

export function players(text: Reading, phrase: string): Players | undefined {
  if (/^you$/i.test(phrase)) return YOU;
  const found = parsePlayers(text, phrase);
  if (found) text.thatPlayer = found;
  return found && ((run) => found(run).filter((id) => !run.game.seat(id).lost));
}

/** From the groups of `verb`. An order is to you, and a bare "draws" goes on from the last subject. */
export const actors = (text: Reading, subject: string | undefined, s: string | undefined): Players | undefined =>
  subject ? players(text, subject) : s ? text.thatPlayer : YOU;

/** From "your", "their" or "target player's". The function takes the player who acts. */
export function owners(
  text: Reading,
  whose: string,
): ((run: Resolution, actor?: string) => readonly string[]) | undefined {
  if (whose === 'their') {
    const { thatPlayer } = text;
    return thatPlayer && ((run, actor) => (actor === undefined ? thatPlayer(run) : [actor]));
  }
  if (whose === 'all' || whose === 'a') return ({ game }) => game.turnOrder;
  return whose === 'your' ? YOU : players(text, whose.replace(/'s$/, ''));
}

/** Done where it was done for each of them. */
export function forEachOf(
  who: Players | undefined,
  act: (run: Resolution, player: string) => boolean,
): Step | undefined {
  return (
    who &&
    ((run) => {
      const results = who(run).map((player) => act(run, player));
      return results.length > 0 && !results.includes(false);
    })
  );
}
