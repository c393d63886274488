// The values of `is:` that a card's own text answers.
import {
  canBeBrawlCommander,
  canBeCommander,
  canHavePartner,
  frontText,
  isBackground,
  isMeldResult,
  isPlaneswalkerCard,
} from '../../catalog/card-roles.js';
import type { Card } from '../../catalog/cards.js';
import { isHiddenLayout } from '../../records/layouts.js';
import { foldText, isTwoSided, type SearchableCard } from '../searchable-card.js';
import type { Quality } from '../tables/card-table.js';

export const isHidden: Quality = ({ card }) => isHiddenLayout(card.layout);

export const isPermanent: Quality = ({ frontTypeLine }) =>
  /artifact|battle|creature|enchantment|land|planeswalker/.test(frontTypeLine);

function hasSymbol({ costs }: SearchableCard, pattern: RegExp): boolean {
  return costs.some(({ symbols }) => [...symbols.keys()].some((symbol) => pattern.test(symbol)));
}

function hasKeyword({ card }: SearchableCard, pattern: RegExp): boolean {
  return card.keywords.some((keyword) => pattern.test(keyword));
}

/** A changeling has every creature type. */
function hasCreatureType(card: SearchableCard, pattern: RegExp): boolean {
  return pattern.test(card.typeLine) || hasKeyword(card, /^changeling$/i);
}

/** Its text is keyword abilities alone. An ability word has a dash between spaces, and a keyword's cost one without. */
function isFrenchVanilla({ card, frontTypeLine, rulesText }: SearchableCard): boolean {
  if (!frontTypeLine.includes('creature')) return false;
  const keywords = card.keywords.map(foldText);
  const isKeyword = (part: string): boolean =>
    keywords.some((keyword) => part.startsWith(keyword)) && !/ - |[:.]/.test(part);
  const lines = rulesText.split('\n').filter(Boolean);
  return (
    lines.length > 0 &&
    lines.every((line) =>
      line
        .replace(/(?<=\w)-.*\.$/, '')
        .split(/[,;] (?!and |from )/)
        .every(isKeyword),
    )
  );
}

function leads(format: string, can: (card: Card) => boolean): Quality {
  return ({ card }) => card.legalities[format] === 'legal' && can(card);
}

const canLead = (card: Card): boolean => canBeCommander(card) || isBackground(card);

export const QUALITIES: Record<string, Quality> = {
  'dfc doublefaced': ({ card }) => isTwoSided(card),
  meldpart: ({ card }) => card.layout === 'meld' && !isMeldResult(card),
  meldresult: ({ card }) => isMeldResult(card),
  permanent: isPermanent,
  spell: (card) => !isHidden(card) && !/\b(?:land|conspiracy|dungeon|stickers)\b/.test(card.frontTypeLine),
  historic: ({ typeLine }) => /\b(?:legendary|artifact|saga)\b/.test(typeLine),
  vanilla: ({ card, frontTypeLine }) =>
    frontTypeLine.includes('creature') && !frontTypeLine.includes('land') && !frontText(card),
  frenchvanilla: isFrenchVanilla,
  modal: ({ rulesText }) => /^(?:•|\+ \{|(?:\{p\})+ - )/m.test(rulesText),
  bear: ({ card }) => card.manaValue === 2 && card.power === '2' && card.toughness === '2',
  party: (card) => card.typeLine.includes('creature') && hasCreatureType(card, /\b(?:cleric|rogue|warrior|wizard)\b/),
  outlaw: (card) => hasCreatureType(card, /\b(?:assassin|mercenary|pirate|rogue|warlock)\b/),
  rebalanced: ({ card }) => card.name.startsWith('A-'),
  hybrid: (card) => hasSymbol(card, /\/[WUBRG]/),
  phyrexian: (card) => hasSymbol(card, /\/P/) || card.rulesText.includes('/p}'),
  companion: (card) => hasKeyword(card, /^companion$/i),
  partner: ({ card }) => canHavePartner(card),
  commander: leads('commander', canLead),
  // Scryfall marks a card that Duel Commander bans as a commander as restricted.
  duelcommander: leads('duel', canLead),
  brawler: leads('brawl', canBeBrawlCommander),
  oathbreaker: leads('oathbreaker', isPlaneswalkerCard),
};
