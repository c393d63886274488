import { type ActionKind, type Actions, INPUT, type ResolveActionInput } from './action.js';
import { noteTable } from './actions/note-table.js';
import { perform } from './actions/perform.js';
import type { Card, CardSource } from './card.js';
import type { Game } from './game/game.js';
import type { Outcome } from './game/outcome.js';
import { NONE, type Piece, type Sight } from './game/pieces.js';
import { sightOf } from './game/visibility.js';
import { each, expected, flag, list, shaped, text } from './input/check.js';
import { readAction } from './input/read-action.js';
import { readTable } from './input/read-table.js';
import { pieceAt, playerAt } from './input/references.js';
import { resolveUnseen, statusAlone } from './output/secrecy.js';
import { writeVerdict } from './output/write-verdict.js';
import { LIMITS } from './table.js';
import type { Verdict } from './verdict.js';

const EVERYTHING: Sight = () => true;

/** By id, so that it holds for a second reading of the same table too. */
function fixedSight(game: Game, viewer: string | undefined): Sight {
  if (viewer === undefined) return EVERYTHING;
  const sees = sightOf(game, viewer);
  const ids = new Set<string>();
  for (const piece of game.pieces) if (sees(piece)) ids.add(piece.id);
  for (const { id } of game.revealed) ids.add(id);
  for (const { piece, player } of game.glimpses) if (player === viewer) ids.add(piece.id);
  return ({ id }) => ids.has(id);
}

const readAnswer = (answer: readonly string[]): string[] =>
  each(list(answer ?? expected('', 'a list', answer), '', LIMITS.ids), '', (option) => text(option, '', LIMITS.text));

/** Keeps what still holds of an attempt that changed nothing. */
function carryOver(attempt: Game, game: Game, { status }: Outcome): void {
  game.subjects.push(...attempt.subjects.flatMap(({ id }) => game.byId.get(id) ?? []));
  if (status === 'NO_EFFECT') game.events.push(...attempt.events);
  if (status === 'NO_EFFECT' || status === 'NEEDS_CHOICE') game.assumptions.push(...attempt.assumptions);
}

/**
 * Judges one action on a table, and changes neither.
 * @throws JudgeInputError for a table or an action that is impossible. An illegal play is a verdict.
 */
export function resolveAction<C extends Card>(input: ResolveActionInput, cards: CardSource<C>): Verdict<C> {
  const attempt = readTable(shaped(input, 'input', INPUT).table, cards);
  const kind = readAction(attempt, input.action);
  if (input.keep != null)
    attempt.keep = each(list(input.keep, 'keep', LIMITS.ids), 'keep', (id) => pieceAt(attempt, id, ''));
  attempt.answers =
    input.answers == null ? NONE : each(list(input.answers, 'answers', LIMITS.ids), 'answers', readAnswer);
  attempt.askAll = flag(input.askAll, 'askAll') ?? false;
  const viewer = playerAt(attempt, input.viewer, 'viewer');
  const locale = text(input.locale ?? 'en', 'locale');
  const before = fixedSight(attempt, viewer);
  let outcome = perform(attempt, kind, input.action[kind] as Actions[ActionKind]);
  const isApplied = outcome.status === 'APPLIED';
  if (isApplied && attempt.readOffCard && !before(attempt.readOffCard.source)) {
    const unseen = readTable(input.table, cards);
    const told = resolveUnseen(unseen, attempt.readOffCard.place);
    return writeVerdict(unseen, told, { cards, locale, shows: before, knows: before });
  }
  const game = isApplied ? attempt : readTable(input.table, cards);
  const shows = isApplied ? fixedSight(game, viewer) : before;
  const knows = shows === before ? shows : (piece: Piece): boolean => shows(piece) || before(piece);
  // An action that was carried out says nothing of a card that stayed hidden, but an answer or a refusal could.
  // The player who is asked a question has seen whatever came into view on the way to it.
  const isAsked = viewer !== undefined && outcome.question?.player === viewer;
  const hasSeen = isAsked ? fixedSight(attempt, viewer) : knows;
  const isSecret =
    (!isApplied || outcome.answer !== null) && !attempt.consulted.every((piece) => knows(piece) || hasSeen(piece));
  if (isSecret) outcome = statusAlone(outcome, kind, game.byId.get(attempt.subjects[0]?.id ?? ''));
  else if (!isApplied) carryOver(attempt, game, outcome);
  noteTable(game, kind);
  return writeVerdict(game, outcome, { cards, locale, shows, knows });
}
