// What a companion asks of the starting deck (CR 702.139), told by its wording.
import { frontText, frontTypeLine } from '../../catalog/card-roles.js';
import type { Card } from '../../catalog/cards.js';
import { symbolsOf } from '../../text/symbols.js';
import type { Format } from './formats.js';
import type { Pile, Piles } from './piles.js';
import { fault, type LegalityProblem } from './problem.js';

type Fits = (card: Card) => boolean;

const CARD_TYPES = ['Artifact', 'Battle', 'Creature', 'Enchantment', 'Instant', 'Kindred', 'Planeswalker', 'Sorcery'];
/** Activated abilities that are printed without a colon where they have no reminder text. */
const ACTIVATED_KEYWORD =
  /^(?:equip|crew|reconfigure|fortify|\w*cycling|\w* ?ninjutsu|unearth|level up|outlast|transmute|transfigure|scavenge|embalm|eternalize|encore|reinforce|saddle|station|craft|aura swap|specialize)\b/im;

const hasType = (card: Card, type: string): boolean => frontTypeLine(card).replace('Tribal', 'Kindred').includes(type);
const isLand: Fits = (card) => /\bLand\b/.test(frontTypeLine(card));
const isPermanent: Fits = (card) => !/\b(?:Instant|Sorcery)\b/.test(frontTypeLine(card));

function hasActivatedAbility(card: Card): boolean {
  // What is in quotes is given to another object, and a reminder may describe a token.
  const own = frontText(card).replace(/["“][^"“”]*["”]/g, '');
  return (
    own.includes(':') ||
    ACTIVATED_KEYWORD.test(own) ||
    /\b(?:Plains|Island|Swamp|Mountain|Forest)\b/.test(frontTypeLine(card))
  );
}

function repeatsNoSymbol({ layout, faces }: Card): boolean {
  const symbols = symbolsOf((layout === 'split' ? faces : faces.slice(0, 1)).map(({ manaCost }) => manaCost).join(''));
  return new Set(symbols).size === symbols.length;
}

function sharingAType({ cards }: Pile): Fits {
  const countOf = (type: string): number => cards.filter((card) => !isLand(card) && hasType(card, type)).length;
  const counts = CARD_TYPES.map(countOf);
  const commonest = CARD_TYPES[counts.indexOf(Math.max(...counts))] as string;
  return (card) => isLand(card) || hasType(card, commonest);
}

function ofCreatureTypes(condition: string): Fits {
  const types = new RegExp(`\\b(?:${condition.match(/(?<= )[A-Z]\w+/g)?.join('|')})\\b`);
  return (card) =>
    !hasType(card, 'Creature') || types.test(frontTypeLine(card)) || card.keywords.includes('Changeling');
}

const CONDITIONS: [RegExp, (starting: Pile, condition: string) => Fits][] = [
  [/only cards with even/, () => (card) => card.manaValue % 2 === 0],
  [/only cards with odd/, () => (card) => isLand(card) || card.manaValue % 2 === 1],
  [/3 or greater and land/, () => (card) => isLand(card) || card.manaValue >= 3],
  [/permanent card .* 2 or less/, () => (card) => !isPermanent(card) || card.manaValue <= 2],
  [/has an activated ability/, () => (card) => !isPermanent(card) || hasActivatedAbility(card)],
  [/more than one of the same mana symbol/, () => repeatsNoSymbol],
  [/has a different name/, (starting) => (card) => isLand(card) || starting.counts.get(card) === 1],
  [/shares a card type/, sharingAType],
  [/^Each creature card .* is a /, (_, condition) => ofCreatureTypes(condition)],
];

export function* companionProblems({ companions, starting }: Piles, format: Format): Generator<LegalityProblem> {
  const [companion, another = companions.size > 1 ? companion : undefined] = companions.cards;
  if (!companion) return;
  if (another) yield fault('COMPANION', another, 'is a second companion, and a deck has one at most');
  const condition = /^Companion — ([^(\n]*[^(\n. ])/m.exec(frontText(companion))?.[1];
  if (!condition) {
    yield fault('COMPANION', companion, 'has no companion ability');
  } else if (condition.includes('twenty cards more than the minimum')) {
    if (starting.size + starting.unread < format.size + 20 || format.isExactSize)
      yield fault('COMPANION', companion, `needs a deck of ${format.size + 20} cards or more`);
  } else {
    const fits = CONDITIONS.find(([wording]) => wording.test(condition))?.[1](starting, condition);
    if (!fits) yield fault('UNKNOWN_LEGALITY', companion, "has a condition that can't be checked");
    else
      for (const card of starting.cards)
        if (!fits(card)) yield fault('COMPANION', card, `breaks the condition of ${companion.name}: ${condition}`);
  }
}
