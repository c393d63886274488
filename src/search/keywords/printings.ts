import { compareText } from '../../runtime/collections.js';
import { foldText } from '../searchable-card.js';
import type { Term } from '../syntax.js';
import type { Column } from '../tables/column.js';
import { NOVELTY_NAMES, type Novelty, type PrintingTable } from '../tables/printing-table.js';
import { unsupported } from '../unsupported.js';
import {
  allOf,
  anyOf,
  type Condition,
  cardsByPrintings,
  eachCard,
  everPrinted,
  needing,
  printingsWhere,
  type SearchScope,
} from './condition.js';
import { compareNumbers, type Keyword, numberIn, plainValue, withoutSeparators } from './keyword.js';
import { hasPrintedName, language, localeNamed } from './languages.js';
import { IN_BOOSTERS, looking } from './looks.js';

export const RARITIES = ['common', 'uncommon', 'rare', 'special', 'mythic', 'bonus'];
export const CURRENCIES = ['usd', 'eur', 'tix'] as const;

type Field = keyof PrintingTable['columns'];
type ValueOf<Name extends Field> = ReturnType<PrintingTable['columns'][Name]['at']>;

function where<Name extends Field>(field: Name, test: (value: ValueOf<Name>) => boolean): Condition {
  return printingsWhere(({ columns }) => columns[field] as Column<ValueOf<Name>>, test);
}

function given(field: Field, facts: string, condition: Condition): Condition {
  const areLoaded = async (scope: SearchScope): Promise<boolean> =>
    (await scope.printingTable()).columns[field].values.some((value) => value != null);
  return needing(facts, areLoaded, condition);
}

export function rarityRank(rarity: string | null): number | undefined {
  const rank = RARITIES.indexOf(rarity ?? '');
  return rank < 0 ? undefined : rank;
}

const inSet: Keyword = (term) => {
  const wanted = new Set<string | undefined>(plainValue(term).split(','));
  return { ...where('setCode', (code) => wanted.has(code)), showsExtras: true };
};

const rarity: Keyword = ({ operator, value }) => {
  const typed = value.toLowerCase();
  const wanted = RARITIES.findIndex((each) => each === typed || each[0] === typed);
  if (wanted < 0) throw unsupported(`Unknown rarity “${value}”.`);
  return where('rarity', (each) => compareNumbers(rarityRank(each), operator, wanted));
};

function comparing(term: Term): (value: number | undefined) => boolean {
  const wanted = numberIn(term);
  return (value) => compareNumbers(value, term.operator, wanted);
}

const collectorNumber: Keyword = (term) => {
  if (term.operator === ':' || term.operator === '=') {
    const wanted = plainValue(term);
    return where('number', (number) => number.toLowerCase() === wanted);
  }
  const fits = comparing(term);
  return where('number', (number) => fits(Number(/\d+/.exec(number)?.[0] ?? Number.NaN)));
};

export const today = (): string => new Date().toISOString().slice(0, 10);

async function dateIn({ keyword, value }: Term, scope: SearchScope): Promise<string> {
  const typed = value.toLowerCase();
  if (/^\d{4}(?:-\d\d){0,2}$/.test(typed)) return typed;
  if (typed === 'now' || typed === 'today') return today();
  const set = (await (await scope.printings()).sets()).get(typed);
  if (set?.releasedAt) return set.releasedAt;
  throw unsupported(
    set
      ? `The loaded cards don't say when “${value}” was released.`
      : `“${keyword}” takes YYYY-MM-DD, now, or a loaded set's code, not “${value}”.`,
  );
}

/** `length` is how much of a date counts. */
function released(length: number): Keyword {
  return async (term, scope) => {
    const wanted = (await dateIn(term, scope)).slice(0, length);
    const fits = (date: string | null): boolean =>
      date !== null && compareNumbers(compareText(date.slice(0, wanted.length), wanted), term.operator, 0);
    return given('releasedAt', 'release dates', where('releasedAt', fits));
  };
}

const year: Keyword = (term, scope) => {
  if (!/^[\d.+-]+$/.test(term.value) || /^\d{4}-/.test(term.value)) return released(4)(term, scope);
  const fits = comparing(term);
  return given(
    'releasedAt',
    'release dates',
    where('releasedAt', (date) => date !== null && fits(Number(date.slice(0, 4)))),
  );
};

const artist: Keyword = (term) => {
  const wanted = foldText(plainValue(term));
  return given(
    'artist',
    'artists',
    where('artist', (name = '') => foldText(name).includes(wanted)),
  );
};

export const WITH_FLAVOR = given('flavor', 'flavor text', where('flavor', Boolean));

/** Whether the card was ever printed in a set, a type of set, a rarity, a game, a language or a booster. */
const everIn: Keyword = (term, { catalog }) => {
  const wanted = plainValue(term);
  if (wanted === 'booster') return everPrinted(IN_BOOSTERS);
  // Set codes such as war and ice are language tags too, but of no language that cards are printed in.
  const locale = localeNamed(wanted);
  const printed = everPrinted(
    anyOf(
      where('setCode', (code) => code === wanted),
      where('rarity', (each) => each === wanted),
      where('locale', (each) => each === locale),
      looking(
        ({ setType = '', games }) => withoutSeparators(setType) === withoutSeparators(wanted) || games.includes(wanted),
      ),
    ),
  );
  return locale
    ? anyOf(
        printed,
        eachCard(({ card }) => hasPrintedName(catalog, card, [locale])),
      )
    : printed;
};

type KeyOf = (row: number, columns: PrintingTable['columns']) => string | undefined;

const place: KeyOf = (row, { setCode, number }) => `${setCode.at(row)}/${number.at(row)}`;
const set: KeyOf = (row, { setCode }) => setCode.at(row);
const onPaper =
  (keyOf: KeyOf): KeyOf =>
  (row, columns) => {
    const { games, flags } = columns.look.at(row);
    return (games.length > 0 ? games.includes('paper') : !flags.includes('digital')) ? keyOf(row, columns) : undefined;
  };

function countOf(keyOf: KeyOf): Keyword {
  return (term) => {
    const fits = comparing(term);
    return cardsByPrintings((rows, { columns }) =>
      fits(new Set(rows.flatMap((row) => keyOf(row, columns) ?? [])).size),
    );
  };
}

function firstIn(novelty: Novelty): Condition {
  return given(
    'releasedAt',
    'release dates',
    where('standing', (standing) => standing.firstIn.includes(novelty)),
  );
}

const novelty: Keyword = (term) => {
  const typed = plainValue(term).replace(/^lang$/, 'language');
  const wanted = NOVELTY_NAMES.find((each) => each === typed);
  if (!wanted) throw unsupported(`“new” takes ${NOVELTY_NAMES.join(', ')}, not “${term.value}”.`);
  return firstIn(wanted);
};

/** Pauper takes every card that was ever a common. */
export const NEW_IN_PAUPER = allOf(
  where('rarity', (each) => each === 'common'),
  firstIn('rarity'),
);

const cheapest: Keyword = (term) => {
  const currency = CURRENCIES.find((each) => each === plainValue(term));
  if (!currency) throw unsupported(`“cheapest” takes ${CURRENCIES.join(', ')}, not “${term.value}”.`);
  return given(currency, 'prices', {
    over: 'printings',
    async select(within, scope) {
      const table = await scope.printingTable();
      const prices = table.columns[currency];
      const lowest = new Map<number, number>();
      return within.scan((row) => {
        const card = table.cardOf(row);
        if (!lowest.has(card))
          lowest.set(
            card,
            table.rowsOf(card).reduce((least, each) => Math.min(least, prices.at(each) ?? least), Infinity),
          );
        return prices.at(row) === lowest.get(card);
      });
    },
  });
};

function measure(field: 'usd' | 'eur' | 'tix' | 'edhrecRank' | 'artistCount', facts: string): Keyword {
  return (term) => given(field, facts, where(field, comparing(term)));
}

const cube: Keyword = () => {
  throw unsupported('Scryfall does not publish its cube lists.');
};

export const printingKeywords: Record<string, Keyword> = {
  's e set edition': inSet,
  cube,
  'r rarity': rarity,
  'lang language': language,
  'cn number': collectorNumber,
  'a artist': artist,
  artists: measure('artistCount', 'artists'),
  in: everIn,
  new: novelty,
  prints: countOf(place),
  sets: countOf(set),
  paperprints: countOf(onPaper(place)),
  papersets: countOf(onPaper(set)),
  illustrations: countOf((row, { illustrations }) => illustrations.at(row)),
  'edhrec edhrecrank': measure('edhrecRank', 'EDHREC ranks'),
  date: released(10),
  year,
  usd: measure('usd', 'prices'),
  eur: measure('eur', 'prices'),
  tix: measure('tix', 'prices'),
  cheapest,
};
