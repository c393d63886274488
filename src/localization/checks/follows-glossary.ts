import { PhraseFinder } from '../glossary/phrase-finder.js';
import type { GlossaryTerm } from '../glossary/term.js';
import type { CheckInput, Finding } from './check.js';

const quoted = (phrases: readonly string[]): string => phrases.map((phrase) => `“${phrase}”`).join(' or ');

/** Where the English has a glossary term, the translation has a preferred form of it and no discouraged one. */
export function followsGlossary({ english, text, locale, glossary = [] }: CheckInput): Finding[] {
  if (glossary.length === 0) return [];
  const source = english === null ? null : new PhraseFinder(english, 'en');
  const target = new PhraseFinder(text, locale);
  return glossary.flatMap((term) => checkTerm(term, source, target));
}

function checkTerm(term: GlossaryTerm, source: PhraseFinder | null, target: PhraseFinder): Finding[] {
  const inEnglish = source !== null && source.find(term.english).length > 0;
  const preferred = term.preferred.flatMap((phrase) => target.find(phrase));
  const findings = term.discouraged
    // One word can rightly translate something else («превращение» is also "transforming"); a phrase hardly can.
    .filter((phrase) => inEnglish || source === null || /\s/.test(phrase))
    .flatMap((phrase) =>
      target
        .find(phrase)
        .filter(({ start, end }) => !preferred.some((span) => span.start <= start && end <= span.end))
        .slice(0, 1),
    )
    .map(({ text }): Finding => {
      const advice = term.preferred.length > 0 ? `: the glossary has ${quoted(term.preferred)}` : '';
      const message = `“${text}” is discouraged for “${term.english}”${advice}.`;
      return { code: 'GLOSSARY_DISCOURAGED', message, blocking: false };
    });
  if (findings.length > 0 || !inEnglish || term.preferred.length === 0 || preferred.length > 0) return findings;
  const message = `The English has “${term.english}”, which the glossary translates as ${quoted(term.preferred)}.`;
  return [{ code: 'GLOSSARY_MISSING', message, blocking: false }];
}
