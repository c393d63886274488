import { InvalidArgumentError, Option } from 'commander';
import { PASSAGE_KINDS } from '../localization/texts/passages.js';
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

export function kindOption(): Option {
  return new Option('--kind <kind>', 'ruling, card-text or rule (default: ruling)').argParser((text) => {
    const kind = PASSAGE_KINDS.find((each) => each === text.toUpperCase().replaceAll('-', '_').replace(/S$/, ''));
    if (!kind) throw new InvalidArgumentError('Expected ruling, card-text or rule.');
    return kind;
  });
}

export function urlOption(text: string): string {
  if (!URL.canParse(text) || !/^https?:/i.test(text))
    throw new InvalidArgumentError('Expected an http or https address.');
  return text;
}
