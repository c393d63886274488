// How rulings are read: in which language, and whether beside the English.
import type { ReactNode } from 'react';
import { useOperation } from '../api/queries.js';
import { Checkbox, Select } from '../ui/fields.js';
import { useParameters } from '../ui/hooks.js';
import { useFormats, useLanguage, useMessages } from '../ui/language.js';
import { useStored } from '../ui/stored.js';
import { Overview } from './operations.js';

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
    withEnglish: english !== null,
    setLocale(lang) {
      choose(lang);
      change({ lang });
    },
    setWithEnglish: (shown) => setEnglish(shown ? 'yes' : null),
  };
}

/** `locales` are offered beside those that have translations. */
export function ReadingControls({ locales = [] }: { locales?: readonly string[] }): ReactNode {
  const t = useMessages('lookup');
  const formats = useFormats();
  const { locale, setLocale, withEnglish, setWithEnglish } = useReading();
  const translated = useOperation(Overview, {}).data?.translationLocales.map((each) => each.locale) ?? [];
  const offered = [...new Set(['en', ...translated, ...locales, locale])];
  return (
    <div className="row">
      {!isEnglish(locale) && <Checkbox label={t.showEnglish} checked={withEnglish} onChange={setWithEnglish} />}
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
