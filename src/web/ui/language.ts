// The language of the interface, which is apart from the language of the rulings.
import { useMemo } from 'react';
import { useStored } from './stored.js';

export const LANGUAGES = ['en', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];

export function useLanguage(): [Language, (language: Language) => void] {
  const [chosen, choose] = useStored('language');
  const wanted = [chosen, ...navigator.languages.map((tag) => tag.split('-')[0])];
  return [wanted.find((tag): tag is Language => LANGUAGES.includes(tag as Language)) ?? 'en', choose];
}

/** Each part of the app keeps its own messages, so that they load with it. */
export function defineMessages<Messages>(catalogues: Record<Language, Messages>): () => Messages {
  return function useMessages() {
    return catalogues[useLanguage()[0]];
  };
}

export function countEn(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

const russianPlurals = new Intl.PluralRules('ru');

export function countRu(count: number, one: string, few: string, many: string): string {
  const forms: Record<string, string> = { one, few };
  return `${count.toLocaleString('ru')} ${forms[russianPlurals.select(count)] ?? many}`;
}

export interface Formats {
  number(value: number): string;
  /** Never 0% for some, nor 100% for less than all. */
  share(part: number, whole: number): string;
  date(day: string): string;
  moment(time: string): string;
  languageName(tag: string): string;
}

function formatsFor(language: Language): Formats {
  const days = new Intl.DateTimeFormat(language, { dateStyle: 'long', timeZone: 'UTC' });
  const moments = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  const percent = new Intl.NumberFormat(language, { style: 'percent', maximumFractionDigits: 1 });
  const names = new Intl.DisplayNames(language, { type: 'language' });
  return {
    number: (value) => value.toLocaleString(language),
    share(part, whole) {
      const thousandths = whole === 0 ? 0 : Math.floor((part * 1000) / whole);
      return part > 0 && thousandths === 0 ? `<${percent.format(0.001)}` : percent.format(thousandths / 1000);
    },
    date: (day) => days.format(new Date(day)),
    moment: (time) => moments.format(new Date(time)),
    languageName(tag) {
      try {
        return (names.of(tag) ?? tag).replace(/^./, (letter) => letter.toLocaleUpperCase(language));
      } catch {
        return tag;
      }
    },
  };
}

export function useFormats(): Formats {
  const [language] = useLanguage();
  return useMemo(() => formatsFor(language), [language]);
}
