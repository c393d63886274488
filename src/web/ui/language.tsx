// The language of the interface, which is apart from the language of the rulings.
import { createContext, type ReactNode, useContext, useEffect, useMemo, useState } from 'react';
import { fallbackChain } from '../../text/locale.js';
import { messages as english, type Messages } from '../languages/en.js';
import { LANGUAGES, type Language } from '../languages/index.js';
import { useStored } from './stored.js';

export function useLanguage(): [Language, (language: Language) => void] {
  const [chosen, choose] = useStored('language');
  const wanted = [chosen, ...navigator.languages.flatMap(fallbackChain)];
  return [wanted.find((tag): tag is Language => Object.hasOwn(LANGUAGES, tag ?? '')) ?? 'en', choose];
}

const MessagesContext = createContext(english);

/** Keeps the last language on screen until the next has arrived, and shows English if it can't be fetched. */
export function MessagesProvider({ children }: { children: ReactNode }): ReactNode {
  const [language] = useLanguage();
  const [messages, setMessages] = useState(language === 'en' ? english : undefined);
  useEffect(() => {
    let isWanted = true;
    function show(tag: Language, arrived: Messages): void {
      if (!isWanted) return;
      document.documentElement.lang = tag;
      setMessages(arrived);
    }
    LANGUAGES[language]().then(
      (file) => show(language, file.messages),
      () => show('en', english),
    );
    return () => {
      isWanted = false;
    };
  }, [language]);
  return messages && <MessagesContext value={messages}>{children}</MessagesContext>;
}

export function useMessages<Section extends keyof Messages>(section: Section): Messages[Section] {
  return useContext(MessagesContext)[section];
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
