// How rulings are read: in which language, and whether beside the English.
import { type ReactNode, useEffect } from 'react';
import { Checkbox, Select } from '../ui/fields.js';
import { useHoldings } from '../ui/holdings.js';
import { useParameters } from '../ui/hooks.js';
import { useFormats, useLanguage, useMessages } from '../ui/language.js';
import { useStored } from '../ui/stored.js';

interface Reading {
  locale: string;
  withEnglish: boolean;
  setLocale: (locale: string) => void;
  setWithEnglish: (shown: boolean) => void;
}

export const isEnglish = (locale: string): boolean => /^en(?:[-_]|$)/i.test(locale);

function isTag(text: string | null): text is string {
  return text !== null && /^[a-z]{2,3}(?:[-_][a-z0-9]{1,8})*$/i.test(text);
}

/** The address decides, then the reader's last choice, then the language of the interface. */
export function useReading(): Reading {
  const [parameters, change] = useParameters();
  const [chosen, choose] = useStored('rulings-language');
  const [english, setEnglish] = useStored('with-english');
  const [language] = useLanguage();
  return {
    locale: [parameters.get('lang'), chosen].find(isTag) ?? language,
    withEnglish: parameters.has('english') || english !== null,
    setLocale(lang) {
      choose(lang);
      change({ lang });
    },
    setWithEnglish(shown) {
      change({ english: shown ? 'yes' : null });
      setEnglish(shown ? 'yes' : null);
    },
  };
}

/** Whether the page was opened from the search box just now, and not from a link or by a reload after it settled. */
export const wasTyped = (): boolean => history.state?.wasTyped === true;

/** What is typed may choose the language, unless a link has named one. */
export const isLanguageOpen = (): boolean => wasTyped() || !new URLSearchParams(location.search).has('lang');

interface Props {
  /** Offered beside those that have translations. */
  locales?: readonly string[];
  /** Whether any text on the page is a translation with a known original. */
  hasOriginals?: boolean;
}

/** They also keep their choices in the address, so that a link shows others the same page. */
export function ReadingControls({ locales = [], hasOriginals }: Props): ReactNode {
  const t = useMessages('lookup');
  const formats = useFormats();
  const { locale, setLocale, withEnglish, setWithEnglish } = useReading();
  const [parameters, change] = useParameters();
  const holdings = useHoldings();
  const isInAddress = parameters.get('lang') === locale && parameters.has('english') === withEnglish;
  useEffect(() => {
    if (!isInAddress || wasTyped()) change({ lang: locale, english: withEnglish ? 'yes' : null });
  });
  const offered = [...new Set(['en', ...(holdings?.locales ?? []), ...locales, locale])];
  return (
    <div className="row">
      {!isEnglish(locale) && (hasOriginals ?? holdings?.extent !== 'starter') && (
        <Checkbox label={t.showEnglish} checked={withEnglish} onChange={setWithEnglish} />
      )}
      <Select
        bare
        label={t.rulingsLanguage}
        value={locale}
        options={offered.map((tag) => [tag, formats.languageName(tag)])}
        onChange={setLocale}
      />
    </div>
  );
}
