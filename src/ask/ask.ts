import type { Card } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import type { LocalizedRuling } from '../catalog/rulings.js';
import { badInput } from '../errors.js';
import { isHeading } from '../rulebook/edition.js';
import { type LocalizedRule, localizeRule } from '../rulebook/localize.js';
import { HOW_TO_GET_RULES } from '../rulebook/rulebook.js';
import { derived } from '../runtime/remember.js';
import { forEachInSlices } from '../runtime/slices.js';
import { indexFor } from '../search/ruling-shelves.js';
import { Analyzer } from '../text/analyzer.js';
import { textOf, WordLists } from './word-lists.js';

export const MAX_QUESTION_LENGTH = 1000;
export const MAX_ANSWERS = 50;

export interface Answers {
  readonly cards: readonly Card[];
  readonly answers: readonly { ruling?: LocalizedRuling; rule?: LocalizedRule }[];
  readonly warnings: readonly string[];
}

const libraryOf = derived(async (catalog: Catalog) => {
  const rules = catalog.rulebook.newest?.rules.filter((rule) => !isHeading(rule)) ?? [];
  const sources = [...catalog.passages.filter(({ language }) => language === 'en'), ...rules];
  const index = indexFor(catalog.rulingSet, 'en');
  const texts: string[] = [];
  await forEachInSlices(sources, ({ text }) => texts.push(index.add(text)));
  return { sources, index, lists: await WordLists.build(texts) };
});

export async function ask(
  catalog: Catalog,
  { question, locale, first }: { question: string; locale: string; first: number },
): Promise<Answers> {
  if (question.length > MAX_QUESTION_LENGTH)
    throw badInput(`The question has ${question.length} characters, and may have ${MAX_QUESTION_LENGTH}.`);
  if (first < 0 || first > MAX_ANSWERS) throw badInput(`first is ${first}, and may be from 0 to ${MAX_ANSWERS}.`);
  const { sources, index, lists } = await libraryOf(catalog);
  const scores = new Map<number, number>();
  for (const word of new Set(index.encode(new Analyzer('en').words(question)))) {
    const hits = lists.hits(word);
    const rarity = Math.log(sources.length / hits.length);
    for (const hit of hits) scores.set(textOf(hit), (scores.get(textOf(hit)) ?? 0) + rarity);
  }
  const best = [...scores].sort(([, a], [, b]) => b - a).slice(0, first);
  const answers = best.flatMap(([at]): Answers['answers'] => {
    const source = sources[at];
    if (source && 'number' in source) return [{ rule: localizeRule(catalog, source, locale) }];
    return source?.rulings.slice(0, 1).map((ruling) => ({ ruling: catalog.localize(ruling, locale) })) ?? [];
  });
  const cards = catalog.names.exact(/\[\[(.*?)\]\]/.exec(question)?.[1] ?? '').card;
  return { cards: cards ? [cards] : [], answers, warnings: catalog.rulebook.newest ? [] : [HOW_TO_GET_RULES] };
}
