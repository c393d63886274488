import { badInput } from '../../errors.js';
import { compareText } from '../../runtime/collections.js';
import type { Queries, Write } from '../../store/database.js';
import { readGlossaryEntries, saveGlossaryEntry } from '../../store/glossary.js';
import { LOST_LETTER } from '../../text/lost-letters.js';
import { termKey } from '../../text/term-key.js';
import { checkedLine, checkedNote } from '../plain-text.js';
import { shippedGlossary } from './shipped.js';
import type { GlossaryTerm } from './term.js';

const MAX_TERM_LENGTH = 200;
const MAX_FORMS = 50;

export interface GlossaryEditor {
  readonly locale: string;
  readonly author: string;
}

/** The shipped terms with the team's own laid over them, by English term. */
export async function readGlossary(tx: Queries, locale: string): Promise<GlossaryTerm[]> {
  const terms = new Map(shippedGlossary(locale).map((term) => [termKey(term.english), term]));
  for (const { key, english, preferred, discouraged, note, removed } of await readGlossaryEntries(tx, locale)) {
    if (removed) terms.delete(key);
    else terms.set(key, { english, preferred, discouraged, note });
  }
  return [...terms].sort(([a], [b]) => compareText(a, b)).map(([, term]) => term);
}

function checkedForms(forms: readonly string[], field: string): string[] {
  if (forms.length > MAX_FORMS) throw badInput(`${field} has ${forms.length} entries, and may have ${MAX_FORMS}.`);
  if (forms.some((form) => form.includes('|')))
    throw badInput(`${field}: “|” parts one term from the next in CSV, so no term may have it.`);
  const damaged = forms.find((form) => LOST_LETTER.test(form));
  if (damaged) throw badInput(`${field}: “${damaged.slice(0, 60)}” has “?” in place of letters. Save it as UTF-8.`);
  return [...new Set(forms.map((form) => checkedLine(form, field, MAX_TERM_LENGTH)))];
}

export function checkedTerm(given: GlossaryTerm): GlossaryTerm {
  const english = checkedLine(given.english, 'english', MAX_TERM_LENGTH);
  const preferred = checkedForms(given.preferred, 'preferred');
  const discouraged = checkedForms(given.discouraged, 'discouraged');
  if (preferred.length + discouraged.length === 0) throw badInput(`“${english}” has no preferred or discouraged term.`);
  const both = preferred.find((form) => discouraged.some((other) => termKey(other) === termKey(form)));
  if (both) throw badInput(`“${both}” is both preferred and discouraged.`);
  return { english, preferred, discouraged, note: checkedNote(given.note) };
}

function store(write: Write, term: GlossaryTerm, editor: GlossaryEditor, removed: boolean): Promise<void> {
  const forms = { preferred: [...term.preferred], discouraged: [...term.discouraged] };
  const { locale, author } = editor;
  return saveGlossaryEntry(write, { ...term, ...forms, locale, author, key: termKey(term.english), removed });
}

export async function saveTerm(write: Write, given: GlossaryTerm, editor: GlossaryEditor): Promise<GlossaryTerm> {
  const term = checkedTerm(given);
  await store(write, term, editor, false);
  return term;
}

export async function refuseKnownTerm(tx: Queries, english: string, locale: string): Promise<void> {
  const known = (await readGlossary(tx, locale)).find((each) => termKey(each.english) === termKey(english));
  if (known) throw badInput(`The glossary already has “${known.english}”: ${known.preferred.join(', ')}.`);
}

/** Returns the term as it was. */
export async function removeTerm(write: Write, english: string, editor: GlossaryEditor): Promise<GlossaryTerm> {
  const key = termKey(checkedLine(english, 'english', MAX_TERM_LENGTH));
  const term = (await readGlossary(write.tx, editor.locale)).find((each) => termKey(each.english) === key);
  if (!term) throw badInput(`The ${editor.locale} glossary has no term “${english}”.`);
  await store(write, term, editor, true);
  return term;
}
