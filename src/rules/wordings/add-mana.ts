import { halt, say, unsupported } from '../game/outcome.js';
import { sumOf } from '../game/purse.js';
import { MOST_MANA, parsePool, printPool } from '../oracle/mana.js';
import { parseManaLimit } from '../oracle/mana-limits.js';
import { COLORS, NUMBER, numberOf } from '../oracle/words.js';
import { LIMITS } from '../table.js';
import { decide } from './phrases/questions.js';
import { clause, type Wording } from './wording.js';

/** The judge plays no steps or phases, so mana stays until the turn ends with or without this. */
const KEPT = "\\. Until end of turn, you don't lose this mana as steps and phases end";

export const addMana: Wording = {
  pattern: clause(
    `add (?:(${NUMBER}) mana of any (?:one )?color|([{}WUBRGC, or]+?))(?:\\. Spend this mana only ([^.]+)|${KEPT})?`,
  ),
  read([number, symbols = '', only]) {
    const options = number
      ? COLORS.map((color) => `{${color}}`.repeat(Math.min(numberOf(number), LIMITS.entries)))
      : symbols.split(/,? or |, /);
    if (options.some((mana) => !parsePool(mana)) || (only && !parseManaLimit(only))) return undefined;
    return (run) => {
      const { game, you: player } = run;
      const seat = game.seat(player);
      // Without a pool, any color pays as well as another.
      const mana = decide(run, options, seat.pool ? undefined : options[0]);
      const pool = parsePool(mana) ?? [];
      game.record('MANA_ADDED', undefined, player, 'eventMana', { player, mana });
      game.cite(only ? 'restricted-mana' : 'adding-mana');
      if (!seat.pool) game.assume('manaNotKept', { player });
      else if (only) seat.restricted = [...seat.restricted, { pool, only }];
      else seat.pool = sumOf(seat.pool, pool);
      if (seat.restricted.length > LIMITS.entries || printPool(seat.pool ?? []).length > MOST_MANA * '{C}'.length)
        halt(unsupported(say('pastLimits'), 'adding-mana'));
      return true;
    };
  },
};
