import type { CardSet } from '../../catalog/card-set.js';
import type { Card } from '../../catalog/cards.js';
import { derived } from '../../runtime/remember.js';
import { unsupported } from '../unsupported.js';
import { cardsAlike, needing, type SearchScope } from './condition.js';
import { type Keyword, plainValue } from './keyword.js';

const SCRYFALL_FORMATS =
  `standard future historic timeless gladiator pioneer modern legacy pauper vintage penny commander
  oathbreaker standardbrawl brawl alchemy paupercommander duel oldschool premodern predh`.split(/\s+/);

/** Scryfall's, then any others that the cards name. */
export const formatsOf = derived(({ all }: CardSet): ReadonlySet<string> => {
  const distinct = new Set(all.map(({ legalities }) => legalities));
  return new Set([...SCRYFALL_FORMATS, ...[...distinct].flatMap(Object.keys).sort()]);
});

const legalitiesOf = (card: Card): unknown => card.legalities;

async function knowsLegalities({ cards }: SearchScope): Promise<boolean> {
  return (await cards.alike(legalitiesOf)).values.some(({ card }) => Object.keys(card.legalities).length > 0);
}

function legality(...statuses: string[]): Keyword {
  return (term, { catalog }) => {
    const typed = plainValue(term);
    const format = typed === 'edh' ? 'commander' : typed;
    if (!formatsOf(catalog.cardSet).has(format)) throw unsupported(`Unknown game format “${term.value}”.`);
    const condition = cardsAlike(legalitiesOf, ({ card }) => statuses.includes(card.legalities[format] ?? ''));
    return needing('legalities', knowsLegalities, condition);
  };
}

export const formatKeywords: Record<string, Keyword> = {
  'f format legal': legality('legal', 'restricted'),
  banned: legality('banned'),
  restricted: legality('restricted'),
};
