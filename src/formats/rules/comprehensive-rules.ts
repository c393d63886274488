// Wizards' text file of the Comprehensive Rules, and translations of the same shape. It is read by its shape alone:
// a title and a date, a list of contents, the numbered rules, the glossary and the credits.

import { badInput } from '../../errors.js';
import type { RulesDocument, RulesFile, TermRecord } from '../../records/rules.js';
import { countOf } from '../../text/similarity.js';
import type { Format } from '../format.js';

interface Line {
  readonly text: string;
  readonly line: number;
}

/** Wizards sometimes adds or drops the full stop: "119.1d." and "606.5". */
const NUMBERED = /^(?:(\d{3}\.\d+[a-z]{0,2})(?:\.\s*|\s+)|(\d|\d{3})\.\s+)(\S.*)$/;
/** The English title, or in any language a chapter with a section right under it. */
const OPENING = /^\s*Magic: The Gathering\W{0,2}Comprehensive Rules\s*[\r\n]|^(\d)\.\s+\S.*[\r\n]\s*\1\d\d\.\s+\S/m;
const OPENING_LENGTH = 20_000;
const EXAMPLE_LABEL = /^(\p{L}{1,20}) ?[:：]\s*/u;

function numbered({ text }: Line): { number: string; text: string } | undefined {
  const [, rule, heading, rest = ''] = NUMBERED.exec(text.trim()) ?? [];
  const number = rule ?? heading;
  return number === undefined ? undefined : { number, text: rest };
}

const isBlank = ({ text }: Line): boolean => text.trim() === '';

/** "Example" in the file's language: the commonest label on a line that has no number. */
function exampleLabelIn(lines: readonly Line[]): string | undefined {
  const labels = countOf(lines.flatMap(({ text }) => EXAMPLE_LABEL.exec(text.trim())?.[1] ?? []));
  return [...labels].sort(([, a], [, b]) => b - a)[0]?.[0];
}

function readRules(lines: readonly Line[], file: string | undefined): RulesDocument['rules'] {
  const label = exampleLabelIn(lines);
  const rules = new Map<string, { number: string; text: string; examples: string[] }>();
  let last: ReturnType<typeof rules.get>;
  for (const line of lines) {
    const text = line.text.trim();
    const rule = numbered(line);
    if (rule) {
      if (rules.has(rule.number)) throw badInput(`rule ${rule.number} comes a second time.`, { file, line: line.line });
      last = { ...rule, examples: [] };
      rules.set(rule.number, last);
    } else if (!last || text === '') continue;
    // An indented line is a further paragraph, even one that opens with "for example".
    else if (label && line.text.startsWith(label)) last.examples.push(text.replace(EXAMPLE_LABEL, ''));
    else if (last.examples.length > 0) last.examples.push(`${last.examples.pop()}\n${text}`);
    else last.text += `\n${text}`;
  }
  return [...rules.values()];
}

function readGlossary(lines: readonly Line[], file: string | undefined): TermRecord[] {
  const blocks: Line[][] = [[]];
  for (const line of lines) {
    if (isBlank(line)) blocks.push([]);
    else blocks.at(-1)?.push(line);
  }
  return blocks.flatMap(([term, ...senses]) => {
    if (!term) return [];
    if (senses.length === 0)
      throw badInput(`the glossary's “${term.text.slice(0, 60)}” has no definition on the next line.`, {
        file,
        line: term.line,
      });
    return { term: term.text.trim(), text: senses.map(({ text }) => text.trim()).join('\n') };
  });
}

export function parseRules(text: string, file?: string): RulesFile {
  const lines = text.split(/\r\n|[\r\n\u2028]/).map((each, at) => ({ text: each, line: at + 1 }));
  const cutOff = (where: string): Error =>
    badInput(`the rules are cut off: the file ends ${where}. Download it again.`, { file, line: lines.length });

  const firstRule = lines.findIndex((line) => numbered(line)?.number.includes('.'));
  if (firstRule < 0) throw cutOff('before its first rule');
  const start = lines.findLastIndex((line, at) => at < firstRule && numbered(line)?.number.length === 1);
  if (start < 0)
    throw badInput('expected a chapter, such as “1. Game Concepts”, before the first rule.', {
      file,
      line: firstRule + 1,
    });
  const front = lines.slice(0, start).filter((line) => !isBlank(line));
  const effective = front.slice(0, 4).find((line) => /\d{4}/.test(line.text));
  if (!effective)
    throw badInput('expected a line such as “These rules are effective as of August 7, 2026.” under the title.', {
      file,
      line: front[0]?.line ?? 1,
    });

  // The list of contents ends with the two headings that have no number.
  const contentsEnd = front.findLastIndex(numbered);
  const [glossaryTitle = 'Glossary', creditsTitle = 'Credits'] =
    contentsEnd < 0 ? [] : front.slice(contentsEnd + 1).map((line) => line.text.trim());
  const find = (title: string, from: number): number =>
    lines.findIndex((line, at) => at > from && line.text.trim() === title);
  const glossaryAt = find(glossaryTitle, start);
  if (glossaryAt < 0)
    throw cutOff(
      `at rule ${numbered(lines.findLast(numbered) as Line)?.number}, before the heading “${glossaryTitle}”`,
    );
  const creditsAt = find(creditsTitle, glossaryAt);
  if (creditsAt < 0) throw cutOff(`in the glossary, before the heading “${creditsTitle}”`);

  const rules = readRules(lines.slice(start, glossaryAt), file);
  const numbers = new Set(rules.map(({ number }) => number));
  const lost = front.find((line) => numbered(line) && !numbers.has(numbered(line)?.number ?? ''));
  if (lost)
    throw badInput(`a part of the rules is missing: the contents list “${lost.text.trim()}”, and the text lacks it.`, {
      file,
      line: lost.line,
    });
  return { kind: 'rules', effective, rules, glossary: readGlossary(lines.slice(glossaryAt + 1, creditsAt), file) };
}

export const rulesFormat: Format = {
  id: 'rules',
  name: 'Comprehensive Rules',
  extensions: ['txt'],
  mediaType: 'text/plain',
  holds: ['rules'],
  recognizes: ({ text }) => OPENING.test(text.slice(0, OPENING_LENGTH)),
  read: ({ name, text }) => parseRules(text, name),
};
