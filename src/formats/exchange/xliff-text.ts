import type { OpenFile } from '../format.js';
import { hasRoot, localName, textOf, type XmlElement, xmlOf } from './xml.js';

/** A tool may have turned a mana symbol into a placeholder: it reads as what it stands for. */
function placeholder(element: XmlElement, originalData: ReadonlyMap<string, string>): string | undefined {
  const { attributes } = element;
  if (localName(element) === 'cp') {
    const codePoint = Number.parseInt(attributes.hex ?? '', 16);
    return codePoint >= 0 && codePoint <= 0x10ffff ? String.fromCodePoint(codePoint) : '\ufffd';
  }
  if (['bpt', 'ept', 'it'].includes(localName(element)) || attributes.mtype === 'x-sdl-deleted') return '';
  if (element.children.length > 0) return undefined;
  return originalData.get(attributes.dataRef ?? '') ?? attributes['equiv-text'] ?? attributes.equiv ?? '';
}

/** The text of a source or target of either XLIFF version. */
export function xliffText(
  element: XmlElement | undefined,
  originalData: ReadonlyMap<string, string> = new Map(),
): string {
  const text = textOf(element, (inline) => placeholder(inline, originalData));
  // Without xml:space="preserve", an indented line is a pretty-printer's work and no line break of the translator's.
  return element?.preserveWhitespace ? text : text.replace(/\s+/g, (space) => (/\n[ \t]/.test(space) ? ' ' : space));
}

export function isXliff(file: OpenFile, major: 1 | 2): boolean {
  if (!hasRoot(file, 'xliff')) return false;
  const { version, srcLang } = xmlOf(file).root.attributes;
  return (version ?? (srcLang ? '2.0' : '1.2')).startsWith(`${major}.`);
}
