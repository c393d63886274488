import { badInput } from '../../errors.js';
import { isHtml, isXml } from '../exchange/xml.js';
import type { Content, Format, OpenFile } from '../format.js';
import { isJsonStart } from '../publishers/format.js';
import { opensAsSheet } from '../sheet-dates.js';
import { readDocx } from './docx.js';
import { readHtml, readMarkdown } from './html.js';
import { BULLET, type Line } from './lines.js';
import { readPdf } from './pdf.js';
import { splitNotes } from './split.js';
import { readText } from './text.js';

/** Twenty times the longest real notes. */
const MAX_CHARACTERS = 4_000_000;
const DATE_LINE = /^\W{0,4}\d+[./-]\d+[./-]\d+\W{0,4}$/;
const COST_LINE = /^[*_> ]{0,4}(?:[{｛][^{}\n]{1,8}[}｝] ?){1,16}[*_\\ ]{0,4}$/;

function checkSize(characters: number, file: string | undefined): void {
  if (characters > MAX_CHARACTERS)
    throw badInput('the document has more than 4 million characters, far more than any release notes.', { file });
}

function notesOf(lines: Line[], { name: file }: OpenFile): Content {
  checkSize(
    lines.reduce((sum, { text }) => sum + text.length, 0),
    file,
  );
  if (lines.length === 0) throw badInput('the document has no text. Is it a scan?', { file });
  if (DATE_LINE.test(lines[1]?.text ?? '') && !lines.some(({ text }) => COST_LINE.test(text)))
    throw badInput('this is a ruling sheet, and no release notes. Save it as plain text.', { file });
  return { kind: 'notes', notes: splitNotes(lines) };
}

/** A sheet has dates, and notes have cards and bullets. */
function looksLikeNotes(file: OpenFile): boolean {
  const { text } = file;
  if (isJsonStart(text) || isXml(file)) return false;
  const lines = text.slice(0, MAX_CHARACTERS / 10).split(/\s*[\r\n]\s*/);
  const count = (pattern: RegExp): number => lines.filter((line) => pattern.test(line)).length;
  const [dates, costs, bullets] = [count(DATE_LINE), count(COST_LINE), count(BULLET)];
  // A sheet may have bullets too, or a cost that wrapping left alone on a line.
  if (opensAsSheet(text) && (costs === 0 || costs + bullets === 1)) return false;
  return costs > 0 ? dates <= 1 : dates === 0 && bullets > 1;
}

const isMarkdown = ({ name = '', text }: OpenFile): boolean =>
  /\.(md|markdown)(\.gz)?$/i.test(name) || /^(#{1,6} \S|\*\*\S.{0,100}\*\*)/m.test(text);

export const notesFormats: readonly Format[] = [
  {
    id: 'docx',
    name: 'Word',
    extensions: ['docx'],
    mediaType: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
    holds: ['notes'],
    container: 'docx',
    read: async (file) => notesOf(await readDocx(file), file),
  },
  {
    id: 'pdf',
    name: 'PDF',
    extensions: ['pdf'],
    mediaType: 'application/pdf',
    holds: ['notes'],
    container: 'pdf',
    read: async (file) => notesOf(await readPdf(file), file),
  },
  {
    id: 'html',
    name: 'HTML',
    extensions: ['html', 'htm'],
    mediaType: 'text/html',
    holds: ['notes'],
    recognizes: isHtml,
    read: async (file) => notesOf(await readHtml(file.text), file),
  },
  {
    id: 'markdown',
    name: 'Markdown',
    extensions: ['md', 'markdown'],
    mediaType: 'text/markdown',
    holds: ['notes'],
    recognizes: (file) => isMarkdown(file) && looksLikeNotes(file),
    async read(file) {
      checkSize(file.text.length, file.name);
      return notesOf(await readMarkdown(file.text), file);
    },
  },
  {
    id: 'notes',
    name: 'release notes as text',
    extensions: ['txt'],
    mediaType: 'text/plain',
    holds: ['notes'],
    recognizes: looksLikeNotes,
    read(file) {
      checkSize(file.text.length, file.name);
      return notesOf(readText(file.text), file);
    },
  },
];
