// Each topic has a check of what its rule does. A check returns a verdict, which must cite the topic.
import { expect, test } from '@jest/globals';
import { TOPICS } from '../../src/rules/index.js';
import { casting } from './topics/casting.js';
import { hiddenCards } from './topics/hidden-cards.js';
import { turningOver } from './topics/turning-over.js';
import { waysUp } from './topics/ways-up.js';

const CHECKS = { ...casting, ...waysUp, ...turningOver, ...hiddenCards };

test.each(TOPICS)('%s', (topic) => {
  const { rules, topics } = CHECKS[topic]();
  expect(topics).toContain(topic);
  expect(rules[0]).toMatchObject({ number: expect.stringMatching(/^\d{3}\.\d+[a-z]?$/), edition: '2026-08-07' });
});
