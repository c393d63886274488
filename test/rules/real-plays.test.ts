// Plays with real cards, each step on the table that the last one returned.
import { beforeAll, expect, test } from '@jest/globals';
import { cardSource, resolveAction } from '../../src/rules/index.js';
import { describeWithData, readJsonLines } from '../support/shared-data.js';
import { answers } from './real-plays/answers.js';
import { bystanders } from './real-plays/bystanders.js';
import { costs } from './real-plays/costs.js';
import { responses } from './real-plays/responses.js';
import { rulings } from './real-plays/rulings.js';
import { sequences } from './real-plays/sequences.js';
import { turning } from './real-plays/turning.js';

const CHECKS = {
  at: ({ objects }, wanted) => expect(Object.fromEntries(objects.map((each) => [each.id, each]))).toMatchObject(wanted),
  had({ events }, wanted) {
    for (const [kind, ids] of Object.entries<string[]>(wanted))
      expect(events.flatMap((event) => (event.kind === kind ? event.object : [])).sort()).toEqual(ids.toSorted());
  },
  mana: ({ players }, wanted) => expect(players[0].mana).toBe(wanted),
  life: ({ players }, wanted) =>
    expect(Object.fromEntries(players.map(({ id, life }) => [id, life]))).toMatchObject(wanted),
  lost: ({ players }, wanted) => expect(players.filter(({ lost }) => lost).map(({ id }) => id)).toEqual(wanted),
  triggers: ({ table }, wanted) => expect(table.triggers).toHaveLength(wanted),
  sources: ({ table }, wanted) => expect(table.triggers.map(({ source }) => source)).toEqual(wanted),
  abilityCount: ({ objects }, wanted) => expect(objects[0].abilities).toHaveLength(wanted),
  gone: ({ objects }, ids) => expect(objects.filter(({ id }) => ids.includes(id))).toEqual([]),
  assumes: ({ assumptions }, words) => expect(assumptions).toContainEqual(expect.stringMatching(words)),
  whole: ({ assumptions }) => expect(assumptions.filter((each) => /^Not applied|not judged/.test(each))).toEqual([]),
  cites: ({ rules }, wanted) => expect(rules.map(({ number }) => number)).toContain(wanted),
  secret: (verdict, words) => expect(words.filter((word) => JSON.stringify(verdict).includes(word))).toEqual([]),
  shows: (verdict, words) => expect(words.filter((word) => JSON.stringify(verdict).includes(word))).toEqual(words),
};

describeWithData('plays with real cards', () => {
  let cards;
  beforeAll(() => {
    cards = cardSource(readJsonLines('data/scryfall/oracle-cards.jsonl.gz'));
  });

  const plays = [...costs, ...turning, ...sequences, ...rulings, ...answers, ...responses, ...bystanders].map(
    ([name, start, ...steps]: unknown[]) => ({
      name,
      start,
      steps,
    }),
  );
  test.each(plays)('$name', ({ start, steps }) => {
    let table = (Array.isArray(start) ? { objects: start } : start) as never;
    for (const [action, { path, ...wanted } = { path: undefined }, options] of steps as [
      never,
      { path?: string },
      object,
    ][]) {
      const judge = () => resolveAction({ table, action, ...options }, cards);
      if (path) {
        expect(judge).toThrow(expect.objectContaining({ path }));
        continue;
      }
      const verdict = judge();
      for (const [field, value] of Object.entries({ status: 'APPLIED', ...wanted })) {
        if (field in CHECKS) CHECKS[field](verdict, value);
        else expect(verdict).toHaveProperty(field, value);
      }
      table = resolveAction({ table, action, ...options, viewer: undefined }, cards).table as never;
    }
  });
});
