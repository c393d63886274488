import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { badInput } from '../../errors.js';
import type { OpenFile } from '../format.js';
import { opensAsSheet } from '../sheet-dates.js';

export type { XmlElement };

const maxDepth = 100;

export interface XmlFile {
  readonly root: XmlElement;
  readonly file: string | undefined;
  lineOf(element: XmlElement): number;
}

function lineFinder(text: string): (offset: number) => number {
  const starts = Array.from(text.matchAll(/\r\n?|\n/g), ({ index }) => index);
  return (offset) => {
    let low = 0;
    for (let high = starts.length; low < high; ) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

const tooDeep = (element: XmlElement, depth: number): boolean =>
  depth > maxDepth || element.children.some((child) => child instanceof XmlElement && tooDeep(child, depth + 1));

/** The parser never reads a DTD: an entity that one declares is an error, not an expansion. */
export function readXml(source: string, file?: string): XmlFile {
  // XML allows nothing before its declaration, but editors leave blank lines there.
  const text = source.trimStart();
  const skipped = source.length - text.length;
  const lineAt = lineFinder(source);
  const nesting = badInput(`elements are nested more than ${maxDepth} deep.`, { file });
  try {
    const { root } = parseXml(text, { includeOffsets: true });
    if (!root || tooDeep(root, 1)) throw nesting;
    return { root, file, lineOf: (element) => lineAt(element.start + skipped) };
  } catch (error) {
    if (error instanceof RangeError) throw nesting;
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.replace(/ \(line \d+, column \d+\)\n.*/s, '').slice(0, 200);
    const hint = cause.startsWith('Named entity') ? ' Entities from a DTD are never expanded.' : '';
    const line = error.line + lineAt(skipped) - 1;
    throw badInput(`not well-formed XML: ${cause.replace(/\.$/, '')}.${hint}`, { file, line });
  }
}

export const localName = ({ name }: XmlElement): string => name.slice(name.indexOf(':') + 1);

/** A sheet's title may be `<Туман>`, so a lone tag is not enough: it has attributes, or another tag follows. */
const XML_START = /^\s*<(?:\?xml|!DOCTYPE|!--|[a-z][\w:.-]*(?:\s+[\w:.-]+\s*=|\s*\/>|\s*>\s*[<&]))/i;
const parsed = new WeakMap<OpenFile, XmlFile>();

/** By its first element, whatever is declared before it. */
const startsAsHtml = (text: string): boolean =>
  /^<(?:!doctype html|html|head|meta|title|style|body|main|article|section|div|h[1-6]|p|ul)[\s>]/i.test(
    text.slice(0, 4096).replace(/^(?:\s|<\?xml[^>]*>|<!--.*?-->)+/s, ''),
  );

export const isHtml = ({ text }: OpenFile): boolean => startsAsHtml(text) && !opensAsSheet(text);

export const isXml = ({ text }: OpenFile): boolean =>
  XML_START.test(text) && !startsAsHtml(text) && !opensAsSheet(text);

/** Parsed once, however many formats look at it. */
export function xmlOf(file: OpenFile): XmlFile {
  const xml = parsed.get(file) ?? readXml(file.text, file.name);
  parsed.set(file, xml);
  return xml;
}

export const hasRoot = (file: OpenFile, ...names: string[]): boolean =>
  isXml(file) && names.includes(localName(xmlOf(file).root));

export const childrenNamed = (parent: XmlElement, ...names: string[]): XmlElement[] =>
  parent.children.filter(
    (child): child is XmlElement => child instanceof XmlElement && names.includes(localName(child)),
  );

/** The outermost elements with one of these names, in document order. */
export const descendantsNamed = (parent: XmlElement, ...names: string[]): XmlElement[] =>
  parent.children.flatMap((child) => {
    if (!(child instanceof XmlElement)) return [];
    return names.includes(localName(child)) ? [child] : descendantsNamed(child, ...names);
  });

export const languageOf = ({ attributes }: XmlElement): string | null =>
  (attributes['xml:lang'] ?? attributes.lang)?.trim() || null;

/** The text inside an element. `inline` gives what an inline element stands for, or undefined to read its content. */
export function textOf(element: XmlElement | undefined, inline: (element: XmlElement) => string | undefined): string {
  return Array.from(element?.children ?? [], (child) => {
    if (child instanceof XmlText) return child.text;
    return child instanceof XmlElement ? (inline(child) ?? textOf(child, inline)) : '';
  }).join('');
}

const references = new Map(Object.entries({ '&': '&amp;', '<': '&lt;', '>': '&gt;', '\r': '&#13;' }));

/** For element content. A character that XML cannot carry at all becomes U+FFFD. */
export const escapeXml = (text: string): string =>
  text
    .replace(/[&<>\r]/g, (character) => references.get(character) ?? character)
    .replace(/(?![\t\n\x7f-\x9f])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');

export const attribute = (value: string): string => `"${escapeXml(value).replaceAll('"', '&quot;')}"`;

export const xmlDocument = (lines: readonly string[]): string =>
  `<?xml version="1.0" encoding="UTF-8"?>\n${lines.join('\n')}\n`;
