// Reads what a localization team sends: a sheet, or a file of translations or of glossary terms.

import type { NotesFile } from '../documents/notes/store.js';
import type { SheetFile } from '../documents/sheets/owner.js';
import { badInput } from '../errors.js';
import { languageNamed } from '../formats/exchange/language-names.js';
import type { ExchangeFile, IncomingTerm, IncomingUnit } from '../formats/exchange/records.js';
import { containerOf } from '../formats/open/archives.js';
import { type ReadFile, readContent } from '../formats/read.js';
import { FORMATS } from '../formats/registry.js';
import { sheetFileHints } from '../formats/sheet.js';
import { refuseForeignScript } from '../localization/foreign-script.js';
import { targetLocale } from '../localization/target-locale.js';
import { inWorker } from '../runtime/worker-pool.js';
import { fallbackChain, isEnglish, parseLocale, storedLocale } from '../text/locale.js';
import { type NamesInput, namesInput } from './names-files.js';
import { type RulesInput, rulesInput } from './rules-files.js';

export interface ExchangeInput {
  readonly file: string;
  /** A stored tag. */
  readonly locale: string;
  readonly units: readonly IncomingUnit[];
  readonly terms: readonly IncomingTerm[];
  /** How many entries of a multilingual file are in other languages. */
  readonly foreign: number;
}

export type TeamInput =
  | NamesInput
  | RulesInput
  | (NotesFile & { readonly kind: 'notes' })
  | (ExchangeInput & { readonly kind: 'exchange' })
  | (SheetFile & { readonly kind: 'sheet'; readonly text: string });

export interface ReadOptions {
  readonly locale?: string | undefined;
  /** Overrules the detection of a text's encoding. */
  readonly encoding?: string | undefined;
}

/** A translated corpus takes seconds to parse, and a small file less time than a thread takes to start. */
const MAX_BYTES_ON_MAIN_THREAD = 256 * 1024;
/** How many times more a Word or PDF file holds than a text of its size. */
const PACKED = 16;
const EXTENSION = new RegExp(
  `\\.(${FORMATS.flatMap(({ extensions }) => (extensions.includes('txt') ? [] : extensions)).join('|')})(\\.gz)?$`,
  'i',
);

/** `rulings.ru.po`, or gettext's `ru.po`. */
function localeInName(file: string): string | undefined {
  const stem = file.replace(/^.*[\\/]/, '').replace(EXTENSION, '');
  return (
    sheetFileHints(stem).locale ?? (/^\w\w([-_]\w+)?$/.test(stem) ? sheetFileHints(`file.${stem}`).locale : undefined)
  );
}

const POSIX_SCRIPTS: Record<string, string> = { latin: '-Latn', cyrillic: '-Cyrl', devanagari: '-Deva' };

/** gettext writes sr_RS.UTF-8@latin for sr-Latn-RS, and ca@valencia for ca-valencia. */
function withoutPosixParts(locale: string): string {
  const [, language = '', rest = '', modifier = ''] =
    /^([^-_.@]*)([^.@]*)[^@]*@?(.*)$/.exec(locale.toLowerCase()) ?? [];
  const script = POSIX_SCRIPTS[modifier] ?? '';
  return `${language}${script}${rest}${script || modifier === '' || modifier === 'euro' ? '' : `-${modifier}`}`;
}

/** For a file that names its language only in its name. A text in es may be taken as es-MX. */
function refuseOtherLocale(file: string, named: string | undefined, asked: string | undefined): void {
  if (named && asked && !isEnglish(named) && !fallbackChain(asked).includes(storedLocale(named)))
    throw badInput(`by its name, the file is for the locale ${named}, not for ${asked}.`, { file });
}

function forOneLocale(content: ExchangeFile & ReadFile, file: string, asked: string | undefined): ExchangeInput {
  const entries: readonly (IncomingUnit | IncomingTerm)[] = content.kind === 'glossary' ? content.terms : content.units;
  const declared = new Map<string, { tag: string; line: number }>();
  for (const { locale, line } of entries) {
    if (locale === null || declared.has(locale)) continue;
    const tag = parseLocale(withoutPosixParts(locale)) ?? languageNamed(locale);
    if (!tag)
      throw badInput(`the file's language, “${locale.slice(0, 40)}”, is no tag such as ru or pt-BR.`, {
        file,
        line,
      });
    declared.set(locale, { tag: storedLocale(tag), line });
  }
  const tags = [...new Set(Array.from(declared.values(), ({ tag }) => tag))];
  const stated = asked ?? (tags.length === 1 ? tags[0] : localeInName(file));
  if (!stated) {
    const problem =
      tags.length > 1 ? `the file has several languages (${tags.join(', ')})` : 'the file does not name its language';
    throw badInput(`${problem}. Say which with --locale, or locale= over HTTP.`, { file });
  }
  const locale = targetLocale(stated, { file });
  if (tags.length === 0) refuseOtherLocale(file, localeInName(file), locale);
  const { isMultilingual } = content;
  // A memory for es serves es-MX too, where it has nothing closer.
  const taken = isMultilingual ? fallbackChain(locale).find((tag) => tags.includes(tag)) : locale;
  const other = [...declared.values()].find(({ tag }) => tag !== taken);
  if (other && !(isMultilingual && taken))
    throw badInput(`the file is for the locale ${other.tag}, not for ${locale}.`, { file, line: other.line });
  const isTaken = (entry: { locale: string | null }): boolean =>
    entry.locale === null || declared.get(entry.locale)?.tag === taken;
  const units = content.kind === 'translations' ? content.units.filter(isTaken) : [];
  const terms = content.kind === 'glossary' ? content.terms.filter(isTaken) : [];
  if (tags.length === 0) refuseForeignScript(units, { file, locale });
  return { file, locale, units, terms, foreign: entries.length - units.length - terms.length };
}

export async function readTeamFile(
  bytes: Uint8Array,
  file: string,
  { locale, encoding }: ReadOptions,
): Promise<TeamInput> {
  const options = { file, locale: locale ?? localeInName(file), encoding };
  const content = await (bytes.length <= MAX_BYTES_ON_MAIN_THREAD / ((await containerOf(bytes)) ? PACKED : 1)
    ? readContent(bytes, options)
    : inWorker('formats/read.js', readContent, bytes, options));
  if (content.kind === 'names') return namesInput(content, file, locale, localeInName(file));
  if (content.kind === 'rules') return rulesInput(content, file, locale);
  if (content.kind === 'notes') {
    if (!options.locale)
      throw badInput('release notes do not name their language. Say which with --locale, or locale= over HTTP.', {
        file,
      });
    return { kind: 'notes', notes: content.notes, file, locale: targetLocale(options.locale, { file }) };
  }
  if (content.kind !== 'sheet') return { kind: 'exchange', ...forOneLocale(content, file, locale) };
  refuseOtherLocale(file, sheetFileHints(file).locale, locale);
  return { kind: 'sheet', ...content.sheet, file, text: content.text };
}
