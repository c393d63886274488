import { InvalidArgumentError } from 'commander';
import { isIsoDate } from '../text/dates.js';
import { parseLocale } from '../text/locale.js';

export function localeOption(text: string): string {
  const locale = parseLocale(text);
  if (!locale) throw new InvalidArgumentError('Expected a language tag such as ru or pt-BR.');
  return locale;
}

export function dateOption(text: string): string {
  if (!isIsoDate(text)) throw new InvalidArgumentError('Expected a date such as 2024-09-20.');
  return text;
}

export function urlOption(text: string): string {
  if (!URL.canParse(text) || !/^https?:/i.test(text))
    throw new InvalidArgumentError('Expected an http or https address.');
  return text;
}
