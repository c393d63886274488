// The nicknames of land cycles. Each is told by its wording, so that a cycle's next lands belong to it too.
import type { SearchableCard } from '../searchable-card.js';
import type { Quality } from '../tables/card-table.js';

const COLOR = '\\{[wubrg]\\}';
const BASIC_TYPE = '(?:plains|island|swamp|mountain|forest)';
const TAPPED = '~ enters tapped\\.';
const ADDS_EITHER = `\\{t\\}: add ${COLOR} or ${COLOR}\\.`;
const ADDS_COLORLESS = '\\{t\\}: add \\{c\\}\\.';

const isLand = ({ frontTypeLine }: SearchableCard): boolean => /\bland\b/.test(frontTypeLine);

/** On one line, and in today's wording. */
function wording(card: SearchableCard): string {
  return card.withTildes('rulesText').replaceAll('enters the battlefield', 'enters').replaceAll('\n', ' ').trim();
}

function saying(pattern: string): Quality {
  const expression = new RegExp(pattern);
  return (card) => isLand(card) && expression.test(wording(card));
}

/** A land with so many basic land types and this whole text. */
function land(basicTypes: number, ...sentences: string[]): Quality {
  const says = saying(`^${sentences.join(' ')}$`);
  const types = new RegExp(`\\b${BASIC_TYPE}\\b`, 'g');
  return (card) => says(card) && (card.typeLine.match(types)?.length ?? 0) === basicTypes;
}

const tappedUnless = (condition: string): string => `~ enters tapped unless you ${condition}\\.`;
const onEntering = (effect: string): string => `when ~ enters, ${effect}\\.`;

const FILTERS = [
  `\\{1\\}, \\{t\\}: add ${COLOR}${COLOR}\\.`,
  `${ADDS_COLORLESS} \\{[wubrg]/[wubrg]\\}, \\{t\\}: add [^.]+\\.`,
  `(?:indestructible )?${ADDS_COLORLESS} \\{5\\}, \\{t\\}: add (?:five mana|${COLOR})[^.]+\\.`,
];

export const LAND_CYCLES: Record<string, Quality> = {
  'bikeland cycleland bicycleland': land(2, TAPPED, 'cycling \\{2\\}'),
  'bondland crowdland bbdland battlebondland': land(0, tappedUnless('have two or more opponents'), ADDS_EITHER),
  'bounceland karoo': saying(
    "when ~ enters, [^.]*return an? [^.]*you control to its owner's hand.* add \\{.\\}\\{.\\}\\.",
  ),
  'canopyland canland': land(
    0,
    `\\{t\\}, pay 1 life: add ${COLOR} or ${COLOR}\\.`,
    '\\{1\\}, \\{t\\}, sacrifice ~: draw a card\\.',
  ),
  checkland: land(0, tappedUnless(`control an? ${BASIC_TYPE} or (?:an? )?${BASIC_TYPE}`), ADDS_EITHER),
  'creatureland manland': saying('(?:~|have it|then it) becomes? an? [^.]*\\bcreature\\b'),
  dual: land(2),
  fastland: land(0, tappedUnless('control two or fewer other lands'), ADDS_EITHER),
  fetchland: land(
    0,
    `\\{t\\}, pay 1 life, sacrifice ~: search your library for an? ${BASIC_TYPE} or ${BASIC_TYPE} card[^:]*`,
  ),
  filterland: land(0, `(?:${FILTERS.join('|')})`),
  gainland: land(0, TAPPED, onEntering('you gain 1 life'), ADDS_EITHER),
  painland: land(0, ADDS_COLORLESS, ADDS_EITHER, '~ deals 1 damage to you\\.'),
  pathway: (card) => isLand(card) && card.card.layout === 'modal_dfc' && card.name.endsWith(' pathway'),
  scryland: land(0, TAPPED, onEntering('scry 1'), ADDS_EITHER),
  'shadowland snarl': saying(`as ~ enters, you may reveal an? ${BASIC_TYPE} or ${BASIC_TYPE} card`),
  shockland: land(2, "as ~ enters, you may pay 2 life\\. if you don't, (?:it|~) enters tapped\\."),
  slowland: land(0, tappedUnless('control two or more other lands'), ADDS_EITHER),
  storageland: saying('storage counters from ~: add'),
  surveilland: land(2, TAPPED, onEntering('surveil 1')),
  'tangoland battleland': land(2, tappedUnless('control two or more basic lands')),
  'tricycleland trikeland triome': land(3, TAPPED, 'cycling \\{3\\}'),
  triland: land(0, TAPPED, `\\{t\\}: add ${COLOR}, ${COLOR}, or ${COLOR}\\.`),
};
