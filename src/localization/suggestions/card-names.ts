// Many rulings differ only in the name of the card that they are on.
import { PhraseFinder } from '../glossary/phrase-finder.js';
import { literalPattern } from '../replacing/replacer.js';

/** A card or one of its faces. */
export interface NamedCard {
  readonly english: string;
  /** Its names in the team's language, the one to offer first. */
  readonly local: readonly string[];
}

export interface MaskedText {
  /** With a placeholder for each name. */
  readonly text: string;
  /** The name behind each placeholder, in order of first mention. */
  readonly names: readonly NamedCard[];
}

/** Rulings call Teysa, Envoy of Ghosts just Teysa, and Isamaru the Hound just Isamaru. */
const shortName = (name: string): string => name.split(/, | (?:the|of) |、/)[0] ?? name;
const shortened = ({ english, local }: NamedCard): NamedCard => ({
  english: shortName(english),
  local: local.map(shortName),
});

function wholeName(name: string): RegExp {
  const literal = literalPattern(name).replace(/['’]/g, "['’]");
  return new RegExp(`(?<![A-Za-z])${literal}(?![A-Za-z])`, 'g');
}

export function maskNames(english: string, cards: readonly NamedCard[]): MaskedText {
  const straight = english.replaceAll('’', "'");
  const mentioned = [...cards, ...cards.map(shortened)].filter((card) => straight.includes(card.english));
  let text = english;
  const found: NamedCard[] = [];
  for (const card of mentioned.sort((a, b) => b.english.length - a.english.length)) {
    const masked = text.replace(wholeName(card.english), `{name:${found.length}}`);
    if (masked !== text) found.push(card);
    text = masked;
  }
  const order = [...new Set(text.match(/(?<=\{name:)\d+(?=\})/g))];
  return {
    text: text.replace(/(?<=\{name:)\d+(?=\})/g, (number) => String(order.indexOf(number))),
    names: order.flatMap((number) => found[Number(number)] ?? []),
  };
}

/**
 * The translation with each name of `from` replaced by its counterpart in `to`: English for English, the team's
 * language for the team's. Undefined if a name cannot be found in it.
 */
export function swapNames(
  translation: string,
  locale: string,
  from: readonly NamedCard[],
  to: readonly NamedCard[],
): string | undefined {
  const finder = new PhraseFinder(translation, locale);
  const edits: { start: number; end: number; name: string }[] = [];
  for (const [index, old] of from.entries()) {
    const next = to[index];
    if (!next || next.english === old.english) continue;
    const spans = [
      ...Array.from(translation.matchAll(wholeName(old.english)), ({ 0: text, index: start }) => ({
        start,
        end: start + text.length,
        name: next.english,
      })),
      ...old.local
        .flatMap((name) => finder.find(name))
        // A name is often an everyday word too; the capital tells them apart.
        .filter(({ text }) => !/^\p{Ll}/u.test(text))
        .map(({ start, end }) => ({ start, end, name: next.local[0] ?? next.english })),
    ];
    if (spans.length === 0) return undefined;
    edits.push(...spans);
  }
  let swapped = '';
  let position = 0;
  for (const { start, end, name } of edits.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (start < position) continue;
    swapped += translation.slice(position, start) + name;
    position = end;
  }
  return swapped + translation.slice(position);
}
