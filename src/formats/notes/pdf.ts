import { badInput } from '../../errors.js';
import { countOf } from '../../text/similarity.js';
import type { OpenFile } from '../format.js';
import { type Line, tidyLine, withoutTypesetSpaces } from './lines.js';
import { type Row, unwrap } from './unwrap.js';

const MAX_PAGES = 1000;

/** A run of text, as pdf.js gives it. */
export interface TextItem {
  readonly str: string;
  readonly transform: readonly number[];
  readonly width: number;
  readonly height: number;
}

interface PlacedRow {
  text: string;
  left: number;
  right: number;
  size: number;
  /** From the foot of the page. */
  y: number;
}

function rowsOf(items: readonly TextItem[]): PlacedRow[] {
  const rows: PlacedRow[] = [];
  for (const { str, transform, width, height } of items) {
    const [left = 0, y = 0] = transform.slice(4);
    const row = rows.at(-1);
    if (!str.trim()) {
      if (row) row.text += str;
    } else if (row && Math.abs(row.y - y) < Math.max(row.size, height) * 0.6) {
      row.text += str;
      row.right = Math.max(row.right, left + width);
      row.size = Math.max(row.size, height);
    } else rows.push({ text: str, left, right: left + width, size: height, y });
  }
  for (const row of rows) row.text = tidyLine(row.text);
  return rows.filter(({ text }) => text);
}

/** Page numbers and running heads: the same words, but for their digits, at the same edge of most pages. */
function withoutFurniture(pages: PlacedRow[][]): PlacedRow[][] {
  const keyOf = ({ text, y }: PlacedRow): string => `${Math.round(y)} ${text.replace(/\d+/g, '0')}`;
  const edgesOf = (rows: PlacedRow[]): PlacedRow[] =>
    rows.toSorted((a, b) => a.y - b.y).filter((_, at) => at < 2 || at >= rows.length - 2);
  const counts = countOf(pages.flatMap((rows) => [...new Set(edgesOf(rows).map(keyOf))]));
  const least = Math.max(2, pages.length * 0.6);
  return pages.map((rows) => rows.filter((row) => (counts.get(keyOf(row)) ?? 0) < least));
}

/** The distance between two rows of one paragraph. */
function leadingOf(pages: PlacedRow[][]): number {
  const steps = pages.flatMap((rows) => rows.slice(1).map(({ y }, at) => (rows[at]?.y ?? 0) - y));
  const downward = steps.filter((step) => step > 0).sort((a, b) => a - b);
  return downward[Math.floor(downward.length * 0.3)] ?? 0;
}

export function linesOfPages(items: readonly (readonly TextItem[])[]): Line[] {
  const pages = withoutFurniture(items.map(rowsOf));
  const leading = leadingOf(pages);
  const rows = pages.flatMap((page) =>
    page.map((row, at): Row => ({ ...row, isApart: (page[at - 1]?.y ?? row.y) - row.y > leading * 1.35 })),
  );
  return unwrap(rows).map((line) => ({ ...line, text: withoutTypesetSpaces(line.text) }));
}

async function readPages({ bytes, name: file }: OpenFile): Promise<TextItem[][]> {
  const { getDocumentProxy } = await import('unpdf');
  // A copy, since pdf.js takes the buffer away.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, isEvalSupported: false });
  try {
    if (pdf.numPages > MAX_PAGES)
      throw badInput(`the PDF has ${pdf.numPages} pages, and the limit is ${MAX_PAGES}.`, { file });
    const pages: TextItem[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      pages.push(items.filter((item: object) => 'str' in item));
    }
    return pages;
  } finally {
    await pdf.destroy();
  }
}

export async function readPdf(open: OpenFile): Promise<Line[]> {
  const place = { file: open.name };
  // pdf.js would make what it can of the part that is there.
  if (!Buffer.from(open.bytes.subarray(-2048)).includes('%%EOF'))
    throw badInput('the PDF is cut off. Download or copy it again.', place);
  const pages = await readPages(open).catch((error: Error) => {
    if (error.name === 'PasswordException')
      throw badInput('the PDF is locked with a password. Save a copy without one.', place);
    throw error.name.endsWith('Exception') ? badInput('the PDF is damaged. Download or copy it again.', place) : error;
  });
  const lines = linesOfPages(pages);
  if (lines.reduce((sum, { text }) => sum + text.length, 0) < 10 * pages.length)
    throw badInput('the PDF has no text: it is a scan. Run it through text recognition (OCR) first.', place);
  return lines;
}
