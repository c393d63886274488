import { forEachInSlices } from '../../runtime/slices.js';
import type { Database } from '../../store/database.js';
import { readHeadTexts } from '../../store/workload.js';
import { checkedLine } from '../plain-text.js';
import { phraseTest } from './phrase-test.js';
import type { QueueItem } from './queue.js';

const MAX_LENGTH = 200;

export interface TextFilter {
  /** Words and "phrases". Each is in the English or in the newest version. */
  readonly text?: string | null | undefined;
  /** Of the newest version. */
  readonly author?: string | null | undefined;
}

export async function filterItems(
  database: Database,
  locale: string,
  all: readonly QueueItem[],
  { text, author }: TextFilter,
): Promise<readonly QueueItem[]> {
  const name = author?.trim().toLowerCase();
  const items = name ? all.filter(({ head }) => head?.author.toLowerCase() === name) : all;
  if (!text?.trim()) return items;
  const typed = checkedLine(text, 'text', MAX_LENGTH).matchAll(/["“«„]([^"“”«»]+)["”»“]|\S+/g);
  const tests = Array.from(typed, ([word, quoted]) => phraseTest(quoted ?? word));
  const translated = items.flatMap(({ head }) => head?.passageId ?? []);
  const heads = await database.read((tx) => readHeadTexts(tx, locale, translated.length > 2000 ? null : translated));
  const texts = new Map(heads.map((head) => [head.passageId + head.cardId, head.text]));
  const found: QueueItem[] = [];
  await forEachInSlices(items, (item) => {
    const { passage, head, imported } = item;
    const newest = (head && texts.get(head.passageId + head.cardId)) ?? imported ?? '';
    if (tests.every((has) => has(passage.text, passage.language) || has(newest, locale))) found.push(item);
  });
  return found;
}
