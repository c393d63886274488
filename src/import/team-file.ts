// Reads what a localization team sends: a sheet, or a file of translations or of glossary terms.

import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { SheetFile } from '../documents/sheets/owner.js';
import { badInput } from '../errors.js';
import { type DecodeOptions, decodeText } from '../formats/decode.js';
import { languageNamed } from '../formats/exchange/language-names.js';
import { readExchangeFile } from '../formats/exchange/read.js';
import type { ExchangeFile, IncomingTerm, IncomingUnit } from '../formats/exchange/records.js';
import { MAX_SHEET_BYTES, parseSheet, sheetFileHints } from '../formats/sheet.js';
import { refuseForeignScript } from '../localization/foreign-script.js';
import { targetLocale } from '../localization/target-locale.js';
import { packageFile } from '../runtime/package-files.js';
import { fallbackChain, isEnglish, parseLocale, storedLocale } from '../text/locale.js';

export interface ExchangeInput {
  readonly file: string;
  /** A stored tag. */
  readonly locale: string;
  readonly units: readonly IncomingUnit[];
  readonly terms: readonly IncomingTerm[];
  /** How many entries of a multilingual file are in other languages. */
  readonly foreign: number;
}

const MAX_BYTES_ON_MAIN_THREAD = 256 * 1024;
const MAX_PARSER_MEGABYTES = 1024;

async function parse(bytes: Uint8Array, options: DecodeOptions): Promise<ExchangeFile | undefined> {
  if (bytes.length <= MAX_BYTES_ON_MAIN_THREAD) return readExchangeFile(bytes, options);
  const worker = new Worker(packageFile('dist/import/exchange-worker.js'), {
    execArgv: [],
    workerData: { bytes, options },
    resourceLimits: { maxOldGenerationSizeMb: MAX_PARSER_MEGABYTES },
  });
  const [{ content, refusal }] = await once(worker, 'message').catch((error) => {
    if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    throw badInput('the file has too many parts to be read at once. Split it.', { file: options.file });
  });
  if (refusal) throw badInput(refusal.reason, refusal.place);
  return content;
}

/** `rulings.ru.po`, or gettext's `ru.po`. */
function localeInName(file: string): string | undefined {
  const stem = file.replace(/^.*[\\/]/, '').replace(/\.(po|xlf|xliff|tmx|tbx|csv|tsv)(\.gz)?$/i, '');
  return (
    sheetFileHints(stem).locale ?? (/^\w\w([-_]\w+)?$/.test(stem) ? sheetFileHints(`file.${stem}`).locale : undefined)
  );
}

/** For a file that names its language only in its name. A text in es may be taken as es-MX. */
function refuseOtherLocale(file: string, named: string | undefined, asked: string | undefined): void {
  if (named && asked && !isEnglish(named) && !fallbackChain(asked).includes(storedLocale(named)))
    throw badInput(`by its name, the file is for the locale ${named}, not for ${asked}.`, { file });
}

function forOneLocale(content: ExchangeFile, file: string, asked: string | undefined): ExchangeInput {
  const entries: readonly (IncomingUnit | IncomingTerm)[] = content.kind === 'glossary' ? content.terms : content.units;
  const declared = new Map<string, { tag: string; line: number }>();
  for (const { locale, line } of entries) {
    if (locale === null || declared.has(locale)) continue;
    const tag = parseLocale(locale.replace(/\..*/, '').replace(/@latin$/, '-Latn')) ?? languageNamed(locale);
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
  const isMultilingual =
    content.format === 'tmx' ||
    content.format === 'tbx' ||
    (content.kind === 'translations' && content.hasLanguageColumns);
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

/** What is nothing else is read as a sheet, whose errors would only mislead the sender of a table or of JSON. */
function refuseUnknownKind(text: string, file: string): void {
  if (/^\W*\d+[./-]\d+[./-]\d+\W*$/m.test(text)) return;
  const place = { file, line: 1 };
  if (/^\s*[[{]\s*["{\]]/.test(text))
    throw badInput('this is JSON, which is no format of translations. Import publishers’ files by command.', place);
  const isTable =
    /\.[ct]sv(\.gz)?$/i.test(file) || (!/\.txt(\.gz)?$/i.test(file) && /^.*[,;\t].*\r?\n.*[,;\t]/.test(text));
  if (isTable) {
    const headings = '“translation” with “id” or “english”; or, for a glossary, “english” and “preferred”';
    throw badInput(`expected a row of headings: ${headings}.`, place);
  }
}

export async function readTeamFile(
  bytes: Uint8Array,
  file: string,
  asked: string | undefined,
): Promise<{ exchange: ExchangeInput } | { sheet: SheetFile; text: string }> {
  const options = { file, locale: asked ?? localeInName(file) };
  const content = await parse(bytes, options);
  if (content) return { exchange: forOneLocale(content, file, asked) };
  if (bytes.length > MAX_SHEET_BYTES)
    throw badInput('this is no PO, XLIFF, TMX, TBX or CSV file, and is larger than the limit of 1 MB for a sheet.', {
      file,
    });
  const text = decodeText(bytes, options);
  refuseUnknownKind(text, file);
  refuseOtherLocale(file, sheetFileHints(file).locale, asked);
  return { sheet: { ...parseSheet(text, file), file }, text };
}
