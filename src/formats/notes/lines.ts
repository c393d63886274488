/** What every container's reader gives: a paragraph, or one line of a card. */
export interface Line {
  text: string;
  /** An item of a list, whose bullet is not in the text. */
  isItem?: boolean;
  isHeading?: boolean;
  /** A blank line, a rule or a change of indentation stands before it. */
  isApart?: boolean;
}

const SENTENCE_END = /[.!?…。！？．؟।] ?[\p{Pe}\p{Pf}\p{Pi}"'＃ \u00A0\u202F]{0,6}$/u;
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\u3000-\\u303Fー\\uFF00-\\uFF65';
const UNSPACED_LETTER = new RegExp(`[${UNSPACED}]`, 'u');

/** `*` is no bullet in a size, nor `-` in a cost or a rule. Word's own bullets come as private characters. */
export const BULLET = /^(?:[*＊](?![/*+]\S{0,3}$)|[•●▪■◦‣・·\uF0A7\uF0B7]|[-–—](?= \S))\s*/;

export const endsSentence = (text: string): boolean => SENTENCE_END.test(text.slice(-12));
export const isUnspaced = (letter: string): boolean => UNSPACED_LETTER.test(letter);

/** Puts together a paragraph that was wrapped between these two parts. */
export function joinWrapped(before: string, after: string): string {
  if (isUnspaced(before.slice(-1)) || isUnspaced(after.charAt(0))) return before + after;
  // "face-" + "down" is one word; "Spontan-" + "oder Hexereikarte" is not.
  const isBrokenAtHyphen =
    /[\p{L}\d][-—]$/u.test(before.slice(-3)) && !/^(and|or|und|oder|bzw\.|и|или)( |$)/.test(after);
  return before + (isBrokenAtHyphen ? '' : ' ') + after;
}

/** Some PDF fonts give a radical for the character that looks the same. NFKC knows the Kangxi ones, but not these. */
const RADICALS = new Map(
  '⺠民 ⻄西 ⻅见 ⻆角 ⻉贝 ⻋车 ⻑長 ⻓长 ⻔门 ⻘青 ⻙韦 ⻚页 ⻛风 ⻜飞 ⻝食 ⻢马 ⻣骨 ⻤鬼 ⻥鱼 ⻦鸟 ⻧卤 ⻨麦 ⻩黄 ⻪黾 ⻫斉 ⻬齐 ⻭歯 ⻮齿 ⻯竜 ⻰龙 ⻲亀 ⻳龟 ⻁虎 ⺟母'
    .split(' ')
    .map((pair) => [pair.charAt(0), pair.charAt(1)]),
);

/** The no-break spaces of French punctuation are meant, and stay. */
export const withPlainSpaces = (line: string): string =>
  line.replace(/[^\S\u3000]+/g, (space, at: number) =>
    /^[\u00A0\u202F]$/.test(space) && (line[at - 1] === '«' || /[:;!?»]/.test(line[at + 1] ?? '')) ? space : ' ',
  );

/** Drops what cannot be seen, and mends what a font has garbled. */
export function tidyLine(text: string): string {
  return (
    withPlainSpaces(text.replace(/[\uFEFF\u200B\u00AD]/g, '').replaceAll('\u3000', ' '))
      .replace(/[\u2E80-\u2FDF\uFB00-\uFB06]/g, (letter) => RADICALS.get(letter) ?? letter.normalize('NFKC'))
      // A minus sign that the font does not name.
      .replace(/\0(?=\s?[\dX])/g, '-')
      .replace(/[\p{Cc}\p{Cs}]/gu, '')
      // Normalizing a long run of accents takes quadratic time.
      .replace(/(\p{M}{30})\p{M}+/gu, '$1')
      .normalize('NFC')
      .trim()
  );
}

const TYPESETTERS_SPACE = new RegExp(`(?<=[${UNSPACED}]) | (?=[${UNSPACED}])`, 'gu');

/** A typesetter leaves room between Chinese and Latin letters, which a PDF's reader takes for a space. */
export const withoutTypesetSpaces = (text: string): string => text.replace(TYPESETTERS_SPACE, '');

/** Collects the lines of a container that marks its paragraphs. */
export class LineWriter {
  readonly lines: Line[] = [];
  private text = '';
  private isApart = false;

  write(text: string): void {
    this.text += text;
  }

  /** Returns whether the line had any text. */
  endLine(marks: Pick<Line, 'isItem' | 'isHeading'> = {}): boolean {
    const text = tidyLine(this.text);
    this.text = '';
    if (!text) return false;
    this.lines.push({ text, ...marks, isApart: this.isApart });
    this.isApart = false;
    return true;
  }

  /** A line break inside a list's item does not end it. */
  wrap(): void {
    if (!isUnspaced(this.text.slice(-1))) this.text += ' ';
  }

  leaveSpace(): void {
    this.isApart = true;
  }
}
