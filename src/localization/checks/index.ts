import type { Check, CheckInput, Finding } from './check.js';
import { followsGlossary } from './follows-glossary.js';
import { intactLetters } from './intact-letters.js';
import { noEnglishLeft } from './no-english-left.js';
import { sameNumbers } from './same-numbers.js';
import { sameSymbols } from './same-symbols.js';
import { storableText } from './storable-text.js';

export type { GlossaryTerm } from '../glossary/term.js';
export type { CheckInput, Finding } from './check.js';

/** Those that can block a save come first. */
const contentChecks: readonly Check[] = [sameSymbols, sameNumbers, noEnglishLeft, followsGlossary];

/** What makes a text unusable, whatever it translates. */
export function checkText(input: { readonly text: string }): Finding[] {
  const unstorable = storableText(input);
  return unstorable.length > 0 ? unstorable : intactLetters(input);
}

/** Everything that is wrong with a translation, blocking findings first. */
export function checkTranslation(input: CheckInput): Finding[] {
  const unusable = checkText(input);
  return unusable.length > 0 ? unusable : contentChecks.flatMap((check) => check(input));
}
