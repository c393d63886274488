import type { RulingSet } from '../../catalog/ruling-set.js';
import type { Passage } from '../../catalog/rulings.js';
import type { Topic } from '../../rules/index.js';
import { append } from '../../runtime/collections.js';
import { derived } from '../../runtime/remember.js';
import { forEachInSlices } from '../../runtime/slices.js';
import { topicsOf } from './topics-of.js';

export type TopicIndex = ReadonlyMap<Topic, readonly Passage[]>;

/** Each topic's passages, the most widely shared first. */
export const topicIndex = derived(async ({ passages }: RulingSet): Promise<TopicIndex> => {
  const index = new Map<Topic, Passage[]>();
  await forEachInSlices(passages, (passage) => {
    for (const topic of topicsOf(passage)) append(index, topic, passage);
  });
  for (const found of index.values()) found.sort((a, b) => b.rulings.length - a.rulings.length);
  return index;
});
