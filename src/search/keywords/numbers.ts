import type { Card, CardFace } from '../../catalog/cards.js';
import { unsupported } from '../unsupported.js';
import { cardsAlike } from './condition.js';
import { byAlias, compareNumbers, type Keyword, numberIn, plainValue } from './keyword.js';

type Stat = (card: Card, face: CardFace) => number | undefined;

/** A star counts as 0, as on Scryfall, so 1+* is 1. */
export function statValue(text: string | null | undefined): number | undefined {
  if (text == null) return undefined;
  return text === '∞' ? Number.POSITIVE_INFINITY : Number.parseFloat(text.replace(/^\*\+/, '')) || 0;
}

const manaValue: Stat = (card) => card.manaValue;

const STATS: Record<string, Stat> = {
  'mv cmc manavalue': manaValue,
  'pow power': (_, face) => statValue(face.power),
  'tou toughness': (_, face) => statValue(face.toughness),
  'loy loyalty': (_, face) => statValue(face.loyalty),
  'pt powtou': (_, { power, toughness }) =>
    power === null ? undefined : (statValue(power) ?? 0) + (statValue(toughness) ?? 0),
};
const statNamed = byAlias(STATS);

const numbersOf = ({ manaValue, faces }: Card): string =>
  `${manaValue} ${faces.map(({ power, toughness, loyalty }) => `${power}/${toughness}/${loyalty}`)}`;

function keywordFor(stat: Stat): Keyword {
  return (term) => {
    const typed = term.value.toLowerCase();
    if (stat === manaValue && (typed === 'even' || typed === 'odd')) {
      const remainder = plainValue(term) === 'odd' ? 1 : 0;
      return cardsAlike(numbersOf, ({ card }) => card.manaValue % 2 === remainder);
    }
    const otherStat = statNamed.get(typed);
    if (otherStat === stat) throw unsupported('The sides of a comparison must be different.');
    const number = otherStat ? undefined : numberIn(term);
    return cardsAlike(numbersOf, ({ card }) =>
      card.faces.some((face) => compareNumbers(stat(card, face), term.operator, number ?? otherStat?.(card, face))),
    );
  };
}

export const numberKeywords = Object.fromEntries(
  Object.entries(STATS).map(([names, stat]) => [names, keywordFor(stat)]),
);
