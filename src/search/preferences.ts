// `prefer:` chooses which of a card's matching printings stands for it.
import { byAlias } from './keywords/keyword.js';
import { isAtypical, isUniversesBeyond } from './keywords/looks.js';
import { CURRENCIES } from './keywords/printings.js';
import type { Look, PrintingTable } from './tables/printing-table.js';

/** The least is preferred. A printing without a rank comes last. */
export type Preference = (row: number, columns: PrintingTable['columns']) => number | undefined;

const oldest: Preference = (row, { releasedAt }) => Date.parse(releasedAt.at(row) ?? '') || undefined;

function reversed(preference: Preference): Preference {
  return (row, columns) => {
    const rank = preference(row, columns);
    return rank === undefined ? rank : -rank;
  };
}

function looking(test: (look: Look) => boolean): Preference {
  return (row, { look }) => (test(look.at(row)) ? 0 : 1);
}

const byPrice = CURRENCIES.flatMap((currency) => {
  const cheapest: Preference = (row, columns) => columns[currency].at(row);
  return [
    [`${currency}-low`, cheapest],
    [`${currency}-high`, reversed(cheapest)],
  ];
});

export const PREFERENCES = byAlias<Preference>({
  oldest,
  newest: reversed(oldest),
  ...Object.fromEntries(byPrice),
  promo: looking(({ flags }) => flags.includes('promo')),
  atypical: looking(isAtypical),
  default: reversed(looking(isAtypical)),
  'universesbeyond ub': looking(isUniversesBeyond),
  'notuniversesbeyond notub': reversed(looking(isUniversesBeyond)),
});
