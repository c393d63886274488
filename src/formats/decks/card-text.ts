// One line of a text list: `4x Name (SET) 123 *F* [Category] #tag`, and its relatives.
import type { CardLine, CardRequest, DeckSection } from './deck-line.js';
import { sectionNamed, sectionOfCategories } from './sections.js';

export interface CardText {
  readings: CardLine['readings'];
  /** Where the line itself says so. */
  section: DeckSection | undefined;
}

const SET = '[A-Za-z0-9_]{2,6}';
const NUMBER = '[^\\s()\\[\\]*#^]{1,16}';

const SECTION_PREFIX = /^(SB|CM|MB): ?/i;
const PREFIX_SECTIONS: Record<string, DeckSection> = { SB: 'SIDEBOARD', CM: 'COMMANDER', MB: 'MAYBE' };
const BULLET = /^[-*•] /;
const LEADING_COUNT = /^(?:[x×]?([\d０-９]+)(?: ?[x×х])?[.,;:]? |([\d０-９]+)(?:[x×](?=[\p{Lu}\p{Lo}])|(?=[《「])))/iu;
const TRAILING_COUNT = / [x×] ?(\d+)$/i;
const BARE_TRAILING_COUNT = /^(.+?),? ([1-9]\d?)$/;
const MARKDOWN_LINK = /\[([^[\]]+)\]\(https?:[^\s()]*\)/;
const TAGS = / (?:#(?!\d+(?: |$))|\/\/ ?!).*$/;
const LABEL = / \^[^^]*\^$/;
const BRACKETS = / \[([^[\]]*)\]$/;
/** No set's code is digits alone, and those that end in a letter, such as 10E, are shorter. */
const DIGITS = '\\d{1,4}[★*]?|\\d{3,4}[a-z]';
const NUMBER_ALONE = new RegExp(` (?:[(<[]#?(${DIGITS})[)>\\]]|#(${DIGITS}))$`);
const MARKER = / (?:\*([A-Za-z:-]{1,12})\*|\((?:F|E|foil|etched)\)|<[^<>]*>)$/i;
const SET_AND_NUMBER = new RegExp(` ?[(\\[](${SET})?[)\\]](?: #?(${NUMBER}))?$`);
const SET_FIRST = new RegExp(`^\\[(${SET})?(?:[:#](${NUMBER})\\*?)?\\] ?`);
const SET_WITH_NUMBER = new RegExp(` \\((${SET}):(${NUMBER})\\)$`);
const SET_NAME = / \((?:V\.\d+|([^()]{7,}))\)$/;
const FORGE_SET = new RegExp(`\\+?\\|(${SET})(?:\\|\\[(${NUMBER})\\].*|\\|.*)?$`);
const BRACKETED_SET = new RegExp(`^([A-Z0-9]{2,5}|[a-z0-9]{2,5})(?:[:#](${NUMBER}))?$`);

/** Takes known parts off the ends of a line until the name is left. */
class Remainder {
  constructor(public text: string) {}

  take(pattern: RegExp): RegExpExecArray | undefined {
    const match = pattern.exec(this.text);
    if (!match || match[0].length === this.text.length) return undefined;
    this.text = (this.text.slice(0, match.index) + this.text.slice(match.index + match[0].length)).trim();
    return match;
  }
}

type Printing = Pick<CardRequest, 'set' | 'number'>;

function takeNumber(rest: Remainder): string | undefined {
  const match = rest.take(NUMBER_ALONE);
  return match?.[1] ?? match?.[2];
}

function takeAnnotations(rest: Remainder): { section?: DeckSection; printing?: Printing } {
  const found: { section?: DeckSection; printing?: Printing } = {};
  // Deckstats writes `# !Commander`. Moxfield's `#!Commander` is a tag of the user's, with the same meaning.
  for (const tag of rest.take(TAGS)?.[0].split(/[#/]/) ?? [])
    if (tag.trim().startsWith('!')) found.section ??= sectionNamed(tag);
  for (;;) {
    // In parentheses it may be a part of the name.
    const marked = /[>\]]$/.test(rest.text) ? takeNumber(rest) : undefined;
    if (marked) found.printing = { ...found.printing, number: marked };
    const brackets = rest.take(BRACKETS)?.[1];
    if (brackets !== undefined) {
      const section = sectionOfCategories(brackets);
      const [, set, number] = BRACKETED_SET.exec(brackets) ?? [];
      if (section) found.section ??= section;
      else if (set) found.printing = { set, number: number ?? found.printing?.number };
      continue;
    }
    const marker = rest.take(MARKER) ?? rest.take(LABEL);
    if (!marker) return found;
    if (marker[1]) found.section ??= sectionNamed(marker[1]);
  }
}

/** `4 Name` or `4 Name (SET) 123`, as nearly every line is. */
const PLAIN =
  /^([1-9]\d{0,2}) ((?![Xx]\b)[A-Z][A-Za-z'-]*,?(?: [A-Za-z'-]+,?)*(?<!,))(?: \(([A-Z][A-Z\d]{2,3})\) (\d{1,4}))?$/;

/** What `readCardText` would make of a plain line, in one step. It takes any text. */
export function readPlainLine(text: string): CardLine['readings'] | undefined {
  const [, copies, name, set, number] = PLAIN.exec(text) ?? [];
  if (!name) return undefined;
  const count = Number(copies);
  const first = { count, name, set, number };
  const uncounted = { count: 1, name: `${copies} ${name}`, set, number };
  return set ? [first, { count, name: `${name} (${set}) ${number}` }, uncounted] : [first, uncounted];
}

/** `text` is trimmed, with single spaces. */
export function readCardText(text: string): CardText {
  const rest = new Remainder(text.replace(MARKDOWN_LINK, '$1'));
  rest.take(BULLET);
  const prefix = rest.take(SECTION_PREFIX)?.[1]?.toUpperCase();
  const annotations = takeAnnotations(rest);
  const uncounted = rest.text;
  const counted = rest.take(LEADING_COUNT) ?? rest.take(TRAILING_COUNT);
  const count = Number((counted?.[1] ?? counted?.[2] ?? '1').normalize('NFKC'));
  const withSet = rest.text;
  const last = takeNumber(rest);
  const code = rest.take(SET_FIRST) ?? rest.take(FORGE_SET) ?? rest.take(SET_AND_NUMBER) ?? rest.take(SET_WITH_NUMBER);
  const number = code?.[2] ?? last ?? takeNumber(rest) ?? annotations.printing?.number;
  const printing = { set: code?.[1] ?? annotations.printing?.set, number };

  const readings: CardLine['readings'] = [{ count, name: rest.text, ...printing }];
  if (rest.text !== withSet) readings.push({ count, name: withSet });
  if (counted) readings.push({ count: 1, name: uncounted.replace(SET_AND_NUMBER, ''), ...printing });
  const [, name, copies] = (!counted && !code && BARE_TRAILING_COUNT.exec(rest.text)) || [];
  if (name) readings.push({ count: Number(copies), name });
  // Cardmarket and other shops name the set in full: Opt (V.1) (Core Set 2021).
  const setName = SET_NAME.exec(rest.text);
  if (setName)
    readings.push({ count, name: rest.text.split(' (', 1)[0] as string, set: printing.set ?? setName[1], number });
  // Japanese sites give both names: 《稲妻/Lightning Bolt》.
  const english = /^《[^/]+\/(.+)》$/.exec(rest.text)?.[1];
  if (english) readings.push({ count, name: english, ...printing });
  return { readings, section: (prefix && PREFIX_SECTIONS[prefix]) || annotations.section };
}
