import { ask } from '../game/choices.js';
import { dealDamage } from '../game/damage.js';
import { say } from '../game/outcome.js';
import { unmask } from '../game/tapping.js';
import { isCreature } from '../oracle/characteristics.js';
import { LIMITS } from '../table.js';
import { AMOUNT, amount, measured } from './phrases/amounts.js';
import { objects } from './phrases/objects.js';
import { players } from './phrases/players.js';
import { mention, permanents, pick, recall } from './phrases/pronouns.js';
import { addTarget, parseTarget, type TargetIds } from './phrases/targets.js';
import { clause, type Reading, type Wording } from './wording.js';

function recipients(text: Reading, phrase: string): TargetIds | undefined {
  const parts = phrase.split(/ and (?=each )/);
  if (parts.length > 1) {
    const each = parts.map((part) => recipients(text, part));
    return each.includes(undefined) ? undefined : (run) => each.flatMap((ids) => ids?.(run) ?? []);
  }
  const spec = parseTarget(text, phrase);
  if (spec?.players && spec.filter) {
    const ids = addTarget(text, spec);
    mention(text, { isTarget: true, pick: (run) => ids(run).flatMap((id) => run.game.byId.get(id) ?? []) });
    text.thatPlayer = undefined;
    return ids;
  }
  const who = players(text, phrase);
  const noun = who ? undefined : phrase === 'it' ? text.that : objects(text, phrase);
  return who ?? (noun && ((run) => pick(run, noun).map(({ id }) => id)));
}

export const dealsDamage: Wording = {
  pattern: clause(
    `(?:have )?(.+?) deals? (?:${AMOUNT} damage to (.+?)(?: and ${AMOUNT} damage to (.+))?|damage equal to (.+?) to (.+)|damage to (.+) equal to (.+))`,
  ),
  read([who, number, to, secondNumber, secondTo, value, valueTo, toValue, lateValue], text) {
    const dealer = /^each /i.test(who ?? '') ? undefined : objects(text, who);
    const size = number ? amount(text, number) : measured(text, value || lateValue || '');
    const ids = recipients(text, to || valueTo || toValue || '');
    const [secondSize, secondIds] = secondTo ? [amount(text, secondNumber), recipients(text, secondTo)] : [];
    if (!dealer || !size || !ids || (secondTo && !secondIds)) return undefined;
    return (run) => {
      const dealers = recall(run, dealer);
      for (const source of dealers) {
        const dealt = size(run);
        const second = secondIds?.(run).map((id) => [id, secondSize?.(run) ?? 0] as const) ?? [];
        dealDamage(run.game, source, [...ids(run).map((id) => [id, dealt] as const), ...second]);
      }
      return dealers.length > 0;
    };
  },
};

export const dividesDamage: Wording = {
  pattern: clause(`(~|it) deals ${AMOUNT} damage divided as you choose among (.+)`),
  read([who, number, among = ''], text) {
    const [dealer, size, spec] = [objects(text, who), amount(text, number), parseTarget(text, among)];
    if (!dealer || !size || !spec || text.specs.length > 0) return undefined;
    const ids = addTarget(text, spec);
    return (run) => {
      const { game, you: player, targetCount } = run;
      let left = size(run);
      // The share of a target that is no longer legal is lost, so the last legal one may be asked about too.
      const shares = ids(run).map((id, at) => {
        const others = targetCount - at - 1;
        const most = Math.max(Math.min(left - others, LIMITS.ids), 1);
        const options = others === 0 ? [String(left)] : Array.from({ length: most }, (_, less) => String(less + 1));
        const usual = [String(Math.min(Math.ceil(left / (others + 1)), most))];
        const reason = say('chooseShare', { player, object: game.byId.get(id) ?? id });
        const share = Number(ask(game, { player, options, usual, reason, basis: 'dividing', onlyByAnswers: true })[0]);
        left -= share;
        return [id, share] as const;
      });
      for (const source of recall(run, dealer)) dealDamage(game, source, shares);
      return true;
    };
  },
};

export const fight: Wording = {
  pattern: clause('(?:have )?(.+?) fights? (.+)'),
  read([first, second], text) {
    const [one, other] = [objects(text, first), objects(text, second)];
    if (!one || !other) return undefined;
    return (run) => {
      const [[a], [b]] = [permanents(run, one), permanents(run, other)];
      run.game.cite('fighting');
      if (!a || !b || !isCreature(a.now) || !isCreature(b.now)) return false;
      for (const piece of [a, b]) unmask(run.game, piece);
      const [byA, byB] = [a.now.power ?? 0, b.now.power ?? 0];
      dealDamage(run.game, a, [[b.id, byA]]);
      dealDamage(run.game, b, [[a.id, byB]]);
      return true;
    };
  },
};
