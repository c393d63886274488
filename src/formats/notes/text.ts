import { endsSentence, isUnspaced, type Line, tidyLine } from './lines.js';
import { type Row, unwrap } from './unwrap.js';

/** In columns. A longer row shows that paragraphs were not wrapped. */
const WIDEST_WRAP = 200;

const widthOf = (text: string): number => [...text].reduce((sum, letter) => sum + (isUnspaced(letter) ? 2 : 1), 0);

export function readText(text: string): Line[] {
  const raw = text.split(/\r\n?|[\n\v\f\u2028\u2029]/);
  const rows = raw.flatMap((each, at): Row | [] => {
    const tidied = tidyLine(each);
    const left = each.length - each.trimStart().length;
    const right = left + widthOf(tidied.slice(0, 2 * WIDEST_WRAP));
    return tidied ? { text: tidied, left, right, size: 2, isApart: !raw[at - 1]?.trim() } : [];
  });
  const widest = rows.reduce((most, { right }) => Math.max(most, right), 0);
  const long = rows.filter(({ right }) => right > 0.8 * widest);
  const unfinished = long.filter((row) => !endsSentence(row.text));
  const isWrapped = long.filter(({ right }) => right <= WIDEST_WRAP).length > 1 && unfinished.length > long.length / 2;
  return isWrapped ? unwrap(rows) : rows.map(({ text, isApart }) => ({ text, isApart }));
}
