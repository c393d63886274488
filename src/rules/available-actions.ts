import { type Action, INPUT, type TurnUpMethod } from './action.js';
import { activatedAbilities } from './actions/activate.js';
import type { Card, CardSource } from './card.js';
import type { RuleCitation } from './citations.js';
import { objectId, playerId, required, type Shape } from './field.js';
import type { Piece } from './game/pieces.js';
import { shaped, text } from './input/check.js';
import { readTable } from './input/read-table.js';
import { pieceAt, playerAt } from './input/references.js';
import { languageOf } from './messages/language.js';
import { resolveAction } from './resolve-action.js';
import type { AskedField } from './verdict.js';

const FIELDS = {
  table: INPUT.table,
  object: required(objectId),
  /** Without it: the object's controller. */
  player: playerId,
  locale: INPUT.locale,
};
export type AvailableActionsInput = Shape<typeof FIELDS>;

export type AvailableActionKind = 'CAST_FACE_DOWN' | 'CAST_FACE_UP' | 'TURN_FACE_UP' | 'ACTIVATE' | 'LOOK';

export interface AvailableAction {
  kind: AvailableActionKind;
  method: TurnUpMethod | null;
  /** A few words for a button. */
  label: string;
  cost: string | null;
  additionalCost: string | null;
  /** Ready for `resolveAction`, once the field that `asks` names is added. */
  action: Action;
  asks: AskedField | null;
  options: readonly string[];
  rules: RuleCitation[];
}

type Candidate = [kind: AvailableActionKind, action: Action, method?: Exclude<TurnUpMethod, 'EFFECT'>];

function candidates(piece: Piece, player: string): Candidate[] {
  const { id: object, faceDown, zone } = piece;
  const now = zone === 'HAND' ? piece.seenWith(({ owner }) => owner === player).printed?.front : piece.now;
  const abilities = (now ? activatedAbilities(now, zone) : []).map(
    ({ text }): Candidate => ['ACTIVATE', { activate: { object, player, ability: text } }],
  );
  if (!faceDown)
    return [
      ['CAST_FACE_DOWN', { castFaceDown: { object, player } }],
      ['CAST_FACE_UP', { castFaceUp: { object, player } }],
      ...abilities,
    ];
  const turns = (['MORPH', 'DISGUISE', 'MANA_COST'] as const).map(
    (method): Candidate => ['TURN_FACE_UP', { turnFaceUp: { object, player, method } }, method],
  );
  return [...turns, ...abilities, ['LOOK', { look: { object, player } }]];
}

/** What a player may do with an object now. Each is tried, so the list never disagrees with a verdict. */
export function availableActions<C extends Card>(
  input: AvailableActionsInput,
  cards: CardSource<C>,
): AvailableAction[] {
  const { table } = shaped(input, 'input', FIELDS);
  const game = readTable(table, cards);
  const piece = pieceAt(game, input.object, 'object');
  const player = playerAt(game, input.player, 'player') ?? piece.controller;
  const locale = text(input.locale ?? 'en', 'locale');
  return candidates(piece, player).flatMap(([kind, action, method]) => {
    const verdict = resolveAction({ table, action, viewer: player, locale }, cards);
    if (verdict.status !== 'APPLIED' && verdict.status !== 'NEEDS_CHOICE') return [];
    const { cost, additionalCost, asks, options, rules } = verdict;
    const label = languageOf(locale).word(`label${method ?? (kind as Exclude<typeof kind, 'TURN_FACE_UP'>)}`, {
      text: action.activate?.ability ?? '',
    });
    return { kind, method: method ?? null, label, cost, additionalCost, action, asks, options, rules };
  });
}
