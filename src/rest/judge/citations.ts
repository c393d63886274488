import { z } from 'zod';
import type { Catalog } from '../../catalog/catalog.js';
import { citedRule } from '../../judge/cited-rules.js';
import { localizeRule } from '../../rulebook/localize.js';
import type { RuleCitation } from '../../rules/index.js';

const text = z.string();

export const citationShape = z.object({
  number: text,
  summary: text,
  edition: text,
  topic: text,
  rule: z
    .object({ number: text, text, locale: text, isFallback: z.boolean(), edition: text })
    .nullable()
    .describe("The rule's own words. Null until the Comprehensive Rules are loaded."),
});

type CitationReply = z.infer<typeof citationShape>;

function ruleReply(catalog: Catalog, citation: RuleCitation, asked: string): CitationReply['rule'] {
  const rule = citedRule(catalog.rulebook, citation);
  if (!rule) return null;
  const { text, locale, isFallback } = localizeRule(catalog, rule, asked);
  return { number: rule.number, text, locale, isFallback, edition: rule.edition.date };
}

export function citationReply(catalog: Catalog, citation: RuleCitation, asked: string): CitationReply {
  const { number, summary, edition, topic } = citation;
  return { number, summary, edition, topic, rule: ruleReply(catalog, citation, asked) };
}
