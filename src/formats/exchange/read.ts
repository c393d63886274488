import { isUtf8 } from 'node:buffer';
import { badInput, hasCode } from '../../errors.js';
import { parseLocale } from '../../text/locale.js';
import { type DecodeOptions, decodeText, detectUtf16 } from '../decode.js';
import { findCsvHeader, readCsv } from './csv.js';
import { readPo } from './po.js';
import type { ExchangeFile } from './records.js';
import { readTbx } from './tbx.js';
import { readTmx } from './tmx.js';
import { readXliff1 } from './xliff1.js';
import { readXliff2 } from './xliff2.js';
import { localName, readXml } from './xml.js';

/** Room for the whole corpus, translated, in the wordiest format. */
export const maxExchangeBytes = 64 * 2 ** 20;
const maxEntries = 500_000;

const xmlStart = /^\s*<(?:\?xml|!DOCTYPE|!--|(?:\w+:)?(?:xliff|tmx|martif|tbx)[\s>])/i;
const poKeyword = /^[ \t]*(?:#~ )?msg(?:id|ctxt|str)[ \t]*"/m;

function readXmlFile(text: string, file: string | undefined): ExchangeFile {
  const xml = readXml(text, file);
  const { root } = xml;
  const place = { file, line: xml.lineOf(root) };
  switch (localName(root)) {
    case 'xliff': {
      const version = root.attributes.version ?? (root.attributes.srcLang ? '2.0' : '1.2');
      if (version.startsWith('1.')) return readXliff1(xml);
      if (version.startsWith('2.')) return readXliff2(xml);
      throw badInput(`expected XLIFF version 1.2 or 2.0, found “${version}”.`, place);
    }
    case 'tmx':
      return readTmx(xml);
    case 'martif':
    case 'tbx':
      return readTbx(xml);
    default:
      throw badInput(`expected XLIFF, TMX or TBX, found XML that starts with <${root.name}>.`, place);
  }
}

function readText(text: string, file: string | undefined): ExchangeFile | undefined {
  if (xmlStart.test(text)) return readXmlFile(text, file);
  const firstStatement = /^[ \t]*[^#\s].*/m.exec(text)?.[0] ?? '';
  const header = poKeyword.test(firstStatement) ? undefined : findCsvHeader(text);
  if (header) return readCsv(text, header, file);
  return poKeyword.test(text) ? readPo(text, file) : undefined;
}

function decodeAsDeclared(bytes: Uint8Array, raw: string): string | undefined {
  const declared = /^\s*<\?xml[^>]*encoding=["']([\w-]+)|^"Content-Type:[^"]*charset=([\w-]+)/im.exec(
    raw.slice(0, 8192),
  );
  const label = declared?.[1] ?? declared?.[2];
  if (!label || /^utf/i.test(label)) return undefined;
  try {
    return new TextDecoder(label, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Tags are ASCII, so the file can name its language, and with it the likely code page, before it is decoded. */
function declaredLocale(raw: string): string | undefined {
  try {
    const content = readText(raw, undefined);
    const [first] = (content?.kind === 'glossary' ? content.terms : content?.units) ?? [];
    return parseLocale(first?.locale ?? '');
  } catch (error) {
    if (hasCode(error, 'BAD_INPUT')) return undefined;
    throw error;
  }
}

/** Editors save as Unicode without mending the declaration, so it counts only where the bytes are not Unicode. */
function decode(bytes: Uint8Array, { file, locale }: DecodeOptions): string {
  if (isUtf8(bytes) || detectUtf16(bytes)) return decodeText(bytes, { file, locale });
  const raw = Buffer.from(bytes).toString('latin1');
  return decodeAsDeclared(bytes, raw) ?? decodeText(bytes, { file, locale: declaredLocale(raw) ?? locale });
}

/** Reads PO, XLIFF, TMX, TBX or CSV, told by content. Undefined for any other text, such as a sheet. */
export function readExchangeFile(bytes: Uint8Array, options: DecodeOptions = {}): ExchangeFile | undefined {
  const { file } = options;
  const content = readText(decode(bytes, options), file);
  if (content && (content.kind === 'glossary' ? content.terms : content.units).length > maxEntries)
    throw badInput(`the file has more than ${maxEntries.toLocaleString('en')} entries. Split it.`, { file });
  return content;
}
