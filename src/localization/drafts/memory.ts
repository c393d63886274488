// Drafts for the passages that differ from an approved one only in cards' names or in numbers.
import type { Catalog } from '../../catalog/catalog.js';
import type { Passage } from '../../catalog/rulings.js';
import { append } from '../../runtime/collections.js';
import { forEachInSlices } from '../../runtime/slices.js';
import { foldPassage } from '../../text/passage-text.js';
import { maskNames, type NamedCard, swapNames } from '../suggestions/card-names.js';
import { namedCards, translatedPassages } from '../suggestions/catalog-memory.js';
import type { Draft } from './store-drafts.js';

const NUMBER = /(?<!\{name:\d*)\d+/g;

interface Pattern {
  /** The English without its names and numbers. */
  readonly key: string;
  readonly names: readonly NamedCard[];
  readonly numbers: readonly string[];
}

function patternOf(catalog: Catalog, passage: Passage, locale: string): Pattern {
  const { text, names } = maskNames(passage.text, namedCards(catalog, passage, locale));
  return { key: foldPassage(text).replace(NUMBER, '#'), names, numbers: text.match(NUMBER) ?? [] };
}

/** Undefined where the translation does not show which of its numbers is which. */
export function swapNumbers(text: string, from: readonly string[], to: readonly string[]): string | undefined {
  if (from.join() === to.join()) return text;
  const found = text.match(NUMBER) ?? [];
  if (found.toSorted().join() !== from.toSorted().join()) return undefined;
  const counterpart = (number: string): string => to[from.indexOf(number)] ?? number;
  if (from.every((number, index) => counterpart(number) === to[index])) return text.replace(NUMBER, counterpart);
  // Equal numbers that become different ones are told apart by their order, which only one pair's is sure to keep.
  if (from.length !== 2 || !text.includes(`${from[0]}/${from[1]}`)) return undefined;
  const rest = [...to];
  return text.replace(NUMBER, () => rest.shift() ?? '');
}

export async function memoryDrafts(catalog: Catalog, locale: string, passages: readonly Passage[]): Promise<Draft[]> {
  const approved = new Map<string, (Pattern & { text: string })[]>();
  await forEachInSlices((await translatedPassages(catalog, locale)).values(), (passage) => {
    const text = catalog.translations.text(passage.id, locale);
    const pattern = patternOf(catalog, passage, locale);
    if (text && pattern.names.length + pattern.numbers.length > 0) append(approved, pattern.key, { ...pattern, text });
  });
  const drafts: Draft[] = [];
  await forEachInSlices(approved.size > 0 ? passages : [], (passage) => {
    const wanted = patternOf(catalog, passage, locale);
    for (const { text: known, names, numbers } of approved.get(wanted.key) ?? []) {
      const renumbered = swapNumbers(known, numbers, wanted.numbers);
      const text = renumbered && swapNames(renumbered, locale, names, wanted.names);
      if (text) return void drafts.push({ passage, text });
    }
  });
  return drafts;
}
