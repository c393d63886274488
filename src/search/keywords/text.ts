import type { Card } from '../../catalog/cards.js';
import type { Catalog } from '../../catalog/catalog.js';
import type { RulingSet } from '../../catalog/ruling-set.js';
import { foldName } from '../../names/fold.js';
import { derived } from '../../runtime/remember.js';
import { foldLines, foldText, type SearchableCard } from '../searchable-card.js';
import type { Term } from '../syntax.js';
import type { TextField } from '../tables/card-table.js';
import { wordsIn } from '../tables/word-index.js';
import { allOf, anyOf, type Condition, cardsAlike, cardsIn, eachCard, needing, type SearchScope } from './condition.js';
import { type Keyword, plainValue } from './keyword.js';

const OTHER_SCRIPT = /(?!\p{sc=Latin})\p{L}/u;
const EXTRA_TYPES = /^(?:token|emblem|plane|phenomenon|scheme|ongoing|vanguard|card)\b/;
/** Types that hide inside others. They are whole words even where no loaded card has them. */
const SHORT_TYPES = new Set(
  'ape bat bear cat fish god hero hippo horse human kor monk mount omen orc ox plane rat trap wolf'.split(' '),
);
/** A phrase's longest words leave few cards to read. */
const WORDS_LOOKED_UP = 3;

export const PATTERN_KEYWORDS = new Set('name o oracle fo fulloracle t type ft flavor ruling rulings'.split(' '));

/** For folded text. */
function textTest(term: Term, { patterns }: SearchScope): (text: string) => boolean {
  const wanted = foldText(plainValue(term));
  return term.isPattern ? patterns.compile(term) : (text) => text.includes(wanted);
}

/** The index answers for one word. For more, it finds the cards that are worth reading. */
function containing(
  field: TextField,
  wanted: string,
  test = (card: SearchableCard): boolean => card[field].includes(wanted),
): Condition {
  const words = wordsIn(wanted).sort((a, b) => b.length - a.length);
  const lookUps = words
    .slice(0, WORDS_LOOKED_UP)
    .map((word) => cardsIn(async ({ cards }) => (await cards.words(field)).withPart(word)));
  return words[0] === wanted ? allOf(...lookUps) : allOf(...lookUps, eachCard(test));
}

function hasOtherName(card: SearchableCard, fits: (folded: string) => boolean, scope: SearchScope): boolean {
  const { catalog } = scope;
  const place = card.foldedNames(catalog.cardNames.byCard.get(card.card) ?? '').findIndex(fits);
  const found = place < 0 ? undefined : catalog.namesOf(card.card)[place];
  if (found) scope.nameLocales.set(card.card, found.locale);
  return found !== undefined;
}

const name: Keyword = (term, scope) => {
  if (term.isPattern) {
    const matches = textTest(term, scope);
    return eachCard(({ card }) => matches(foldText(card.name)));
  }
  const typed = plainValue(term);
  const wanted = foldName(typed);
  // Folding leaves nothing of punctuation alone, such as //.
  if (wanted === '') return eachCard(({ card }) => card.name.includes(typed));
  if (!scope.multilingual && !OTHER_SCRIPT.test(wanted)) return containing('name', wanted);
  return anyOf(
    containing('name', wanted),
    eachCard((card) => hasOtherName(card, (each) => each.includes(wanted), scope)),
  );
};

const exactName: Keyword = ({ value }, scope) => {
  const { catalog, cards } = scope;
  const wanted = foldName(value);
  const { card, candidates } = catalog.names.exact(value);
  const named = cards.withIds([...candidates, ...(card ? [card] : [])].map(({ id }) => id));
  const isEnglish = ({ englishNames }: SearchableCard): boolean => englishNames.includes(wanted);
  for (const row of named.rows())
    if (!isEnglish(cards.at(row))) hasOtherName(cards.at(row), (each) => each.includes(wanted), scope);
  const byIndex = cardsIn(() => named);
  return wanted === '' ? byIndex : anyOf(byIndex, allOf(containing('name', wanted), eachCard(isEnglish)));
};

function textIn(field: 'rulesText' | 'fullText'): Keyword {
  return (term, scope) => {
    const matches = textTest(term, scope);
    const hasTildes = term.value.includes('~');
    const test = (card: SearchableCard): boolean => matches(hasTildes ? card.withTildes(field) : card[field]);
    return term.isPattern ? eachCard(test) : containing(field, foldText(term.value), test);
  };
}

const typeLineOf = (card: Card): string => card.typeLine;

/** A type is a whole word, so that an Orc is no sorcery. Anything else may be a part of one. */
const type: Keyword = async (term, scope) => {
  const matches = textTest(term, scope);
  const showsExtras = EXTRA_TYPES.test(term.value.toLowerCase());
  if (term.isPattern) return { ...eachCard(({ typeLine }) => matches(typeLine)), showsExtras };
  const index = await scope.cards.words('typeLine');
  const wanted = foldText(term.value);
  const words = wordsIn(wanted);
  // A few joke cards still say "Summon Legend", and `t:legend` is how people ask for the legendary.
  const isType = (word: string): boolean => word !== 'legend' && (SHORT_TYPES.has(word) || index.knows(word));
  const parts = words.map((word) => cardsIn(() => (isType(word) ? index.withWord(word) : index.withPart(word))));
  if (words[0] !== wanted) parts.push(cardsAlike(typeLineOf, ({ typeLine }) => matches(typeLine)));
  return { ...allOf(...parts), showsExtras };
};

const flavor: Keyword = (term, scope) => {
  const matches = textTest(term, scope);
  const texts = async () => (await scope.printingTable()).columns.flavor;
  const fits = (text: string | undefined): boolean => text !== undefined && matches(foldLines(text));
  return needing('flavor text', async () => (await texts()).values.some(Boolean), {
    over: 'printings',
    isSlow: true,
    select: async (within) => within.scan((await texts()).where(fits)),
  });
};

const keywordsOf = (card: Card): string => card.keywords.join();

const keyword: Keyword = (term) => {
  const wanted = foldText(plainValue(term));
  return cardsAlike(keywordsOf, ({ card }) =>
    card.keywords.some((each) => each.length === wanted.length && foldText(each) === wanted),
  );
};

const oracleId: Keyword = (term, { cards }) => {
  const wanted = plainValue(term);
  return { ...cardsIn(() => cards.withIds([wanted])), showsExtras: true };
};

const foldedTextsOf = derived((_: RulingSet) => new Map<string, string>());
const translatedLocalesOf = derived(({ translations }: Catalog) => translations.locales);

const ruling: Keyword = (term, scope) => {
  const { catalog } = scope;
  const matches = textTest(term, scope);
  const foldedTexts = foldedTextsOf(catalog.rulingSet);
  const locales = translatedLocalesOf(catalog);
  const has = (text: string | undefined): boolean => {
    if (text === undefined) return false;
    const folded = foldedTexts.get(text);
    if (folded !== undefined) return matches(folded);
    foldedTexts.set(text, foldText(text));
    return has(text);
  };
  return eachCard(({ card }) =>
    catalog.rulingSet
      .ofCard(card)
      .some(
        ({ passage }) =>
          has(passage.text) || locales.some((locale) => has(catalog.translations.text(passage.id, locale, card.id))),
      ),
  );
};

export const textKeywords: Record<string, Keyword> = {
  // The empty keyword is a bare word's.
  ' name': name,
  '!': exactName,
  'o oracle': textIn('rulesText'),
  'fo fulloracle': textIn('fullText'),
  't type': type,
  'ft flavor': flavor,
  'kw keyword': keyword,
  'oracleid oracle_id': oracleId,
  'ruling rulings': ruling,
};
