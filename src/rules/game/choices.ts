// Puts a question to a player. The judge keeps no state, so the action is sent again with the answers so far.
import type { Basis } from '../citations.js';
import type { Game } from './game.js';
import { halt, illegal, type Message, needsChoice, say } from './outcome.js';
import type { Piece } from './pieces.js';

export interface Choice {
  readonly player: string;
  readonly options: readonly string[];
  /** Each is 1 without it, and never more than there are options. */
  readonly least?: number;
  readonly most?: number;
  readonly reason: Message;
  readonly basis: Basis;
  /** Taken where no answer is given, unless the caller wants every question. */
  readonly usual?: readonly string[] | undefined;
  /** Says that the usual answer was taken. */
  readonly note?: Message;
  /** Says that an answer is not among the options. */
  readonly refusal?: Message;
  /** The action's own list of ids is not meant for it. */
  readonly onlyByAnswers?: boolean;
}

export const isId = (game: Game, id: string): boolean => game.byId.has(id) || game.seats.some((seat) => seat.id === id);

/** The leading ids of the action's list that are among the options. */
function takeChosen(game: Game, options: readonly string[], most: number): string[] {
  const taken: string[] = [];
  for (const id of game.chosen) {
    if (taken.length >= most || !options.includes(id) || taken.includes(id)) break;
    taken.push(id);
  }
  game.chosen = game.chosen.slice(taken.length);
  return taken;
}

export function ask(game: Game, choice: Choice): readonly string[] {
  const { player, options, usual, basis } = choice;
  const [least, most] = [Math.min(choice.least ?? 1, options.length), Math.min(choice.most ?? 1, options.length)];
  const refuse = (given: readonly string[]): never =>
    halt(illegal(choice.refusal ?? say('illegalChoice', { choice: given.join(', ') || '—' }), basis));
  const takesIds = !choice.onlyByAnswers && options.some((id) => isId(game, id));
  const taken = takesIds ? takeChosen(game, options, most) : [];
  if (taken.length > 0) refuseStranger(game, player);
  if (least === options.length || most === 0) return options.slice(0, most);
  if (taken.length > 0) return taken.length >= least ? taken : refuse(taken);
  if (takesIds && least > 0 && game.chosen.length > 0) refuse(game.chosen);
  const [answer] = game.answers;
  const isSettled = usual !== undefined && !game.askAll;
  if (answer) {
    const isFit = new Set(answer).size === answer.length && answer.every((each) => options.includes(each));
    if (isFit && answer.length >= least && answer.length <= most) {
      game.answers = game.answers.slice(1);
      game.openField = undefined;
      return answer;
    }
    // Otherwise it may be meant for a later question, since this one need not be answered.
    if (!isSettled) refuse(answer);
  }
  if (isSettled) {
    const note =
      choice.note ?? say('takenAsChosen', { player, choice: usual.join(', ') || '—', options: options.join(', ') });
    game.assume(note.key, note.values);
    return usual;
  }
  // An empty `choose` counts as none, so it can't answer a question that allows no option.
  const field =
    takesIds && options.every((id) => isId(game, id)) && (least > 0 || game.openField === 'targets')
      ? game.openField
      : undefined;
  return halt({ ...needsChoice(field ?? 'answers', options, choice.reason, basis), question: { player, least, most } });
}

export function askPieces(game: Game, pieces: readonly Piece[], choice: Omit<Choice, 'options'>): Piece[] {
  return ask(game, { ...choice, options: pieces.map(({ id }) => id) }).map((id) => game.piece(id));
}

export function refuseSurplus({ chosen: [id] }: Game): void {
  if (id !== undefined) halt(illegal(say('illegalChoice', { choice: id }), 'targeting', 'choices'));
}

/** An answer that no question took would otherwise be dropped in silence. */
export function refuseLeftovers(game: Game): void {
  refuseSurplus(game);
  const [answer] = game.answers;
  if (answer) halt(illegal(say('illegalChoice', { choice: answer.join(', ') || '—' }), 'choices'));
}

export function refuseStranger({ chooser }: Game, player: string): void {
  if ((chooser ?? player) !== player) halt(illegal(say('onlyControllerChooses', { player }), 'resolving'));
}
