// A PDF, or a text that was wrapped, has rows and no paragraphs. Where each row ends tells them apart.
import { groupBy } from '../../runtime/collections.js';
import { BULLET, endsSentence, isUnspaced, joinWrapped, type Line } from './lines.js';

export interface Row {
  readonly text: string;
  readonly left: number;
  readonly right: number;
  /** The font's, in the same unit. */
  readonly size: number;
  /** More than the usual room stands above it. */
  readonly isApart: boolean;
}

const ROWS_OF_A_COLUMN = 12;
/** A row that stops in mid-sentence after this share of its column was wrapped. */
const MOSTLY_FULL = 0.7;

function usualRight(rows: readonly Row[]): number {
  const rights = rows.map(({ right }) => right).sort((a, b) => a - b);
  return rights[Math.floor(rights.length * 0.97)] ?? 0;
}

/** Cards are often set in a narrower column than the notes. */
function marginFinder(rows: readonly Row[]): (row: Row) => number {
  const columnOf = ({ left }: Row): string => String(Math.round(left / 4));
  const widest = usualRight(rows);
  const margins = new Map<string, number>();
  for (const [column, some] of groupBy(rows, columnOf))
    if (some.length >= ROWS_OF_A_COLUMN) margins.set(column, usualRight(some));
  return (row) => {
    const margin = margins.get(columnOf(row)) ?? widest;
    return margin - row.left > 18 * row.size ? margin : widest;
  };
}

function firstWordWidth({ text, left, right, size }: Row): number {
  // A closing mark may not start a row, and takes the character before it along.
  if (isUnspaced(text.charAt(0))) return size * (/^.[\p{P}]/u.test(text) ? 2.2 : 1.2);
  return ((right - left) * (text.search(/[ \u3000-\u9fff]|$/) + 2)) / text.length;
}

export function unwrap(rows: readonly Row[]): Line[] {
  const marginOf = marginFinder(rows);
  const isMostlyFull = (row: Row): boolean => row.right - row.left > MOSTLY_FULL * (marginOf(row) - row.left);
  const continues = (above: Row, row: Row, first: Row): boolean => {
    if (row.isApart || BULLET.test(row.text) || !isMostlyFull(above)) return false;
    if (!endsSentence(above.text)) return true;
    const hangs = BULLET.test(first.text) && row.left > first.left + row.size / 4;
    const hadNoRoom = above.right + firstWordWidth(row) > marginOf(above);
    const isInColumn = above === first || Math.abs(row.left - above.left) < row.size / 2;
    // The next card's name may stand just where a paragraph's next row would.
    const isProse = endsSentence(row.text) || isMostlyFull(row);
    return isInColumn && isProse && (hangs || hadNoRoom);
  };

  const lines: Line[] = [];
  let first: Row | undefined;
  for (const [at, row] of rows.entries()) {
    const [above, open] = [rows[at - 1], lines.at(-1)];
    if (above && open && first && continues(above, row, first)) {
      open.text = joinWrapped(open.text, row.text);
      continue;
    }
    const isShifted = first !== undefined && Math.abs(row.left - first.left) > row.size / 2;
    lines.push({ text: row.text, isApart: row.isApart || isShifted });
    first = row;
  }
  return lines;
}
