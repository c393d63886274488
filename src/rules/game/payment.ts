// Pays a cost in full, or says why not and pays none of it.
import type { Payment } from '../action.js';
import type { Basis } from '../citations.js';
import type { CardCost, Cost } from '../oracle/cost.js';
import { type ManaCost, NO_MANA, printManaCost, printPool } from '../oracle/mana.js';
import type { Purpose } from '../oracle/mana-limits.js';
import { fitsAnywhere, tally } from './counting.js';
import type { Game } from './game.js';
import { changeLife } from './life.js';
import { illegal, needsChoice, needsInfo, type Outcome, say } from './outcome.js';
import { NONE, type Piece } from './pieces.js';
import { purseOf, spendFrom, spendMana } from './purse.js';
import { notice } from './triggers.js';
import { reveal } from './visibility.js';
import { send } from './zones.js';

export interface Bill {
  readonly payer: string;
  /** What is cast, turned face up or activated. */
  readonly source: Piece;
  readonly cost: Cost;
  /** Generic mana that other permanents add, or take off. */
  readonly adjustment: number;
  readonly given: Payment;
  /** The rule that lets the payer choose X. */
  readonly xRule: Basis;
  readonly purpose: Purpose;
}

export interface Receipt {
  /** After reductions, with X as its value once that is chosen. */
  readonly mana: string | undefined;
  readonly refusal: Outcome | undefined;
  /** The cards that it was paid with. */
  readonly cards: readonly Piece[];
}

function manaDue({ cost, adjustment, given }: Bill, reductions: number): ManaCost {
  const { generic, xs, symbols } = cost.mana ?? NO_MANA;
  const x = given.x ?? undefined;
  const total = generic + xs * Math.max(x ?? 0, 0) + adjustment - reductions * (cost.reduction?.amount ?? 0);
  return { generic: Math.max(total, 0), xs: x === undefined ? xs : 0, symbols };
}

function chooseCards(game: Game, bill: Bill, { count, filter, from }: CardCost): readonly Piece[] | Outcome {
  const { payer, source, given } = bill;
  const values = { player: payer, cost: bill.cost.words ?? '', count };
  const held = game
    .in(from, payer)
    .filter(
      (piece) => piece !== source || (from === 'BATTLEFIELD' && !bill.cost.own?.some((part) => part.endsWith('~'))),
    );
  const offered = given.payWith?.map((id) => game.piece(id));
  const pool = new Set(held);
  const stray = offered?.find((piece) => !pool.has(piece));
  if (stray) return illegal(say('cannotPayWith', { ...values, object: stray }), 'pay-in-full');
  if (offered && (offered.length !== count || new Set(offered).size !== count))
    return illegal(say('wrongNumberOfCards', values), 'pay-in-full');
  const considered = offered ?? held;
  const withFit = (fit: boolean | undefined): Piece[] =>
    considered.filter((piece) => fitsAnywhere(game, filter, piece, payer, source) === fit);
  const [sure, unsure, [unfit]] = [withFit(true), withFit(undefined), withFit(false)];
  if (offered && unfit) return illegal(say('cannotPayWith', { ...values, object: unfit }), 'pay-in-full');
  if (sure.length + unsure.length < count) return illegal(say('tooFewCards', values), 'pay-in-full');
  if (unsure[0] && sure.length < count) return needsInfo(unsure[0], 'pay-in-full');
  if (offered) return offered;
  if (unsure.length > 0) game.assume('unknownNotCounted', { ids: unsure.map(({ id }) => id).join(', ') });
  const options = sure.map(({ id }) => id);
  const question = { player: payer, least: count, most: count };
  return { ...needsChoice('payWith', options, say('choosePayment', values), 'pay-in-full'), question };
}

function handOver(game: Game, payer: string, pieces: readonly Piece[], { from, to }: CardCost): void {
  if (to === 'GRAVEYARD') notice(game, { on: from === 'HAND' ? 'discard' : 'sacrifice', pieces, by: payer });
  if (to) send(game, pieces, to);
  else for (const piece of pieces) reveal(game, piece, payer);
}

/** A trial tells whether it would be refused, and pays nothing. */
export function pay(game: Game, bill: Bill, trial?: 'trial'): Receipt {
  const { payer, source, cost, given, xRule, purpose } = bill;
  const seat = game.seat(payer);
  const { sure, unsure } = cost.reduction ? tally(game, cost.reduction.per, payer, source) : { sure: 0, unsure: NONE };
  const due = manaDue(bill, sure);
  const mana = cost.mana || due.generic > 0 ? printManaCost(due) : undefined;
  const refuse = (refusal: Outcome): Receipt => ({ mana, refusal, cards: NONE });
  const life = cost.life ?? 0;
  const hasX = (cost.mana?.xs ?? 0) > 0;
  const basis: Basis[] = hasX ? [xRule] : [];
  if (sure > 0 || bill.adjustment !== 0) basis.push(bill.adjustment > 0 ? 'total-cost' : 'cost-reduction');

  if (hasX && (given.x ?? 0) < 0) return refuse(illegal(say('negativeX'), xRule));
  if (life > 0 && life > seat.life)
    return refuse(illegal(say('tooLittleLife', { player: payer, life, has: seat.life }), 'pay-life', 'pay-in-full'));
  const purse = purseOf(game, payer, purpose);
  const spending = purse && spendFrom(purse, due, seat.life - life);
  if (purse && !spending) {
    if (unsure[0] && spendFrom(purse, manaDue(bill, sure + unsure.length), seat.life - life))
      return refuse(needsInfo(unsure[0], 'cost-reduction'));
    if (seat.restricted.length > purse.restricted.length) basis.push('restricted-mana');
    const values = { player: payer, cost: mana ?? '', mana: printPool(purse.pool) || '{0}' };
    return refuse(illegal(say('tooLittleMana', values), 'pay-in-full', ...basis));
  }
  if (!cost.cards && given.payWith?.length) return refuse(illegal(say('takesNoCards'), 'pay-in-full'));
  const cards = cost.cards ? chooseCards(game, bill, cost.cards) : NONE;
  if ('status' in cards) return refuse(cards);
  if (due.xs > 0) return refuse(needsChoice('x', NONE, say('chooseX', { player: payer, cost: mana ?? '' }), xRule));
  if (trial) return { mana, refusal: undefined, cards };

  if (unsure.length > 0 && due.generic > 0)
    game.assume('unknownNotCounted', { ids: unsure.map(({ id }) => id).join(', ') });
  for (const rule of basis) game.cite(rule);
  spendMana(game, payer, due, purse, spending);
  if (life > 0) {
    changeLife(game, payer, -life);
    game.cite('pay-life');
  }
  if (cost.cards) {
    game.cite('pay-in-full');
    handOver(game, payer, cards, cost.cards);
  }
  return { mana, refusal: undefined, cards };
}
