// gettext-parser writes our PO but does not read it: it gives no line numbers, keeps only the last of two equal
// entries, and reads past a missing quote, any of which would lose a translation without a word.
import { badInput } from '../../errors.js';
import { excerpt } from './unit-fields.js';

export interface PoEntry {
  /** Of its first keyword. */
  line: number;
  obsolete: boolean;
  flags: string[];
  /** The developer's, after `#.`, and the translator's, after a bare `#`. */
  comments: string[];
  remarks: string[];
  /** By keyword: msgctxt, msgid, msgid_plural, msgstr, msgstr[0]… */
  fields: Map<string, string>;
}

const escapes = new Map(
  Object.entries({ n: '\n', t: '\t', r: '\r', a: '\x07', b: '\b', f: '\f', v: '\v', '"': '"', "'": "'", '\\': '\\' }),
);
const mayFollow = new Map([
  ['', /^msg(ctxt|id)$/],
  ['msgctxt', /^msgid$/],
  ['msgid', /^msg(str|id_plural)$/],
  ['msgid_plural', /^msgstr\[/],
]);

const newEntry = (): PoEntry => ({ line: 0, obsolete: false, flags: [], comments: [], remarks: [], fields: new Map() });

function unquote(quoted: string, fail: (reason: string) => never): string {
  if (!quoted.startsWith('"')) fail(`expected a quoted string, found “${excerpt(quoted)}”.`);
  // With escapes hidden, quotes alternate between opening and closing a string.
  const parts = quoted.replace(/\\./gs, '__').split('"');
  if (parts.some((part, index) => index % 2 === 0 && part.trim() && !/^\s*#/.test(part))) {
    fail('a quote inside a string must be written \\".');
  }
  if (parts.length % 2 === 0) fail('the string has no closing quote.');
  let offset = 0;
  const strings = parts.map((part, index) => {
    offset += part.length + 1;
    return index % 2 === 1 ? quoted.slice(offset - part.length - 1, offset - 1) : '';
  });
  return strings.join('').replace(/(?:\\(?:[0-7]{1,3}|x[\da-fA-F]{1,2}))+|\\(.)/gs, (found, letter?: string) => {
    if (letter !== undefined) return escapes.get(letter) ?? fail(`${found} is no escape; write a backslash as \\\\.`);
    const codes = found.split('\\').slice(1);
    const bytes = codes.map((code) =>
      code[0] === 'x' ? Number.parseInt(code.slice(1), 16) : Number.parseInt(code, 8),
    );
    return new TextDecoder().decode(Uint8Array.from(bytes));
  });
}

export function readPoEntries(text: string, file?: string): PoEntry[] {
  const entries: PoEntry[] = [];
  let entry = newEntry();
  let keyword = '';
  let line = 0;
  const fail = (reason: string): never => {
    throw badInput(reason, { file, line });
  };
  const closeIfComplete = (): void => {
    if (!keyword.startsWith('msgstr')) return;
    entries.push(entry);
    entry = newEntry();
    keyword = '';
  };

  for (const raw of text.split(/\r\n?|\n/)) {
    line += 1;
    const trimmed = raw.trim();
    const obsolete = /^#~(?!\|)/.test(trimmed);
    const content = obsolete ? trimmed.slice(2).trim() : trimmed;
    if (!content) continue;
    if (content.startsWith('#')) {
      closeIfComplete();
      if (content.startsWith('#,'))
        entry.flags.push(
          ...content
            .slice(2)
            .split(',', 100)
            .map((flag) => flag.trim()),
        );
      else if (content.startsWith('#.')) entry.comments.push(content.slice(2).trim());
      else if (/^#\s/.test(content)) entry.remarks.push(content.slice(1).trim());
      continue;
    }
    if (content.startsWith('"')) {
      if (!keyword) fail('a string must follow msgid or msgstr.');
      entry.fields.set(keyword, entry.fields.get(keyword) + unquote(content, fail));
      continue;
    }
    const next =
      /^msg(?:ctxt|id_plural|id|str(?:\[\d+\])?)(?=[\s"]|$)/.exec(content)?.[0] ??
      fail(`expected msgid, msgstr, a quoted string or a comment, found “${excerpt(content)}”.`);
    if (!next.startsWith('msgstr')) closeIfComplete();
    const allowed = mayFollow.get(keyword)?.test(next) ?? (keyword !== 'msgstr' && next.endsWith(']'));
    if (!allowed) fail(keyword ? `${next} cannot follow ${keyword}.` : `${next} has no msgid before it.`);
    if (!keyword) Object.assign(entry, { line, obsolete });
    keyword = next;
    const rest = content.slice(next.length).trim();
    entry.fields.set(keyword, rest ? unquote(rest, fail) : '');
  }
  closeIfComplete();
  if (keyword) throw badInput('the file ends before this entry’s msgstr.', { file, line: entry.line });
  return entries;
}
