import { isIsoDate } from '../text/dates.js';

/** A date as it is written, day first unless its form says otherwise. It may be impossible. */
export interface WrittenDate {
  year: number;
  month: number;
  day: number;
  /** Whether only convention says which number is the day. */
  isDayFirstByConvention: boolean;
}

const FIRST_YEAR = 1993;
const LAST_YEAR = 2099;
const MONTH_LANGUAGES = ['en', 'en-GB', 'ru', 'uk', 'de', 'fr', 'es', 'it', 'pt'];

const DAY_FIRST = /^(\d{1,2}) ?[-./ ] ?(\d{1,2}) ?[-./ ] ?(\d{4})$/;
const YEAR_FIRST = /^(\d{4}) ?[-./年년] ?(\d{1,2}) ?[-./月월] ?(\d{1,2})[日일]?$/;
const DAY_THEN_NAME = /^(\d{1,2})(?:st|nd|rd|th|er|\.)?[- ](?:de )?(\p{L}+)\.?,?[- ](?:de )?(\d{4})$/u;
const NAME_THEN_DAY = /^(\p{L}+)\.? (\d{1,2})(?:st|nd|rd|th)?,? (\d{4})$/u;
/** What people and spreadsheets put after a date: the word for "year", midnight, a colon. */
const SUFFIX = /(?: ?(?:года|г|р))?(?:[ T]0?0:00(?::00)?Z?)?[.:]?$/;
const LONGEST_DATE = 40;

let monthsByName: Map<string, number> | undefined;

function monthNamed(name: string): number | undefined {
  if (!monthsByName) {
    monthsByName = new Map();
    for (const language of MONTH_LANGUAGES) {
      for (const style of ['long', 'short'] as const) {
        const format = new Intl.DateTimeFormat(language, { day: 'numeric', month: style, timeZone: 'UTC' });
        for (let month = 1; month <= 12; month++) {
          const part = format.formatToParts(Date.UTC(2000, month - 1)).find(({ type }) => type === 'month');
          if (part) monthsByName.set(part.value.toLowerCase().replace('.', ''), month);
        }
      }
    }
  }
  return monthsByName.get(name.toLowerCase());
}

/** The date, if the line is one and nothing else. */
export function readDateLine(line: string): WrittenDate | undefined {
  if (line.length > LONGEST_DATE) return undefined;
  const text = line
    .normalize('NFKC')
    .replace(/\p{Pd}/gu, '-')
    .replace(SUFFIX, '');
  const date = (year?: string, month?: string | number, day?: string, byConvention = false): WrittenDate | undefined =>
    month === undefined
      ? undefined
      : { year: Number(year), month: Number(month), day: Number(day), isDayFirstByConvention: byConvention };
  let parts = DAY_FIRST.exec(text);
  if (parts) return date(parts[3], parts[2], parts[1], true);
  parts = YEAR_FIRST.exec(text);
  if (parts) return date(parts[1], parts[2], parts[3]);
  parts = DAY_THEN_NAME.exec(text);
  if (parts) return date(parts[3], monthNamed(parts[2] ?? ''), parts[1]);
  parts = NAME_THEN_DAY.exec(text);
  return parts ? date(parts[3], monthNamed(parts[1] ?? ''), parts[2]) : undefined;
}

const SECOND_LINE = /^\s*\S.*[\r\n]\s*(.*)/;

/** A title and then a date. Whatever the title looks like, no markup begins so. */
export function opensAsSheet(text: string): boolean {
  const [, line = ''] = SECOND_LINE.exec(text.slice(0, 4096)) ?? [];
  return readDateLine(line.trim()) !== undefined;
}

/** YYYY-MM-DD, unless the calendar or the game's lifetime has no such day. */
export function toIsoDate({ year, month, day }: WrittenDate): string | undefined {
  const iso = `${year}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`;
  return year >= FIRST_YEAR && year <= LAST_YEAR && isIsoDate(iso) ? iso : undefined;
}

export function whyImpossible({ year, month, day }: WrittenDate): string {
  if (year < FIRST_YEAR || year > LAST_YEAR) return `the year must be from ${FIRST_YEAR} to ${LAST_YEAR}`;
  return month < 1 || month > 12 ? `there is no month ${month}` : `month ${month} of ${year} has no day ${day}`;
}

export function canOnlyBeMonthFirst(date: WrittenDate): boolean {
  return date.isDayFirstByConvention && !toIsoDate(date) && !!toIsoDate({ ...date, month: date.day, day: date.month });
}

/** Three numbers joined as a date's are, typos included, with little else on the line. */
export function isMalformedDate(line: string): boolean {
  return (
    line.length <= LONGEST_DATE &&
    /^[^\p{L}\d]{0,3}\d\w{0,3}(?: ?[-./\\,]{1,2} ?\w{1,5}){2}[^\p{L}\d]{0,3}$/u.test(line) &&
    /\d\d/.test(line)
  );
}

/** What may be a date, or part of one, where no sentence is under way: inside one, `702.37.` is just its end. */
export function resemblesDate(line: string): boolean {
  if (/^\W{0,3}(?:\d{1,2}[-./]\d{1,2}[-./]\d{4}|\d{4}[-./]\d{1,2}[-./]\d{1,2})/.test(line)) return true;
  const isPowerAndToughness = /^\d\/\d[., ](?!\d)/.test(line);
  if (line.length > LONGEST_DATE || isPowerAndToughness) return false;
  const letters = line.match(/\p{L}/gu)?.length ?? 0;
  if (/^\d/.test(line) && letters <= 2) return true;
  return /(?:^|\D)(?:19|20)\d\d(?!\d)/.test(line) && /(?:^|\D)\d\d?(?!\d)/.test(line) && letters <= 14;
}
