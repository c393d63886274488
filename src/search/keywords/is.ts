import type { Card } from '../../catalog/cards.js';
import { PRINTING_FLAGS } from '../../records/printing-summary.js';
import { isTwoSided, type SearchableCard } from '../searchable-card.js';
import { unsupported } from '../unsupported.js';
import { byAlias, type Condition, forPrintings, type Keyword, plainValue, type SearchScope } from './keyword.js';

const HIDDEN_LAYOUTS = new Set(
  'token double_faced_token emblem art_series planar scheme vanguard front_card'.split(' '),
);
const LAYOUTS = new Set([
  ...HIDDEN_LAYOUTS,
  ...'normal split flip transform modal_dfc meld leveler class case saga adventure prepare mutate prototype'.split(' '),
  ...'battle augment host reversible_card'.split(' '),
]);
const LAYOUT_NICKNAMES = byAlias({
  mdfc: 'modal_dfc',
  tdfc: 'transform',
  artseries: 'art_series',
  reversible: 'reversible_card',
});

/** Left out of a search that doesn't ask for it. */
export function isHidden({ layout }: Card): boolean {
  return HIDDEN_LAYOUTS.has(layout);
}

function hasSymbol({ costs }: SearchableCard, pattern: RegExp): boolean {
  return costs.some(({ symbols }) => [...symbols.keys()].some((symbol) => pattern.test(symbol)));
}

function frontType({ typeLine }: SearchableCard): string {
  return typeLine.split(' // ')[0] ?? '';
}

function hasKeyword({ card }: SearchableCard, pattern: RegExp): boolean {
  return card.keywords.some((keyword) => pattern.test(keyword));
}

/** A changeling has every creature type. */
function hasCreatureType(card: SearchableCard, pattern: RegExp): boolean {
  return pattern.test(card.typeLine) || hasKeyword(card, /^changeling$/i);
}

const QUALITIES = byAlias<Condition>({
  dfc: { test: ({ card }) => isTwoSided(card) },
  token: { test: ({ card }) => card.layout.endsWith('token'), showsExtras: true },
  extra: { test: ({ card }) => isHidden(card), showsExtras: true },
  permanent: { test: (card) => /artifact|battle|creature|enchantment|land|planeswalker/.test(frontType(card)) },
  spell: { test: (card) => !isHidden(card.card) && !/\b(?:land|conspiracy|dungeon|stickers)\b/.test(frontType(card)) },
  historic: { test: ({ typeLine }) => /\b(?:legendary|artifact|saga)\b/.test(typeLine) },
  vanilla: {
    test: (card) =>
      frontType(card).includes('creature') && !frontType(card).includes('land') && !card.card.faces[0]?.oracleText,
  },
  bear: { test: ({ card }) => card.manaValue === 2 && card.power === '2' && card.toughness === '2' },
  party: {
    test: (card) => card.typeLine.includes('creature') && hasCreatureType(card, /\b(?:cleric|rogue|warrior|wizard)\b/),
  },
  outlaw: { test: (card) => hasCreatureType(card, /\b(?:assassin|mercenary|pirate|rogue|warlock)\b/) },
  companion: { test: (card) => hasKeyword(card, /^companion$/i) },
  funny: { ...forPrintings(({ summary }) => summary.setType === 'funny'), showsExtras: true },
  unique: {
    test: (_, printings) => printings.every(({ setCode }) => setCode === printings[0]?.setCode),
    usesPrintings: true,
  },
  hybrid: { test: (card) => hasSymbol(card, /\/[WUBRG]/) },
  phyrexian: { test: (card) => hasSymbol(card, /\/P/) },
  commander: {
    test: (card) =>
      card.card.legalities.commander === 'legal' &&
      (/legendary.*(?:creature|background)/.test(frontType(card)) || card.rulesText.includes('can be your commander')),
  },
});

function layoutNamed(typed: string, { catalog }: SearchScope): Condition | undefined {
  const layout = LAYOUT_NICKNAMES.get(typed) ?? typed;
  if (!LAYOUTS.has(layout) && !catalog.cards.some((card) => card.layout === layout)) return undefined;
  return { test: ({ card }) => card.layout === layout, showsExtras: HIDDEN_LAYOUTS.has(layout) };
}

const is: Keyword = (term, scope) => {
  const typed = plainValue(term);
  if (PRINTING_FLAGS.includes(typed)) return forPrintings(({ summary }) => summary.flags.includes(typed));
  const condition = QUALITIES.get(typed) ?? layoutNamed(typed, scope);
  if (!condition) throw unsupported(`Checking if cards are “${term.value}” is not supported.`);
  return condition;
};

const layout: Keyword = (term, scope) => {
  const condition = layoutNamed(plainValue(term), scope);
  if (!condition) throw unsupported(`Unknown layout “${term.value}”.`);
  return condition;
};

const POSSESSIONS = byAlias<Condition>({
  watermark: forPrintings(({ summary }) => summary.watermarks !== undefined),
});

const has: Keyword = (term) => {
  const condition = POSSESSIONS.get(plainValue(term));
  if (!condition) throw unsupported(`Checking if cards have “${term.value}” is not supported.`);
  return condition;
};

export const isKeywords: Record<string, Keyword> = { is, has, layout };
