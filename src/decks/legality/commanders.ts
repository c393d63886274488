// Who may lead a deck, and which colors that allows (CR 903.3 to 903.5, 702.124).
import { arePartners, frontText, frontTypeLine, isBackground } from '../../catalog/card-roles.js';
import type { Card } from '../../catalog/cards.js';
import { isBasicLand } from './cards.js';
import type { Format } from './formats.js';
import type { Pile } from './piles.js';
import { fault, type LegalityProblem } from './problem.js';

const COLORS = ['W', 'U', 'B', 'R', 'G'];

const isSpell = (card: Card): boolean => /\b(?:Instant|Sorcery)\b/.test(frontTypeLine(card));
const choosesColor = (card: Card): boolean => frontText(card).includes('is your commander, choose a color');

/** Without an Oathbreaker deck's signature spells. */
function leadersIn({ cards }: Pile, format: Format): Card[] {
  return format.hasSignatureSpells ? cards.filter((card) => !isSpell(card)) : cards;
}

export function* commanderProblems(
  commanders: Pile,
  format: Format,
  hasRarity: (card: Card) => boolean,
): Generator<LegalityProblem> {
  if (commanders.unread > 0) return;
  const leaders = leadersIn(commanders, format);
  const [first, second, third] = leaders;
  if (!first) {
    yield { code: 'NO_COMMANDER', message: 'The list names no commander. Put it under the heading “Commander”.' };
    return;
  }
  const isPair = second !== undefined && arePartners(first, second);
  for (const card of leaders.slice(0, 2))
    if (!format.canLead?.(card) && !(isPair && isBackground(card)))
      yield fault('INVALID_COMMANDER', card, `can't be a commander in ${format.name}`);
    else if (!hasRarity(card)) yield fault('INVALID_COMMANDER', card, 'has no uncommon printing among those loaded');
  if (third) yield fault('INVALID_PARTNERS', third, 'is a third commander, and a deck has two at most');
  else if (second && !isPair)
    yield fault('INVALID_PARTNERS', second, `can't be a commander together with ${first.name}`);
  const spells = commanders.counts.size - leaders.length;
  if (format.hasSignatureSpells && spells !== leaders.length)
    yield {
      code: spells < leaders.length ? 'NO_COMMANDER' : 'INVALID_COMMANDER',
      message: `Each Oathbreaker has one signature spell beside it, and the list has ${spells} for ${leaders.length}.`,
    };
}

/** The colors that most of `cards` would need, beyond `given`. */
function mostNeeded(cards: readonly Card[], given: readonly string[], count: number): string[] {
  if (count === 0) return [];
  const need = (color: string): number => cards.filter(({ colorIdentity }) => colorIdentity.includes(color)).length;
  const needs = COLORS.filter((color) => !given.includes(color)).map((color) => ({ color, cards: need(color) }));
  return needs
    .sort((a, b) => b.cards - a.cards)
    .slice(0, count)
    .map(({ color }) => color);
}

/** Undefined where the commanders are not known. Otherwise a check for each of `cards`. */
export function identityCheck(
  commanders: Pile,
  cards: readonly Card[],
  format: Format,
): ((card: Card) => LegalityProblem | undefined) | undefined {
  const leaders = leadersIn(commanders, format);
  if (leaders.length === 0 || commanders.unread > 0) return undefined;
  const printed = COLORS.filter((color) => leaders.some(({ colorIdentity }) => colorIdentity.includes(color)));
  const allowed = [...printed, ...mostNeeded(cards, printed, leaders.filter(choosesColor).length)];
  const lent = mostNeeded(cards.filter(isBasicLand), [], format.lendsBasicLand && allowed.length === 0 ? 1 : 0);
  return (card) => {
    const beyond = card.colorIdentity.filter(
      (color) => !allowed.includes(color) && !(lent.includes(color) && isBasicLand(card)),
    );
    if (beyond.length === 0) return undefined;
    const identity = allowed.join('') || 'colorless';
    return fault(
      'COLOR_IDENTITY',
      card,
      `has ${beyond.join('')} in its color identity, and the commander's is ${identity}`,
    );
  };
}
