// Pays a cost in full, or says why not and pays none of it.
import type { Payment } from '../action.js';
import type { Basis } from '../citations.js';
import type { CardCost, Cost } from '../oracle/cost.js';
import { matches } from '../oracle/filter.js';
import { type ManaCost, NO_MANA, printManaCost, printPool, type Spending, spend } from '../oracle/mana.js';
import { tally } from './counting.js';
import type { Game } from './game.js';
import { illegal, needsChoice, needsInfo, type Outcome, say } from './outcome.js';
import { NONE, type Piece } from './pieces.js';
import { notice } from './triggers.js';
import { reveal } from './visibility.js';
import { send } from './zones.js';

export interface Bill {
  readonly payer: string;
  /** What is cast or turned face up. */
  readonly source: Piece;
  readonly cost: Cost;
  /** Generic mana that other permanents add, or take off. */
  readonly adjustment: number;
  readonly given: Payment;
  /** The rule that lets the payer choose X. */
  readonly xRule: Basis;
}

export interface Receipt {
  /** After reductions, with X as its value once that is chosen. */
  readonly mana: string | undefined;
  readonly refusal: Outcome | undefined;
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
  const held = game.in(from, payer).filter((piece) => piece !== source || from === 'BATTLEFIELD');
  const offered = given.payWith?.map((id) => game.piece(id));
  const pool = new Set(held);
  const stray = offered?.find((piece) => !pool.has(piece));
  if (stray) return illegal(say('cannotPayWith', { ...values, object: stray }), 'pay-in-full');
  if (offered && (offered.length !== count || new Set(offered).size !== count))
    return illegal(say('wrongNumberOfCards', values), 'pay-in-full');
  const considered = offered ?? held;
  if (from === 'HAND' && filter.tests.length > 0) for (const piece of considered) game.consult(piece);
  const withFit = (fit: boolean | undefined): Piece[] =>
    considered.filter((piece) => matches(filter, piece, payer, source) === fit);
  const [sure, unsure, [unfit]] = [withFit(true), withFit(undefined), withFit(false)];
  if (offered && unfit) return illegal(say('cannotPayWith', { ...values, object: unfit }), 'pay-in-full');
  if (sure.length + unsure.length < count) return illegal(say('tooFewCards', values), 'pay-in-full');
  if (unsure[0] && sure.length < count) return needsInfo(unsure[0], 'pay-in-full');
  if (offered) return offered;
  if (unsure.length > 0) game.assume('unknownNotCounted', { ids: unsure.map(({ id }) => id).join(', ') });
  const options = sure.map(({ id }) => id);
  return needsChoice('payWith', options, say('choosePayment', values), 'pay-in-full');
}

function handOver(game: Game, payer: string, pieces: readonly Piece[], { from, to }: CardCost): void {
  if (to === 'GRAVEYARD') notice(game, { on: from === 'HAND' ? 'discard' : 'sacrifice', pieces, by: payer });
  if (to) send(game, pieces, to);
  else for (const piece of pieces) reveal(game, piece, payer);
}

function spendMana(game: Game, payer: string, due: ManaCost, spending: Spending | undefined): void {
  const seat = game.seat(payer);
  if (!spending) {
    if (due.generic > 0 || due.symbols.length > 0) game.assume('manaTakenAsPaid', { player: payer });
    return;
  }
  const hadChoice = due.generic > 0 || due.symbols.some((symbol) => symbol.includes('/'));
  const kinds = seat.pool?.filter((amount) => amount > 0).length ?? 0;
  const left = printPool(spending.pool);
  if (hadChoice && kinds > 1 && left) game.assume('manaLeft', { player: payer, mana: left });
  if (due.symbols.includes('S')) game.assume('snowTakenAsPaid');
  if (spending.life > 0) game.assume('lifeForMana', { player: payer, life: spending.life });
  seat.pool = spending.pool;
  seat.life -= spending.life;
}

export function pay(game: Game, bill: Bill): Receipt {
  const { payer, source, cost, given, xRule } = bill;
  const seat = game.seat(payer);
  const { sure, unsure } = cost.reduction ? tally(game, cost.reduction.per, payer, source) : { sure: 0, unsure: NONE };
  const due = manaDue(bill, sure);
  const mana = cost.mana || due.generic > 0 ? printManaCost(due) : undefined;
  const refuse = (refusal: Outcome): Receipt => ({ mana, refusal });
  const life = cost.life ?? 0;
  const hasX = (cost.mana?.xs ?? 0) > 0;
  const basis: Basis[] = hasX ? [xRule] : [];
  if (sure > 0 || bill.adjustment !== 0) basis.push(bill.adjustment > 0 ? 'total-cost' : 'cost-reduction');

  if (hasX && (given.x ?? 0) < 0) return refuse(illegal(say('negativeX'), xRule));
  if (life > 0 && life > seat.life)
    return refuse(illegal(say('tooLittleLife', { player: payer, life, has: seat.life }), 'pay-life', 'pay-in-full'));
  const spending = seat.pool && spend(seat.pool, due, seat.life - life);
  if (seat.pool && !spending) {
    if (unsure[0] && spend(seat.pool, manaDue(bill, sure + unsure.length), seat.life - life))
      return refuse(needsInfo(unsure[0], 'cost-reduction'));
    const values = { player: payer, cost: mana ?? '', mana: printPool(seat.pool) || '{0}' };
    return refuse(illegal(say('tooLittleMana', values), 'pay-in-full', ...basis));
  }
  if (!cost.cards && given.payWith?.length) return refuse(illegal(say('takesNoCards'), 'pay-in-full'));
  const cards = cost.cards ? chooseCards(game, bill, cost.cards) : NONE;
  if ('status' in cards) return refuse(cards);
  if (due.xs > 0) return refuse(needsChoice('x', NONE, say('chooseX', { player: payer, cost: mana ?? '' }), xRule));

  if (unsure.length > 0 && due.generic > 0)
    game.assume('unknownNotCounted', { ids: unsure.map(({ id }) => id).join(', ') });
  for (const rule of basis) game.cite(rule);
  spendMana(game, payer, due, spending);
  if (life > 0) {
    seat.life -= life;
    game.cite('pay-life');
    notice(game, { on: 'life', pieces: [source], by: payer });
  }
  if (cost.cards) {
    game.cite('pay-in-full');
    handOver(game, payer, cards, cost.cards);
  }
  return { mana, refusal: undefined };
}
