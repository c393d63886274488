import { isIsoDate } from '../../text/dates.js';

/** Those that Wizards has published notes in, and that write the month as a word. */
const LANGUAGES = ['en', 'de', 'es', 'fr', 'it', 'pt', 'ru'];

function monthNumber(word: string): number | undefined {
  for (const language of LANGUAGES) {
    const format = new Intl.DateTimeFormat(language, { day: 'numeric', month: 'long', timeZone: 'UTC' });
    for (let month = 0; month < 12; month++) {
      const name = format.formatToParts(Date.UTC(2001, month, 15)).find(({ type }) => type === 'month');
      if (name?.value.toLowerCase() === word.toLowerCase()) return month + 1;
    }
  }
  return undefined;
}

const WRITTEN = [
  /(?<year>\d{4}) ?[年년./-] ?(?<month>\d\d?) ?[月월./-] ?(?<day>\d\d?)/,
  /\b(?<day>\d\d?)[./](?<month>\d\d?)[./](?<year>\d{4})/,
  /\b(?<day>\d\d?)(?:\.|er|º|°)?\s(?:de )?(?<month>\p{L}{3,12}),?\s(?:del? )?(?<year>\d{4})/u,
  /(?<month>\p{L}{3,12})\s(?<day>\d\d?),?\s(?<year>\d{4})/u,
];

/** The first date in a line, as YYYY-MM-DD. */
export function dateIn(line: string): string | undefined {
  for (const pattern of WRITTEN) {
    const { year, month = '', day = '' } = pattern.exec(line.normalize('NFKC'))?.groups ?? {};
    if (!year) continue;
    const date = `${year}-${String(Number(month) || monthNumber(month)).padStart(2, '0')}-${day.padStart(2, '0')}`;
    if (isIsoDate(date)) return date;
  }
  return undefined;
}
