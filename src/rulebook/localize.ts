// The rules as one reader gets them.

import { fallbackChain, isEnglish } from '../text/locale.js';
import { type Edition, type Rule, type Term, unitId } from './edition.js';
import type { Rulebook } from './rulebook.js';

/** A catalog is one. */
export interface RulesSource {
  readonly rulebook: Rulebook;
  /** What teams have approved, by the id of the English. */
  readonly translations: { readonly locales: readonly string[]; text(id: string, locale: string): string | undefined };
}

export interface LocalizedText {
  readonly text: string;
  /** The language that `text` is really in. */
  readonly locale: string;
  readonly isFallback: boolean;
}

export interface LocalizedRule extends LocalizedText {
  readonly rule: Rule;
  /** The reader's locale, for the rules that this one leads to. */
  readonly asked: string;
}

export interface LocalizedTerm extends LocalizedText {
  readonly entry: Term;
  readonly term: string;
  readonly asked: string;
}

/** A team's approved version outranks an imported file. Both are found by the English, so neither outlives it. */
function localizeText(
  { rulebook, translations }: RulesSource,
  english: string,
  { date }: Edition,
  place: string,
  locale: string,
): LocalizedText {
  if (isEnglish(locale)) return { text: english, locale: 'en', isFallback: false };
  const id = unitId(english);
  for (const tag of fallbackChain(locale)) {
    const text = translations.text(id, tag) ?? rulebook.imported(id, tag, { edition: date, place });
    if (text !== undefined) return { text, locale: tag, isFallback: false };
  }
  return { text: english, locale: 'en', isFallback: true };
}

export function localizeRule(source: RulesSource, rule: Rule, locale: string): LocalizedRule {
  return { rule, asked: locale, ...localizeText(source, rule.text, rule.edition, rule.number, locale) };
}

/** Each example falls back by itself. */
export function localizeExamples(source: RulesSource, { rule, asked }: LocalizedRule): LocalizedText[] {
  return rule.examples.map((example) => localizeText(source, example, rule.edition, rule.number, asked));
}

export function localizeTerm(source: RulesSource, entry: Term, locale: string): LocalizedTerm {
  const localized = (english: string): LocalizedText =>
    localizeText(source, english, entry.edition, entry.term, locale);
  return { entry, asked: locale, term: localized(entry.term).text, ...localized(entry.text) };
}

/** The locales that any of the rules may be translated into. */
export const translatedLocales = ({ rulebook, translations }: RulesSource): string[] =>
  [...new Set([...rulebook.locales, ...translations.locales])].sort();
