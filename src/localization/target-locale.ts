import { badInput, type Place } from '../errors.js';
import { isEnglish, storedLocale } from '../text/locale.js';

/** The tag that a translation is stored under. */
export function targetLocale(locale: string, place?: Place): string {
  if (isEnglish(locale)) throw badInput('English is the source: name the language of the translation.', place);
  return storedLocale(locale);
}
