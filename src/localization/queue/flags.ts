import { chunks } from '../../runtime/collections.js';
import { forEachInSlices } from '../../runtime/slices.js';
import type { Database } from '../../store/database.js';
import { type Head, readHeadTexts } from '../../store/workload.js';
import { checkTranslation, type GlossaryTerm } from '../checks/index.js';

export interface Checked {
  readonly head: Head;
  readonly english: string | null;
}

/** By locale: whether each version has warnings. A version's text never changes, so only the glossary ends this. */
const verdicts = new WeakMap<Database, Map<string, { glossary: string; flagged: Map<string, boolean> }>>();

const keyOf = ({ passageId, cardId, version, savedAt }: Head): string => `${passageId}/${cardId}/${version}/${savedAt}`;

function rememberedFor(database: Database, locale: string, terms: readonly GlossaryTerm[]): Map<string, boolean> {
  const locales = verdicts.get(database) ?? new Map();
  const glossary = JSON.stringify(terms);
  if (locales.get(locale)?.glossary !== glossary) locales.set(locale, { glossary, flagged: new Map() });
  verdicts.set(database, locales);
  return locales.get(locale).flagged;
}

/** The heads that have warnings. Checking a whole translated corpus takes seconds, so each is checked once. */
export async function flaggedHeads(
  database: Database,
  { locale, glossary }: { locale: string; glossary: readonly GlossaryTerm[] },
  heads: readonly Checked[],
): Promise<Set<Head>> {
  if (heads.length === 0) return new Set();
  const flagged = rememberedFor(database, locale, glossary);
  const unchecked = heads.filter(({ head }) => !flagged.has(keyOf(head)));
  for (const some of chunks(unchecked, 2000)) {
    const english = new Map(some.map((each) => [each.head.passageId, each.english]));
    const texts = await database.read((tx) => readHeadTexts(tx, locale, [...english.keys()]));
    await forEachInSlices(texts, (head) => {
      const findings = checkTranslation({
        english: english.get(head.passageId) ?? null,
        text: head.text,
        locale,
        glossary,
      });
      flagged.set(keyOf(head), findings.length > 0);
    });
  }
  return new Set(heads.map(({ head }) => head).filter((head) => flagged.get(keyOf(head))));
}
