// Text for chat: `[[name]]` in, and messages out.

export type TextFormat = 'text' | 'markdown';

const MENTION = /\[\[([^[\]]+)\]\]/g;
const ZERO_WIDTH_SPACE = '\u200b';
const CONTINUED = '… ';

/** Each name once, in order. Other bots' marks are left off: `[[!name]]`, `[[$name]]`, `[[name|SET]]`. */
export function mentionsIn(message: string): string[] {
  const names = new Map<string, string>();
  // Some chat clients escape the brackets that a user types.
  for (const [, inner = ''] of message.replace(/\\([[\]])/g, '$1').matchAll(MENTION)) {
    const name = (inner.split('|')[0] ?? '').trim().replace(/^[!$?#]\s*/, '');
    if (name !== '' && !names.has(name.toLowerCase())) names.set(name.toLowerCase(), name);
  }
  return [...names.values()];
}

/** For the middle of a line: it starts no emphasis, link, tag or new block, and pings nobody. */
export function escapeFor(format: TextFormat, text: string): string {
  const line = text.replace(/\s+/g, ' ').replace(/@(?=[\p{L}\d!&])/gu, `@${ZERO_WIDTH_SPACE}`);
  return format === 'text' ? line : line.replace(/[\\*_~`|<>[\]#]|&(?=#?\w+;)|:(?=\/\/)/g, '\\$&');
}

/** Where to cut so that at most `room` units are left: at a space if there is one, never inside an escape or a character. */
function cutPoint(text: string, room: number): number {
  const space = text.lastIndexOf(' ', room);
  if (space > room / 2) return space;
  const backslashes = /\\*$/.exec(text.slice(0, room))?.[0].length ?? 0;
  return backslashes % 2 === 1 || /[\uD800-\uDBFF]/.test(text[room - 1] ?? '') ? room - 1 : room;
}

function piecesOf(line: string, maxLength: number): string[] {
  const pieces: string[] = [];
  let rest = line;
  while (rest.length > maxLength) {
    const cut = cutPoint(rest, maxLength);
    pieces.push(rest.slice(0, cut));
    rest = CONTINUED + rest.slice(cut).trimStart();
  }
  return [...pieces, rest];
}

/** A card's title, and a line for each ruling. */
export interface Section {
  readonly heading?: string;
  readonly lines: readonly string[];
}

/** The parts of one text, with a blank line between sections. */
export function* sectionTexts(sections: Iterable<Section>): Generator<string> {
  let gap = '';
  for (const { heading, lines } of sections) {
    yield `${gap}${[heading ?? [], lines].flat().join('\n')}\n`;
    gap = '\n';
  }
}

/** Breaks between rulings. Only one that is longer than a whole message is cut. */
export function* messagesOf(sections: Iterable<Section>, maxLength: number): Generator<string> {
  let message: string | undefined;
  for (const { heading, lines } of sections) {
    const blocks = [heading ?? [], lines].flat().flatMap((line) => piecesOf(line, maxLength));
    // A title stays with its first ruling, where they fit together.
    const opening = blocks.slice(0, 2).join('\n');
    if (heading !== undefined && opening.length <= maxLength) blocks.splice(0, 2, opening);
    for (const [index, block] of blocks.entries()) {
      const joined = `${message}${index === 0 ? '\n\n' : '\n'}${block}`;
      const fits = message !== undefined && joined.length <= maxLength;
      if (message !== undefined && !fits) yield message;
      message = fits ? joined : block;
    }
  }
  if (message !== undefined) yield message;
}
