import { badInput } from '../errors.js';
import { scriptsOf } from '../text/script.js';

const TELLING_SCRIPTS = ['Cyrl', 'Grek', 'Arab', 'Hebr', 'Thai', 'Han', 'Hiragana', 'Katakana', 'Hangul'];
const MIN_LETTERS = 100;
const SAMPLE_TEXTS = 200;

/**
 * For a file that does not name its language: refuses one that is mostly in a script which the locale does not use.
 * Latin tells nothing, since untranslated text and names are English in every locale.
 */
export function refuseForeignScript(
  texts: readonly { text: string; line?: number }[],
  { file, locale }: { file: string; locale: string },
): void {
  const own = scriptsOf(locale);
  if (own.length === 0) return;
  const others = TELLING_SCRIPTS.filter((each) => !own.includes(each));
  const foreign = new RegExp(`[${others.map((each) => `\\p{sc=${each}}`).join('')}]`, 'gu');
  const isForeign = ({ text }: { text: string }): boolean =>
    (text.match(foreign)?.length ?? 0) > (text.match(/\p{L}/gu)?.length ?? 0) / 2;
  const sample = texts.filter(({ text }) => /(?!\p{ASCII})\p{L}/u.test(text)).slice(0, SAMPLE_TEXTS);
  const found = sample.filter(isForeign);
  const letters = found.reduce((sum, { text }) => sum + text.length, 0);
  if (found.length > sample.length / 2 && letters >= MIN_LETTERS)
    throw badInput(
      `the text is in a script that the locale ${locale} is not written in. Name its own locale, with the script if that is unusual, as in sr-Latn.`,
      { file, line: found[0]?.line },
    );
}
