// Finds the English of each piece of a translated edition.

import type { RulesDocument, TermRecord, TranslatedUnit } from '../records/rules.js';
import { groupBy } from '../runtime/collections.js';
import { unitId } from './edition.js';

export interface Alignment {
  readonly units: TranslatedUnit[];
  /** Of rules that the English lacks. */
  readonly unknownNumbers: string[];
  /** Examples and glossary entries that could not be paired, in words for a message. */
  readonly unpaired: string[];
}

/** Two glossaries are in the same order when this share of their entries cite the same rules. */
const SAME_ORDER_SHARE = 0.9;
/** A title or a term may well be the same in both languages. A sentence that is, was left untranslated. */
const LONGEST_SHARED_TEXT = 30;

const citations = ({ text }: TermRecord): string => [...new Set(text.match(/\d{3}(?:\.\d+[a-z]?)?/g))].sort().join();

/** For each translated entry, its English. A glossary may be sorted anew in its own language. */
function pairGlossaries(english: readonly TermRecord[], translated: readonly TermRecord[]): (TermRecord | undefined)[] {
  const inPlace = translated.filter((entry, at) => english[at] && citations(english[at]) === citations(entry));
  if (english.length === translated.length && inPlace.length >= english.length * SAME_ORDER_SHARE) return [...english];
  const byTerm = new Map(english.map((entry) => [entry.term.toLowerCase(), entry]));
  const [theirs, ours] = [groupBy(english, citations), groupBy(translated, citations)];
  return translated.map((entry) => {
    const named = byTerm.get((/[(（](.+)[)）]$/.exec(entry.term)?.[1] ?? entry.term).toLowerCase());
    const cited = citations(entry);
    const isAlone = cited !== '' && theirs.get(cited)?.length === 1 && ours.get(cited)?.length === 1;
    return named ?? (isAlone ? theirs.get(cited)?.[0] : undefined);
  });
}

export function alignTranslation(english: RulesDocument, translated: RulesDocument): Alignment {
  const alignment: Alignment = { units: [], unknownNumbers: [], unpaired: [] };
  const add = (place: string, source: string, text: string): void => {
    if (text !== source || text.length <= LONGEST_SHARED_TEXT)
      alignment.units.push({ id: unitId(source), place, text });
  };
  const byNumber = new Map(english.rules.map((rule) => [rule.number, rule]));
  for (const { number, text, examples } of translated.rules) {
    const source = byNumber.get(number);
    if (!source) {
      alignment.unknownNumbers.push(number);
      continue;
    }
    add(number, source.text, text);
    if (examples.length === source.examples.length)
      for (const [at, example] of examples.entries()) add(number, source.examples[at] as string, example);
    else if (examples.length > 0)
      alignment.unpaired.push(`${examples.length} examples of ${number}, where it has ${source.examples.length}`);
  }
  const sources = pairGlossaries(english.glossary, translated.glossary);
  for (const [at, { term, text }] of translated.glossary.entries()) {
    const source = sources[at];
    if (source) {
      add(source.term, source.term, term);
      add(source.term, source.text, text);
    } else alignment.unpaired.push(`the glossary's “${term}”`);
  }
  return alignment;
}
