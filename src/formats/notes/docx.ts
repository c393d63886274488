import { badInput } from '../../errors.js';
import type { OpenFile } from '../format.js';
import { zipEntries } from '../open/archives.js';
import { type Line, LineWriter } from './lines.js';

/** Of the document's text, unpacked. The longest real notes have under 3 MB. */
const MAX_UNPACKED_BYTES = 32 * 2 ** 20;
const BODY = /^word\/document\d*\.xml$/;
/** Text that tracked changes have moved away, a paragraph's former style, and a drawing's second copy. */
const UNSEEN = new Set(['w:moveFrom', 'w:pPrChange', 'mc:Fallback']);
const CHARACTERS: Record<string, string> = { 'w:tab': ' ', 'w:noBreakHyphen': '-' };

export async function readDocx(open: OpenFile): Promise<Line[]> {
  const [body] = Object.values(await zipEntries(open, (path) => BODY.test(path), MAX_UNPACKED_BYTES));
  if (!body) throw badInput('the Word document is damaged or cut off: it has no text part.', { file: open.name });
  const { Parser } = await import('htmlparser2');
  const writer = new LineWriter();
  let marks = { isItem: false, isHeading: false };
  let [style, lastStyle] = ['', ''];
  let isText = false;
  let unseen = 0;
  const endLine = (): void => {
    if (!writer.endLine(marks)) writer.leaveSpace();
  };
  const parser = new Parser(
    {
      onopentag(name, { 'w:val': value = '' }) {
        if (UNSEEN.has(name)) unseen += 1;
        if (unseen > 0) return;
        isText = name === 'w:t';
        if (name === 'w:pStyle') {
          style = value;
          if (style !== lastStyle) writer.leaveSpace();
          marks = { isItem: /point|bullet/i.test(style), isHeading: /^(heading|title)/i.test(style) };
        } else if (name === 'w:numId') marks.isItem = value !== '0' && !marks.isHeading;
        else if (name === 'w:br' || name === 'w:cr') marks.isItem ? writer.wrap() : endLine();
        else writer.write(CHARACTERS[name] ?? '');
      },
      ontext: (text) => isText && writer.write(text),
      onclosetag(name) {
        isText = false;
        if (UNSEEN.has(name)) unseen -= 1;
        if (name !== 'w:p' || unseen > 0) return;
        endLine();
        [style, lastStyle, marks] = ['', style, { isItem: false, isHeading: false }];
      },
    },
    { xmlMode: true },
  );
  parser.end(Buffer.from(body).toString());
  return writer.lines;
}
