import { isIsoDate } from '../../text/dates.js';
import { wordsOf } from '../../text/words.js';

const MONTHS = Array.from({ length: 12 }, (_, month) => Date.UTC(2001, month, 1));

/** From 1; 0 where the sentence names none. Names are taken as they stand in a date: «августа», not «август». */
function monthNamedIn(sentence: string, locale: string): number {
  const format = new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'long', timeZone: 'UTC' });
  const words = wordsOf(sentence.toLowerCase());
  const nameOf = (month: number): string =>
    format.formatToParts(month).find(({ type }) => type === 'month')?.value ?? '';
  return MONTHS.findIndex((month) => words.includes(nameOf(month).toLowerCase())) + 1;
}

/** The date in "These rules are effective as of August 7, 2026", in any language. */
export function effectiveDate(sentence: string, locale: string): string | undefined {
  const numbers = sentence.normalize('NFKC').match(/\d+/g) ?? [];
  const year = numbers.find(({ length }) => length === 4);
  const [first, second] = numbers.filter(({ length }) => length <= 2);
  const named = monthNamedIn(sentence, locale) || monthNamedIn(sentence, 'en');
  const [month, day] = named ? [String(named), first] : numbers[0] === year ? [first, second] : [second, first];
  const date = `${year}-${month?.padStart(2, '0')}-${day?.padStart(2, '0')}`;
  return isIsoDate(date) ? date : undefined;
}
