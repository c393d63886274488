import { basename } from 'node:path';
import { badInput, type UnmorphError } from '../errors.js';
import type { Sheet, SheetParagraph } from '../records/records.js';
import { parseLocale } from '../text/locale.js';
import { BULLET, endsSentence, joinWrapped, withPlainSpaces } from './notes/lines.js';
import {
  canOnlyBeMonthFirst,
  isMalformedDate,
  readDateLine,
  resemblesDate,
  toIsoDate,
  type WrittenDate,
  whyImpossible,
} from './sheet-dates.js';

/** A hundred times the size of a real sheet. */
export const MAX_SHEET_BYTES = 1024 * 1024;

/** A line that is not blank. */
interface Line {
  text: string;
  number: number;
  blanksBefore: number;
  date: WrittenDate | undefined;
}

/** Reads a title line, then pairs of a date and a paragraph. */
export function parseSheet(text: string, file?: string): Sheet {
  const refuse = (reason: string, line?: Line): UnmorphError => badInput(reason, { file, line: line?.number });
  if (text.length > MAX_SHEET_BYTES) throw refuse('a sheet may be 1 MB at most.');
  const lines = readLines(text);
  const [title, ...body] = lines;
  if (!title) throw refuse('the file is empty.');
  if (title.date || isMalformedDate(title.text)) {
    throw refuse(`expected the card's name as the title, found the date ${title.text}.`, title);
  }
  if (body.length === 0) throw refuse('expected a date and a paragraph after the title. Is the file cut off?', title);

  const wrapGap = widestGapInsideSentence(body);
  const paragraphs: SheetParagraph[] = [];
  let date: string | undefined;
  let previous = title;
  let isWrapped = false;
  let isInList = false;
  for (const line of body) {
    const isLast = line === body.at(-1);
    const open = previous.date ? undefined : paragraphs.at(-1);
    const isNextItem = isInList && BULLET.test(line.text);
    const continues = open && !isNextItem && (line.blanksBefore <= wrapGap || !endsSentence(previous.text));
    const isMidSentence = continues && line.blanksBefore <= wrapGap && !endsSentence(previous.text);
    if (line.date) {
      if (previous.date) throw refuse(`the date ${previous.text} has no paragraph.`, previous);
      date = toIsoDate(line.date);
      if (!date) throw refuse(dateFault(line.text, line.date, body), line);
      if (isLast) throw refuse(`the file is cut off: the date ${line.text} has no paragraph.`, line);
    } else if (!date || isMalformedDate(line.text) || (!previous.date && !isMidSentence && resemblesDate(line.text))) {
      const cutOff = isLast && /^[\d\W]+$/.test(line.text) && /^\d/.test(line.text) ? 'the file is cut off: ' : '';
      throw refuse(`${cutOff}expected a date as DD/MM/YYYY on a line of its own, found ${quote(line.text)}.`, line);
    } else if (continues) {
      open.text = joinWrapped(open.text, line.text);
      isWrapped = true;
    } else {
      // A paragraph that was pasted from release notes comes with its bullet.
      isInList = BULLET.test(line.text);
      paragraphs.push({ date, text: withoutBullet(line.text), line: line.number });
    }
    previous = line;
  }

  // A line break after an unwrapped paragraph shows that it is whole, full stop or not.
  const mayBeCut = isWrapped || !/[\r\n]\s*$/.test(text.slice(-200));
  if (mayBeCut && !isFinished(paragraphs.at(-1)?.text ?? '')) {
    const reason = `the file is cut off in the middle of a sentence, after "${previous.text.slice(-30)}".`;
    throw refuse(`${reason} If the paragraph is whole, close its brackets and end it with a full stop.`, previous);
  }
  return { title: title.text, titleLine: title.number, paragraphs };
}

/** Writes a sheet. The format has no line breaks inside a paragraph, so they become spaces. */
export function makeSheet(sheet: { title: string; paragraphs: readonly { date: string; text: string }[] }): string {
  const oneLine = (text: string): string => text.split(LINE_BREAK).map(tidy).filter(Boolean).join(' ');
  const pairs = sheet.paragraphs.flatMap(({ date, text }) => [
    date.split('-').reverse().join('/'),
    withoutBullet(oneLine(text)),
  ]);
  return `${[oneLine(sheet.title), ...pairs].join('\n\n')}\n`;
}

/** What a name such as `fugitive-codebreaker.pt-BR.txt` says. The card comes with spaces between its words. */
export function sheetFileHints(path: string): { card: string; locale: string | undefined } {
  const stem = basename(path)
    .normalize('NFC')
    .replace(/(\.(txt|text|md|gz))+$/i, '')
    .replace(/ ?\(\d+\)$/, '');
  const dot = stem.lastIndexOf('.');
  const tag = dot > 0 ? parseLocale(stem.slice(dot + 1)) : undefined;
  // "old" and "new" are well-formed tags too, but no language that the platform can format.
  const locale = tag && Intl.DateTimeFormat.supportedLocalesOf(tag).length > 0 ? tag : undefined;
  return { card: (locale ? stem.slice(0, dot) : stem).replace(/[-_\s]+/g, ' ').trim(), locale };
}

const BULLETS = new RegExp(`^(?:${BULLET.source.slice(1)})+`);
const withoutBullet = (text: string): string => text.replace(BULLETS, '') || text;

const LINE_BREAK = /\r\r?\n|[\r\n\v\f\u0085\u2028\u2029]/;

function readLines(text: string): Line[] {
  const lines: Line[] = [];
  for (const [index, raw] of text.split(LINE_BREAK).entries()) {
    const tidied = tidy(raw);
    if (!tidied) continue;
    const blanksBefore = index - (lines.at(-1)?.number ?? 0);
    lines.push({ text: tidied, number: index + 1, blanksBefore, date: readDateLine(tidied) });
  }
  return lines;
}

/** Drops what cannot be seen. */
function tidy(line: string): string {
  return withPlainSpaces(line.normalize('NFC').replace(/[\uFEFF\u200B\u00AD]/g, ''))
    .trim()
    .replace(/^[\u200E\u200F]|[\u200E\u200F]$/g, '');
}

/** In a file that is both wrapped and double-spaced, a blank line does not end a paragraph. */
function widestGapInsideSentence(body: Line[]): number {
  let widest = 0;
  for (const [index, line] of body.entries()) {
    const before = body[index - 1];
    if (before && !before.date && !endsSentence(before.text) && /^\p{Ll}/u.test(line.text)) {
      widest = Math.max(widest, line.blanksBefore);
    }
  }
  return widest;
}

function isFinished(paragraph: string): boolean {
  return endsSentence(paragraph) && paragraph.lastIndexOf('(') <= paragraph.lastIndexOf(')');
}

function dateFault(written: string, date: WrittenDate, body: Line[]): string {
  const isAnyDayFirst = body.some((line) => line.date?.isDayFirstByConvention && line.date.day > 12);
  return canOnlyBeMonthFirst(date) && !isAnyDayFirst
    ? `the date ${written} can only be month first. Write the file's dates day first (DD/MM/YYYY) or as YYYY-MM-DD.`
    : `the date ${written} is impossible: ${whyImpossible(date)}${date.isDayFirstByConvention ? ' (dates are day first)' : ''}.`;
}

function quote(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}
