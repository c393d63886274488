// What an engine must not translate travels in numbered tags, and comes back by its number.
import { decodeHTMLStrict, escapeText } from 'entities';
import { SYMBOL } from '../../../text/symbols.js';
import { PhraseFinder } from '../../glossary/phrase-finder.js';
import { maskNames } from '../../suggestions/card-names.js';
import type { Job } from './engine.js';

export interface Markup {
  readonly tag: string;
  readonly attributes?: string;
  /** The service parses XML or HTML, so `&` and `<` are escaped. */
  readonly isParsed: boolean;
  /** Put the printed names, or the glossary's terms, in place of the English ones. */
  readonly fixesNames?: boolean;
  readonly fixesTerms?: boolean;
}

export interface Protected {
  readonly text: string;
  /** Only these tags are read. All else in the reply stays text. */
  restore(reply: string): string;
}

const MARKS = new RegExp(`(\\{(?:name|term):\\d+\\}|(?:(?!\\{(?:name|term):)${SYMBOL.source})+)`);

function withTermsMasked(text: string, { terms }: Job): string {
  const finder = new PhraseFinder(text, 'en');
  const spans = terms.flatMap(({ english, preferred }, index) =>
    preferred[0] ? finder.find(english).map((span) => ({ ...span, index })) : [],
  );
  let masked = '';
  let position = 0;
  for (const { start, end, index } of spans.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (start < position) continue;
    masked += `${text.slice(position, start)}{term:${index}}`;
    position = end;
  }
  return masked + text.slice(position);
}

export function protect(job: Job, { tag, attributes = '', isParsed, fixesNames, fixesTerms }: Markup): Protected {
  const { text: masked, names } = maskNames(job.english, fixesNames ? job.names : []);
  const escaped = isParsed ? (text: string): string => escapeText(text).replaceAll('&nbsp;', ' ') : String;
  const kept: string[] = [];
  const pieces = (fixesTerms ? withTermsMasked(masked, job) : masked).split(MARKS).map((piece, index) => {
    if (index % 2 === 0) return escaped(piece);
    const [, kind, number] = /^\{(name|term):(\d+)\}$/.exec(piece) ?? [];
    const name = kind === 'name' ? names[Number(number)] : undefined;
    const term = kind === 'term' ? job.terms[Number(number)]?.preferred[0] : undefined;
    const value = name?.local[0] ?? name?.english ?? term ?? piece;
    return `<${tag}${attributes} id="${kept.push(value) - 1}">${escaped(value)}</${tag}>`;
  });
  const ownTag = new RegExp(`<${tag}\\b[^<>]*?\\bid=["']?(\\d+)["']?[^<>]*?(?:/>|>[^<>]*</${tag}>)`, 'i');
  return {
    text: pieces.join(''),
    restore: (reply) =>
      reply
        .split(ownTag)
        .map((piece, index) => {
          if (index % 2 === 1) return kept[Number(piece)] ?? `<${tag} id="${piece}"/>`;
          return isParsed ? decodeHTMLStrict(piece) : piece;
        })
        .join(''),
  };
}

/** What is left of a tag that an engine broke or made up. */
export const BROKEN_TAG = /<(?:x|span)\b[^<>]*\bid=|<\/(?:x|span)>/i;

export const restoreAll = (sent: readonly Protected[], replies: readonly string[]): string[] =>
  replies.map((reply, index) => sent[index]?.restore(reply) ?? reply);
