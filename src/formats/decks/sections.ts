import type { DeckSection } from './deck-line.js';

const HEADINGS: Record<DeckSection, string> = {
  MAIN: `deck, main, mainboard, maindeck, decklist, md, hauptdeck, deck principal, mazo, mazo principal, mazzo, baralho,
    колода, основная колода, мейн, デッキ, メインデッキ, メイン, 덱, 套牌, 主牌, 牌组`,
  SIDEBOARD: `sideboard, side, sb, réserve, reserva, banquillo, banda, сайдборд, сайд, дополнительная колода, резерв,
    サイドボード, サイド, 사이드보드, 备牌, 備牌`,
  COMMANDER: `commander, commanders, cmdr, command zone, oathbreaker, signature spell, kommandeur, commandant, comandante,
    командир, 統率者, 커맨더, 사령관, 指挥官, 指揮官`,
  COMPANION: `companion, companions, gefährte, compagnon, compañero, compagno, companheiro, компаньон, спутник, 相棒,
    단짝, 行侣, 行侶`,
  MAYBE: 'maybeboard, maybe, considering, wishlist',
};

const CARD_TYPES = `creature, creatures, land, lands, spell, spells, other spells, instant, instants, sorcery, sorceries,
  instants and sorceries, artifact, artifacts, enchantment, enchantments, planeswalker, planeswalkers, battle, battles,
  other, tokens, stickers, attractions, существа, земли, заклинания, kreaturen, länder, créatures, terrains, criaturas,
  tierras, terrenos, terre, クリーチャー, 土地, 呪文`;

/** `normalize` is quadratic in a run of combining marks, and a cell may be of any length. */
const MAX_HEADING_LENGTH = 200;

function headingKey(text: string): string {
  if (text.length > MAX_HEADING_LENGTH) return '';
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\d cards?|\P{L}/gu, '');
}

const sectionByHeading = new Map(
  Object.entries(HEADINGS).flatMap(([section, words]) =>
    words.split(',').map((word) => [headingKey(word), section as DeckSection] as const),
  ),
);
const cardTypeHeadings = new Set(CARD_TYPES.split(',').map(headingKey));

const COUNTED_HEADING =
  /^\d+ (?:(?:sideboard|main ?deck)(?: cards)?|cards(?: total)?|lands?|creatures?|(?:other )?spells|instants(?: and sorc(?:eries|\.))?|sorceries|artifacts|enchantments|planeswalkers):?$/i;

/** "20 LANDS" or "15 Sideboard", as tournament sites write them: the words without the count. Undefined for a card. */
export function countedHeading(text: string): string | undefined {
  return COUNTED_HEADING.test(text) ? text.replace(/^\d+ | cards$/gi, '') : undefined;
}

/** "Sideboard", "SIDEBOARD:", "// Sideboard (15)", and the same in the languages that cards are printed in. */
export function sectionNamed(text: string): DeckSection | undefined {
  return sectionByHeading.get(headingKey(text));
}

/** "Creatures (24)": it groups cards within a section. */
export function isCardTypeHeading(text: string): boolean {
  return cardTypeHeadings.has(headingKey(text));
}

/** For a list of a card's categories, such as Archidekt's `Ramp,Maybeboard{noDeck}{noPrice}`. */
export function sectionOfCategories(categories: string): DeckSection | undefined {
  const names = categories.split(',');
  const named = names
    .map((name) => name.split('{')[0] ?? '')
    // Commander 2018 is a set.
    .map((name) => (/\d/.test(name) ? undefined : sectionNamed(name)))
    .find((section) => section !== undefined);
  return named ?? (names[0]?.includes('{noDeck}') ? 'MAYBE' : undefined);
}
