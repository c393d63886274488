// What a resolving text asks a player.
import { ask } from '../../game/choices.js';
import { say } from '../../game/outcome.js';
import { pay } from '../../game/payment.js';
import type { Cost } from '../../oracle/cost.js';
import type { Resolution } from '../wording.js';

/** One of several words. Without `usual`, the judge always asks. */
export function decide(run: Resolution, options: readonly string[], usual?: string, player = run.you): string {
  const reason = say('chooseFor', { player, object: run.source, text: run.text });
  const choice = {
    player,
    options,
    reason,
    basis: 'choices',
    usual: usual === undefined ? undefined : [usual],
  } as const;
  return ask(run.game, choice)[0] as string;
}

export function agrees({ game, source }: Resolution, player: string, text: string): boolean {
  const values = { player, object: source, text };
  const choice = { player, options: ['YES', 'NO'], usual: ['YES'], basis: 'choices' } as const;
  return (
    ask(game, { ...choice, reason: say('chooseWhether', values), note: say('takenAsAgreed', values) })[0] === 'YES'
  );
}

/** A cost of mana or life, which a player may pay as the text resolves. Tells whether they did. */
export function paysIfAble(run: Resolution, payer: string, cost: Cost, question?: string): boolean {
  const given = { x: run.x ?? 0 };
  const bill = {
    payer,
    source: run.source,
    cost,
    adjustment: 0,
    given,
    xRule: 'optional-cost',
    purpose: { kind: 'other' },
  } as const;
  run.game.cite('optional-cost');
  if (pay(run.game, bill, 'trial').refusal || (question !== undefined && !agrees(run, payer, question))) return false;
  return !pay(run.game, bill).refusal;
}
