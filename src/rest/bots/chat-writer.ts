// Cards, rules, terms and answers for a person to read in a chat.

import type { Answer } from '../../ask/ask.js';
import type { Card, CardFace } from '../../catalog/cards.js';
import { escapeFor, type Section } from '../../formats/chat.js';
import type { Definition } from '../../rulebook/define.js';
import { headingOf, isHeading, type Rule } from '../../rulebook/edition.js';
import { definingRule, ruleOfKeyword } from '../../rulebook/keywords.js';
import { type LocalizedText, localizeExamples, localizeRule } from '../../rulebook/localize.js';
import { RulingWriter } from '../common/ruling-text.js';
import type { CardAsPrinted } from './printed-cards.js';

function sizeOf({ power, toughness, loyalty, defense }: CardFace): string | null {
  return power !== null ? `${power}/${toughness}` : (loyalty ?? defense);
}

export class ChatWriter extends RulingWriter {
  /** The lines under a card's title: cost, type, size, text, link and picture. */
  cardLines(card: Card, { faces: printed, image, link }: CardAsPrinted = {}): string[] {
    const lines = card.faces.flatMap((face, at) => {
      const local = printed?.[at];
      const name = card.faces.length > 1 && (local?.name ?? face.name);
      const mark = local?.text && this.label('asPrinted');
      const facts = [name, face.manaCost, local?.typeLine ?? face.typeLine, sizeOf(face), mark]
        .filter(Boolean)
        .join(' · ');
      return [facts, ...(local?.text ?? face.oracleText ?? '').split('\n')].filter(Boolean);
    });
    const page = link ?? `https://scryfall.com/search?q=oracleid%3A${card.id}`;
    // Angle brackets keep a chat from unfolding the page, so that only the picture shows.
    return [
      ...lines.map((line) => this.plainLine(line)),
      this.format === 'markdown' ? `<${page}>` : page,
      ...(image ? [image] : []),
    ];
  }

  /** What a keyword's rule says first. */
  keywordLine(rule: Rule): string[] {
    const said = definingRule(rule);
    return said ? this.ruleLines(said, { withExamples: false }) : [];
  }

  /** With the rules right under it. */
  rule(rule: Rule): Section {
    const children = rule.children.flatMap((child) => this.ruleLines(child, { withExamples: false }));
    const titled = isHeading(rule) ? rule : headingOf(rule);
    const own = isHeading(rule) ? [] : this.ruleLines(rule, { withExamples: true });
    return { heading: titled && this.ruleTitle(titled), lines: [...own, ...children] };
  }

  term(definition: Definition): Section {
    const { entry, term } = definition;
    const lines = this.paragraphs(definition, '');
    return { heading: this.strong(term === entry.term ? term : `${term} (${entry.term})`), lines };
  }

  /** A keyword's entry says little, so the rule that defines it follows. */
  termWithRule(definition: Definition): Section {
    const { heading, lines } = this.term(definition);
    const { edition, term } = definition.entry;
    const rule = ruleOfKeyword(edition, term);
    return { heading, lines: [...lines, ...(rule?.number.includes('.') ? this.keywordLine(rule) : [])] };
  }

  /** Each under its card or heading, which is not repeated. */
  answers(answers: readonly Answer[]): Section[] {
    const sections: { heading: string | undefined; lines: string[] }[] = [];
    for (const { ruling, rule } of answers) {
      const above = rule && headingOf(rule.rule);
      const heading = ruling ? this.heading([ruling.ruling.card]) : above && this.ruleTitle(above);
      const lines = ruling ? [this.line(ruling)] : this.ruleLines(rule.rule, { withExamples: false });
      const last = sections.at(-1);
      if (last && last.heading === heading) last.lines.push(...lines);
      else sections.push({ heading, lines });
    }
    return sections.length > 0 ? sections : [this.notes([this.label('nothingFound')])];
  }

  notes(texts: readonly string[]): Section {
    return { lines: texts.map((text) => this.plainLine(text)) };
  }

  private ruleTitle(heading: Rule): string {
    return this.strong(`${heading.number}. ${localizeRule(this.catalog, heading, this.locale).text}`);
  }

  private ruleLines(rule: Rule, { withExamples }: { withExamples: boolean }): string[] {
    const shown = localizeRule(this.catalog, rule, this.locale);
    const examples = withExamples ? localizeExamples(this.catalog, shown) : [];
    const [first, ...rest] = this.paragraphs({ ...shown, isFallback: false }, '');
    return [
      `- ${rule.number}${shown.isFallback ? ` (${shown.locale})` : ''}: ${first}`,
      ...rest,
      ...examples.flatMap((example) =>
        this.paragraphs({ ...example, text: this.label('example', example.text) }, '  '),
      ),
    ];
  }

  private paragraphs({ text, locale, isFallback }: LocalizedText, indent: string): string[] {
    return text
      .split('\n')
      .map((line, at) => indent + this.plainLine(at === 0 && isFallback ? `(${locale}) ${line}` : line));
  }

  private strong(text: string): string {
    return this.format === 'markdown' ? `**${escapeFor(this.format, text)}**` : escapeFor(this.format, text);
  }

  /** A line of its own, where a leading "+" or "1." would open a list. */
  private plainLine(text: string): string {
    const line = escapeFor(this.format, text);
    return this.format === 'markdown' ? line.replace(/^(\d*)([-+.)])(?= )/, '$1\\$2') : line;
  }
}
