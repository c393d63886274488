import type { Card } from '../../catalog/cards.js';
import { HIDDEN_LAYOUTS } from '../../records/layouts.js';
import type { Quality } from '../tables/card-table.js';
import { unsupported } from '../unsupported.js';
import { type Condition, cardsAlike, cardsByPrintings, cardsHaving, needing, type SearchScope } from './condition.js';
import { byAlias, type Keyword, plainValue, withoutSeparators } from './keyword.js';
import { LAND_CYCLES } from './lands.js';
import { kindOfPrinting, WATERMARKED } from './looks.js';
import { NEW_IN_PAUPER, WITH_FLAVOR } from './printings.js';
import { isHidden, QUALITIES } from './qualities.js';

const LAYOUTS = [
  ...HIDDEN_LAYOUTS,
  ...'normal split flip transform modal_dfc meld leveler class case saga adventure prepare mutate prototype'.split(' '),
  ...'battle augment host reversible_card'.split(' '),
];
const LAYOUT_NICKNAMES = byAlias({ mdfc: 'modal_dfc', tdfc: 'transform', reversible: 'reversible_card' });

function inFiles(facts: string, quality: Quality): Condition {
  return needing(facts, async ({ cards }) => !(await cards.having(quality)).isEmpty, cardsHaving(quality));
}

const KINDS_OF_CARD = byAlias<Condition>({
  ...Object.fromEntries(
    Object.entries({ ...QUALITIES, ...LAND_CYCLES }).map(([names, quality]) => [names, cardsHaving(quality)]),
  ),
  token: { ...cardsHaving(({ card }) => card.layout.endsWith('token')), showsExtras: true },
  extra: { ...cardsHaving(isHidden), showsExtras: true },
  gamechanger: inFiles('marks for Game Changers', ({ card }) => card.gameChanger),
  newinpauper: NEW_IN_PAUPER,
  unique: cardsByPrintings((rows, { columns }) => new Set(rows.map((row) => columns.setCode.at(row))).size === 1),
});

const layoutOf = (card: Card): string => card.layout;

async function layoutNamed(typed: string, { cards }: SearchScope): Promise<Condition | undefined> {
  const loaded = (await cards.alike(layoutOf)).values.map(({ card }) => card.layout);
  const layout =
    LAYOUT_NICKNAMES.get(typed) ?? [...LAYOUTS, ...loaded].find((each) => withoutSeparators(each) === typed);
  if (!layout) return undefined;
  return { ...cardsAlike(layoutOf, ({ card }) => card.layout === layout), showsExtras: HIDDEN_LAYOUTS.has(layout) };
}

const is: Keyword = async (term, scope) => {
  const typed = withoutSeparators(plainValue(term));
  const condition =
    KINDS_OF_CARD.get(typed) ?? (await layoutNamed(typed, scope)) ?? (await kindOfPrinting(typed, scope));
  if (!condition) throw unsupported(`Checking if cards are “${term.value}” is not supported.`);
  return condition;
};

const layout: Keyword = async (term, scope) => {
  const condition = await layoutNamed(withoutSeparators(plainValue(term)), scope);
  if (!condition) throw unsupported(`Unknown layout “${term.value}”.`);
  return condition;
};

const POSSESSIONS = byAlias<Condition>({
  watermark: WATERMARKED,
  flavor: WITH_FLAVOR,
  indicator: inFiles('color indicators', ({ card }) => card.faces.some((face) => face.colorIndicator?.length)),
});

const has: Keyword = (term) => {
  const condition = POSSESSIONS.get(plainValue(term));
  if (!condition) throw unsupported(`Checking if cards have “${term.value}” is not supported.`);
  return condition;
};

export const isKeywords: Record<string, Keyword> = { is, has, layout };
