// How a deck is built in each format. Which cards it may have is in the cards' own legalities.
import { canBeBrawlCommander, canBeCommander, hasCommanderType, isPlaneswalkerCard } from '../../catalog/card-roles.js';
import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import { badInput } from '../../errors.js';
import { derived } from '../../runtime/remember.js';

export interface Format {
  /** Scryfall's. */
  readonly name: string;
  /** With the commanders. */
  readonly size: number;
  /** Otherwise `size` is the least. */
  readonly isExactSize: boolean;
  readonly sideboard: number;
  readonly copies: number;
  /** Only in a format with commanders. */
  readonly canLead?: (card: Card) => boolean;
  /** What Scryfall's `restricted` stands for. */
  readonly restricted: 'one copy' | 'not as commander' | 'only as commander';
  /** Names. Scryfall's legalities have no word for a card that is banned only as a companion. */
  readonly bannedCompanions?: readonly string[];
  readonly hasSignatureSpells?: boolean;
  readonly hasUncommonCommander?: boolean;
  /** CR 903.12e: a colorless commander's deck may have basic lands of one type. */
  readonly lendsBasicLand?: boolean;
  /** Only some years' files name it, and the others' silence is no ban. */
  readonly isOccasional?: boolean;
}

type Rules = Omit<Format, 'name'>;

const CONSTRUCTED: Rules = { size: 60, isExactSize: false, sideboard: 15, copies: 4, restricted: 'one copy' };
const COMMANDER: Rules = {
  size: 100,
  isExactSize: true,
  sideboard: 0,
  copies: 1,
  canLead: canBeCommander,
  restricted: 'not as commander',
};
const BRAWL: Rules = { ...COMMANDER, canLead: canBeBrawlCommander, lendsBasicLand: true };

const RULES: Record<string, Rules> = {
  standard: CONSTRUCTED,
  pioneer: CONSTRUCTED,
  modern: CONSTRUCTED,
  legacy: CONSTRUCTED,
  vintage: CONSTRUCTED,
  pauper: CONSTRUCTED,
  commander: { ...COMMANDER, bannedCompanions: ['Lutri, the Spellchaser'] },
  duel: COMMANDER,
  paupercommander: {
    ...COMMANDER,
    canLead: hasCommanderType,
    restricted: 'only as commander',
    hasUncommonCommander: true,
  },
  predh: COMMANDER,
  oathbreaker: { ...COMMANDER, size: 60, canLead: isPlaneswalkerCard, hasSignatureSpells: true },
  tlr: { ...COMMANDER, size: 50, sideboard: 10, canLead: canBeBrawlCommander, isOccasional: true },
  brawl: BRAWL,
  standardbrawl: { ...BRAWL, size: 60 },
  competitivebrawl: { ...BRAWL, isOccasional: true },
  historicbrawl: { ...BRAWL, isOccasional: true },
  alchemy: CONSTRUCTED,
  historic: CONSTRUCTED,
  timeless: CONSTRUCTED,
  explorer: { ...CONSTRUCTED, isOccasional: true },
  gladiator: { ...CONSTRUCTED, size: 100, sideboard: 0, copies: 1 },
  future: CONSTRUCTED,
  penny: CONSTRUCTED,
  premodern: CONSTRUCTED,
  oldschool: CONSTRUCTED,
};

const formatsOf = derived(({ all }: Catalog['cardSet']): Format[] => {
  const named = new Set([...new Set(all.map(({ legalities }) => legalities))].flatMap(Object.keys));
  return Object.entries(RULES).flatMap(([name, rules]) =>
    rules.isOccasional && !named.has(name) ? [] : { name, ...rules },
  );
});

export const deckFormats = ({ cardSet }: Catalog): readonly Format[] => formatsOf(cardSet);

export function formatNamed(catalog: Catalog, typed: string): Format {
  const wanted = typed.toLowerCase().replace(/[\s_-]/g, '');
  const formats = deckFormats(catalog);
  const format = formats.find(({ name }) => name === (wanted === 'edh' ? 'commander' : wanted));
  if (format) return format;
  const known = formats.map(({ name }) => name).join(', ');
  throw badInput(`No deck can be checked for the format “${typed.slice(0, 40)}”. Expected one of ${known}.`);
}
