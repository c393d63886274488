import { wordSet } from '../../text/words.js';
import { isUnspaced, type Line, LineWriter } from './lines.js';

const UNSEEN = wordSet('head title script style noscript template svg nav footer button select rt rp');
const BLOCKS = wordSet(`
  p div li ul ol h1 h2 h3 h4 h5 h6 hr tr td th dt dd pre blockquote section article main header figure figcaption`);

export async function readHtml(html: string): Promise<Line[]> {
  const { Parser } = await import('htmlparser2');
  const writer = new LineWriter();
  const depth = { unseen: 0, item: 0, heading: 0, pre: 0 };
  const endLine = (): boolean => writer.endLine({ isItem: depth.item > 0, isHeading: depth.heading > 0 });
  const cross = (name: string, step: number): void => {
    if (UNSEEN.has(name)) depth.unseen += step;
    if (!BLOCKS.has(name)) return;
    if (name === 'p' && depth.item > 0) {
      writer.wrap();
      return;
    }
    endLine();
    writer.leaveSpace();
    if (name === 'li') depth.item += step;
    else if (name === 'pre') depth.pre += step;
    else if (/^h\d$/.test(name)) depth.heading += step;
  };
  new Parser({
    onopentag(name, { alt = '' }) {
      cross(name, 1);
      if (depth.unseen > 0) return;
      if (name === 'br') depth.item > 0 ? writer.wrap() : endLine();
      // A page may draw a symbol as a picture.
      else if (name === 'img' && /^(\{[^{}]+\}|[\dWUBRGCXTQES/]{1,3})$/.test(alt))
        writer.write(alt.startsWith('{') ? alt : `{${alt}}`);
    },
    ontext(text) {
      if (depth.unseen > 0) return;
      for (const [at, part] of text.split(/\r?\n/).entries()) {
        if (at > 0 && depth.pre > 0) endLine();
        else if (at > 0 && !isUnspaced(part.trimStart().charAt(0))) writer.wrap();
        writer.write(at > 0 ? part.trimStart() : part);
      }
    },
    onclosetag: (name) => cross(name, -1),
  }).end(html);
  endLine();
  return writer.lines;
}

export async function readMarkdown(text: string): Promise<Line[]> {
  const { marked } = await import('marked');
  // A card's lines stand under each other, and the rule that ends a card makes no heading of its last line.
  return readHtml(await marked.parse(text.replace(/^(-{4,}\s*)$/gm, '\n$1'), { breaks: true }));
}
