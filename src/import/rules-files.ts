// Stores editions of the Comprehensive Rules, and translations of them.

import { badInput } from '../errors.js';
import { countSkipped } from '../formats/notices.js';
import { effectiveDate } from '../formats/rules/effective-date.js';
import { refuseForeignScript } from '../localization/foreign-script.js';
import { targetLocale } from '../localization/target-locale.js';
import type { RulesDocument, RulesFile, TranslatedUnit } from '../records/rules.js';
import { alignTranslation } from '../rulebook/align.js';
import { groupBy } from '../runtime/collections.js';
import type { Write } from '../store/database.js';
import {
  readEdition,
  readEditionDates,
  readRulesTranslations,
  saveEdition,
  saveRulesTranslation,
} from '../store/rulebook.js';
import { fallbackChain, isEnglish, parseLocale, storedLocale } from '../text/locale.js';
import type { ImportReport } from './report.js';

export interface RulesInput extends RulesDocument {
  readonly kind: 'rules';
  readonly file: string;
  readonly edition: string;
  /** A stored tag. */
  readonly locale: string;
}

const ENGLISH_OPENING = /^\W*These rules are effective/i;
const LOCALE_IN_NAME = /[._\s-]([a-z]{2}(?:[_-][a-z]{4})?(?:[_-][a-z]{2})?|zh[st])\.txt(?:\.gz)?$/i;
/** A translation with more of its numbers unknown is of another edition than it says. */
const MAX_UNKNOWN_SHARE = 0.02;

/** `20260417_Zh.txt`, or `rules.pt-BR.txt`. "CR" is the rules' own abbreviation more often than it is Cree. */
function localeInName(file: string): string | undefined {
  const tag = parseLocale(LOCALE_IN_NAME.exec(file)?.[1] ?? '');
  return tag && Intl.DateTimeFormat.supportedLocalesOf(tag).length > 0 ? storedLocale(tag) : undefined;
}

function localeOf({ effective, rules }: RulesFile, file: string, asked: string | undefined): string {
  // `--locale` speaks of translations, so that one command may bring both.
  if (ENGLISH_OPENING.test(effective.text)) return 'en';
  const named = localeInName(file);
  const stated = asked ?? named;
  if (!stated || isEnglish(stated))
    throw badInput(
      'these rules do not open with “These rules are effective as of”, so they are taken for a translation. Say its language with --locale, or locale= over HTTP.',
      { file, line: effective.line },
    );
  const locale = targetLocale(stated, { file });
  if (named && !isEnglish(named) && !fallbackChain(locale).some((tag) => tag.startsWith(named.slice(0, 2))))
    throw badInput(`by its name, the file is for the locale ${named}, not for ${locale}.`, { file });
  refuseForeignScript(
    rules.map(({ text }) => ({ text, line: effective.line })),
    { file, locale },
  );
  return locale;
}

export function rulesInput(content: RulesFile, file: string, asked: string | undefined): RulesInput {
  const { effective, rules, glossary } = content;
  const locale = localeOf(content, file, asked);
  const edition = effectiveDate(effective.text, locale);
  if (!edition)
    throw badInput(`expected the day that the rules take effect, found “${effective.text.trim().slice(0, 80)}”.`, {
      file,
      line: effective.line,
    });
  return { kind: 'rules', file, edition, locale, rules, glossary };
}

/** The texts under each rule's number or term. */
type Entries = ReadonlyMap<string, string>;

const entriesOf = ({ rules, glossary }: RulesDocument): Entries =>
  new Map([
    ...rules.map(({ number, text, examples }) => [number, [text, ...examples].join('\n')] as const),
    ...glossary.map(({ term, text }) => [term, text] as const),
  ]);

const translatedEntriesOf = (units: readonly TranslatedUnit[]): Entries =>
  new Map(
    Array.from(
      groupBy(units, ({ place }) => place),
      ([place, some]) => [place, some.map(({ id, text }) => id + text).join('\n')],
    ),
  );

/** Counts the differences, and says whether there are any. */
function countChanges(before: Entries, after: Entries, counts: ImportReport['rules']): boolean {
  const { unchanged } = counts;
  for (const [place, text] of after)
    counts[!before.has(place) ? 'added' : before.get(place) === text ? 'unchanged' : 'changed']++;
  const removed = [...before.keys()].filter((place) => !after.has(place)).length;
  counts.removed += removed;
  return removed > 0 || counts.unchanged - unchanged < after.size;
}

async function storeEnglish({ tx, changes }: Write, input: RulesInput, report: ImportReport): Promise<void> {
  const old = await readEdition(tx, input.edition);
  if (!countChanges(old ? entriesOf(old) : new Map(), entriesOf(input), report.rules)) return;
  await saveEdition(tx, { ...input, date: input.edition });
  changes.note('rules');
}

async function storeTranslation({ tx, changes }: Write, input: RulesInput, report: ImportReport): Promise<void> {
  const { file, edition, locale } = input;
  const english = await readEdition(tx, edition);
  if (!english) {
    const loaded = (await readEditionDates(tx)).join(', ') || 'none';
    throw badInput(
      `this translates the rules of ${edition}, and that edition is not loaded (loaded: ${loaded}). Import its English file first, or in the same command.`,
      { file },
    );
  }
  const { units, unknownNumbers, unpaired } = alignTranslation(english, input);
  const lacking = `the English rules of ${edition} have no ${unknownNumbers.slice(0, 5).join(', ')}`;
  if (unknownNumbers.length > Math.max(1, input.rules.length * MAX_UNKNOWN_SHARE))
    throw badInput(`${lacking}: ${unknownNumbers.length} numbers differ. Check the file's date.`, { file });
  if (unknownNumbers.length > 0) report.refused.push({ file, message: `${lacking}.` });
  for (const what of unpaired) report.refused.push({ file, message: `cannot tell the English of ${what}.` });
  countSkipped(report, 'translated rules with no English', unknownNumbers.length + unpaired.length);

  const old = (await readRulesTranslations(tx, edition)).find((each) => each.locale === locale);
  if (!countChanges(translatedEntriesOf(old?.units ?? []), translatedEntriesOf(units), report.translatedRules)) return;
  await saveRulesTranslation(tx, { edition, locale, units });
  changes.note('rules');
}

/** A file replaces the one before it for its edition and locale: Wizards corrects an edition under the same date. */
export async function storeRulesFiles(
  write: Write,
  inputs: readonly RulesInput[],
  report: ImportReport,
): Promise<void> {
  const distinct = [...groupBy(inputs, ({ edition, locale }) => `${edition} ${locale}`).values()].map((files) => {
    const [first] = files as [RulesInput];
    const textOf = (input: RulesInput): string => [...entriesOf(input)].join('\n');
    const rival = files.slice(1).find((other) => textOf(other) !== textOf(first));
    if (rival)
      throw badInput(`${first.file} has the rules of ${first.edition} too, in other words. Import one of the two.`, {
        file: rival.file,
      });
    return first;
  });
  for (const input of distinct) if (input.locale === 'en') await storeEnglish(write, input, report);
  for (const input of distinct) if (input.locale !== 'en') await storeTranslation(write, input, report);
}
