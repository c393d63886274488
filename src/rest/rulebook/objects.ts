// Rules and glossary entries as JSON.

import { z } from 'zod';
import type { Catalog } from '../../catalog/catalog.js';
import type { Definition } from '../../rulebook/define.js';
import { headingOf, type Rule } from '../../rulebook/edition.js';
import { localizeExamples, localizeRule } from '../../rulebook/localize.js';
import { scryfallCode } from '../../text/locale.js';

const lang = z.string().describe("The language that `text` is really in, as Scryfall's code where there is one.");

export const ruleShape = z
  .object({
    object: z.literal('rule'),
    number: z.string(),
    edition: z.string().describe('The day that its edition took effect.'),
    heading: z.string().optional().describe('The nearest title above it: Morph, for 702.37e.'),
    text: z.string().describe("A heading's is its title. Paragraphs are parted by a line feed."),
    lang,
    english: z.string(),
    examples: z.array(z.string()).describe('Each is in English where it has no translation.'),
    parent: z.string().optional(),
    references: z.array(z.string()).describe('The numbers that its text and examples refer to.'),
  })
  .meta({ id: 'Rule' });

export const ruleTreeShape = ruleShape.extend({ children: z.array(ruleShape) });

export const termShape = z
  .object({
    object: z.literal('term'),
    term: z.string(),
    text: z.string().describe('Its senses are parted by a line feed.'),
    lang,
    english_term: z.string(),
    english: z.string(),
    is_exact: z.boolean().describe('False where the term was taken for a typo or for a part of this one.'),
    rules: z.array(ruleTreeShape).describe('Those that it refers to.'),
  })
  .meta({ id: 'RuleTerm' });

export function ruleObject(catalog: Catalog, rule: Rule, locale: string): z.infer<typeof ruleShape> {
  const shown = localizeRule(catalog, rule, locale);
  const heading = headingOf(rule);
  return {
    object: 'rule',
    number: rule.number,
    edition: rule.edition.date,
    heading: heading && localizeRule(catalog, heading, locale).text,
    text: shown.text,
    lang: scryfallCode(shown.locale),
    english: rule.text,
    examples: localizeExamples(catalog, shown).map(({ text }) => text),
    parent: rule.parent?.number,
    references: rule.edition.citedIn(rule.text, ...rule.examples).map(({ number }) => number),
  };
}

export function ruleTree(catalog: Catalog, rule: Rule, locale: string): z.infer<typeof ruleTreeShape> {
  return {
    ...ruleObject(catalog, rule, locale),
    children: rule.children.map((each) => ruleObject(catalog, each, locale)),
  };
}

export function termObject(catalog: Catalog, definition: Definition): z.infer<typeof termShape> {
  const { entry, term, text, locale, asked, isExact } = definition;
  return {
    object: 'term',
    term,
    text,
    lang: scryfallCode(locale),
    english_term: entry.term,
    english: entry.text,
    is_exact: isExact,
    rules: entry.edition.citedIn(entry.text).map((rule) => ruleTree(catalog, rule, asked)),
  };
}
