// What the headings of a list of names mean, in a table or as the keys of JSON rows.
import { isEnglish } from '../../text/locale.js';
import { languageNamed } from '../exchange/language-names.js';

export interface IncomingName {
  readonly line: number;
  /** An English name or an oracle id. */
  readonly card: string;
  readonly text: string;
  /** As the file gives it. */
  readonly locale: string | undefined;
  readonly isNickname: boolean;
}

export interface NamesFile {
  readonly kind: 'names';
  readonly names: readonly IncomingName[];
  /** The other way to read a file that does not say which side is the card. */
  readonly reversed?: readonly IncomingName[];
  /** The headings would also fit a glossary. */
  readonly mayBeTerms?: boolean;
}

interface NameColumn {
  readonly heading: string;
  readonly locale: string | undefined;
  readonly isNickname: boolean;
}

export interface Columns {
  /** The first of these that a row fills says which card it is. */
  readonly cards: readonly string[];
  readonly names: readonly NameColumn[];
  readonly locale: string | undefined;
}

const ID_HEADINGS = ['oracle id', 'oracleid', 'card id', 'cardid'];
const CARD_HEADINGS = ['card', 'card name', 'cardname', 'oracle name'];
const LOCALE_HEADINGS = ['locale', 'language', 'lang'];
/** Of translated rulings, glossaries and publishers' rows. */
const OTHER_FILES =
  /^(?:key|context|passage id|msgid|version|term|preferred|original|object|layout|type line|uuid|meta|data)$/;
const NICKNAME = /nick ?names?|alias(?:es)?|short ?names?/;
const NAME = /(?:local(?:ized)?|translated|printed|foreign|community) ?names?|names?|translation|^text$/;
/** Countries' codes that people take for their languages'. */
const COUNTRIES: Readonly<Record<string, string>> = { jp: 'ja', cn: 'zh-Hans', tw: 'zh-Hant', kr: 'ko' };
/** Sooner a row's number than Indonesian or Norwegian. */
const NUMBERING = /^(?:id|no)$/;

/** "ru", "Russian name", "jpname", "Nicknames (de)". */
function nameColumn(heading: string): NameColumn | undefined {
  const isNickname = NICKNAME.test(heading);
  const language = heading
    .replace(isNickname ? NICKNAME : NAME, ' ')
    .replace(/[()[\]:]/g, ' ')
    .trim();
  if (!heading || NUMBERING.test(heading)) return undefined;
  if (!language) return { heading, locale: undefined, isNickname };
  const locale = Object.hasOwn(COUNTRIES, language) ? COUNTRIES[language] : languageNamed(language);
  return locale ? { heading, locale, isNickname } : undefined;
}

/** Undefined for the headings of any other file. They are in lower case, with spaces for underscores. */
export function columnsOf(headings: readonly string[]): Columns | undefined {
  if (headings.some((heading) => OTHER_FILES.test(heading))) return undefined;
  const among = (known: readonly string[]): string[] => known.filter((each) => headings.includes(each));
  const columns = headings.flatMap((heading) => nameColumn(heading) ?? []);
  const english = columns.filter(({ locale, isNickname }) => !isNickname && isEnglish(locale ?? ''));
  const named = [...among(CARD_HEADINGS), ...english.map(({ heading }) => heading)];
  // Beside an id alone, "name" is the new one.
  const hasOtherNames = columns.some(({ heading }) => heading !== 'name');
  const cards = [...among(ID_HEADINGS), ...(named.length === 0 && hasOtherNames ? among(['name']) : named)];
  const names = columns.filter(({ heading }) => !cards.includes(heading));
  return cards.length > 0 && names.length > 0 ? { cards, names, locale: among(LOCALE_HEADINGS)[0] } : undefined;
}

export const namesTheCard = ({ cards }: Columns): boolean => cards.some((heading) => /card|oracle|name/.test(heading));

const YES = /^(?:true|yes|1)$/i;
const NO = /^(?:false|no|0)$/i;

/** A name may have a comma, so only a bar or a line break parts those. */
export const partsOf = (cell: string, isNickname: boolean): string[] =>
  cell
    .split(isNickname ? /[|;,\n]/ : /[|\n]/)
    .map((part) => part.trim())
    .filter(Boolean);

export function namesInRow(columns: Columns, line: number, cell: (heading: string) => string): IncomingName[] {
  const card = columns.cards.map(cell).find(Boolean) ?? '';
  const rowLocale = (columns.locale && cell(columns.locale)) || undefined;
  // Beside a name, a column headed "nickname" may only say whether that is one.
  const mark = columns.names.length > 1 ? cell('nickname') : '';
  const isMark = YES.test(mark) || NO.test(mark);
  return columns.names
    .filter(({ heading }) => !(isMark && heading === 'nickname'))
    .flatMap(({ heading, locale = rowLocale, isNickname }) =>
      partsOf(cell(heading), isNickname).map((text) => ({
        line,
        card,
        text,
        locale,
        isNickname: isNickname || YES.test(mark),
      })),
    );
}
