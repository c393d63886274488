import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ACTIONS } from '../../src/rules/action.js';
import { availableActions, EVENT_KINDS, resolveAction, VERDICT_STATUSES } from '../../src/rules/index.js';
import { cards } from './cards.js';
import { actionFor, answered, anyCard, anyPlans, anyTable, RARE_GAMES } from './random-games.js';

const RUNS = { seed: 708, unbiased: true, numRuns: Number(process.env.UNMORPH_TEST_RUNS ?? 200) };
const json = JSON.stringify;
/** The order of an effect's fields means nothing. */
const sorted = (value) =>
  json(value, (key, each) => (key === 'effects' ? each.map((effect) => Object.entries(effect).sort()) : each));

/** An action that is never legal gives the table back as the judge writes it. */
function asWritten(table) {
  const object = table.objects[0]?.id;
  const action = object ? { castFaceDown: { object, using: 'CLOAK' } } : { resolveTop: {} };
  return resolveAction({ table, action }, cards);
}

/** A question is a step of its own, and the next one answers it. */
function* play(start, plans) {
  let table = start;
  for (const plan of plans) {
    let input = { table, action: actionFor(table, plan), askAll: plan.first % 2 === 0 };
    for (;;) {
      const verdict = resolveAction(input, cards);
      yield { input, table, action: input.action, verdict };
      table = JSON.parse(json(verdict.table));
      if (verdict.status !== 'NEEDS_CHOICE') break;
      input = answered(input, verdict, plan);
    }
  }
}

// Every property plays the same games, so each is played once.
const played = new Map();
function steps(start, plans) {
  const key = json([start, plans]);
  if (!played.has(key)) played.set(key, [...play(start, plans)]);
  return played.get(key);
}

const forEveryStep = (check) =>
  fc.assert(
    fc.property(anyTable, anyPlans, (start, plans) => {
      for (const step of steps(start, plans)) check(step);
    }),
    { ...RUNS, examples: RARE_GAMES },
  );

test('the random games carry out every action, and reach every status and every kind of event', () => {
  const seen = new Set();
  forEveryStep(({ action, verdict }) => {
    if (verdict.status === 'APPLIED') seen.add(Object.keys(action)[0]);
    for (const name of [verdict.status, ...verdict.events.map(({ kind }) => kind)]) seen.add(name);
  });
  expect([...VERDICT_STATUSES, ...EVENT_KINDS, ...Object.keys(ACTIONS)].filter((name) => !seen.has(name))).toEqual([]);
});

test('no card appears or vanishes, but with a player who leaves', () => {
  forEveryStep(({ table, verdict }) => {
    const listed = (objects) =>
      objects.flatMap(({ id, card, owner, token }) => (token ? [] : `${id} ${card} ${owner}`)).sort();
    const ids = new Set(verdict.table.objects.map(({ id }) => id));
    const hasLeft = ({ id, owner }) => !ids.has(id) && verdict.players.some((each) => each.id === owner && each.lost);
    expect(json(listed(verdict.table.objects))).toBe(json(listed(table.objects.filter((each) => !hasLeft(each)))));
  });
});

test('anything but APPLIED leaves the table as it was, and nothing changes the input', () => {
  forEveryStep(({ input, table, verdict }) => {
    const sent = json(table);
    expect(json(resolveAction(input, cards))).toBe(json(verdict));
    expect(json(table)).toBe(sent);
    if (verdict.status === 'APPLIED') return;
    const before = asWritten(table);
    expect(json([verdict.table, verdict.objects, verdict.players])).toBe(
      json([before.table, before.objects, before.players]),
    );
  });
});

test('the returned table is valid input, and means what the verdict showed', () => {
  forEveryStep(({ input, verdict }) => {
    const again = asWritten(verdict.table);
    expect(sorted([again.table, again.objects])).toBe(sorted([verdict.table, verdict.objects]));
    const seen = resolveAction({ ...input, viewer: 'p1' }, cards);
    expect([seen.status, sorted(asWritten(seen.table).table)]).toEqual([verdict.status, sorted(seen.table)]);
  });
});

test('every verdict has a rule, and whole sentences in every language', () => {
  forEveryStep(({ input, verdict }) => {
    const [russian, chinese] = ['ru', 'zh-Hans'].map((locale) => resolveAction({ ...input, locale }, cards));
    expect(verdict.rules.length).toBeGreaterThan(0);
    expect(russian.reason).toMatch(/[а-я]/);
    expect(chinese.reason).toMatch(/\p{Script=Han}/u);
    for (const { reason, events, assumptions } of [verdict, russian, chinese])
      expect(json([reason, events, assumptions])).not.toMatch(/undefined|\$|\[object/);
  });
});

test("a viewer's verdict tells nothing of a card that stays hidden", () => {
  const compared = new Map();
  const others = fc.array(anyCard, { minLength: 16, maxLength: 16 });
  const property = fc.property(
    anyTable,
    anyPlans,
    others,
    fc.constantFrom('p0', 'p1'),
    (start, plans, swaps, viewer) => {
      for (const { input, table, action, verdict } of steps(start, plans)) {
        // Worked out here from the rules, so that the judge does not mark its own work.
        const hasLens = json([table, verdict.table]).includes('"Lens"');
        const isHiddenIn = ({ objects }, id) => {
          const {
            zone,
            faceDown,
            owner,
            controller = owner,
          } = objects.find((each) => each.id === id) ?? { zone: 'LIBRARY' };
          return zone === 'LIBRARY' || ((zone === 'HAND' || (faceDown && !hasLens)) && controller !== viewer);
        };
        const wasShown = ({ events }, id) =>
          events.some(
            ({ kind, object, player }) =>
              object === id && (/REVEALED|TURNED_FACE_UP/.test(kind) || (kind === 'LOOKED' && player === viewer)),
          );
        const isHiddenAfter = (result, id) => isHiddenIn(result.table, id) && !wasShown(result, id);
        const staysHidden = (id) => isHiddenIn(table, id) && isHiddenAfter(verdict, id);
        const objects = table.objects.map((each, at) =>
          staysHidden(each.id) && !each.token ? { ...each, card: swaps[at], transformed: undefined } : each,
        );
        const [one, other] = [table, { ...table, objects }].map((each) =>
          resolveAction({ ...input, table: each, viewer }, cards),
        );
        // Whether a spell was cast with morph or with disguise is announced.
        const causes = (each) => json(each.objects.map(({ faceDown }) => faceDown));
        if (one.status !== other.status || (action.castFaceDown && causes(one) !== causes(other))) continue;
        // Whoever is asked has seen the options, and a search may find and show one of the other cards.
        const isAsked = [one, other].some(({ question }) => question?.player === viewer);
        if (isAsked || objects.some(({ id }) => staysHidden(id) && !isHiddenAfter(other, id))) continue;
        const [kind] = Object.keys(action);
        compared.set(kind, (compared.get(kind) ?? 0) + 1);
        expect(json(other)).toBe(json(one));
      }
    },
  );
  fc.assert(property, RUNS);
  expect(Object.keys(ACTIONS).filter((kind) => !(compared.get(kind) > RUNS.numRuns / 10))).toEqual([]);
});

test("a player's available actions can be taken, and tell nothing of another's hidden card", () => {
  let offered = 0;
  const property = fc.property(anyTable, anyCard, (table, card) => {
    if (json(table).includes('"Lens"')) return;
    for (const [at, { id: object, zone, faceDown, owner, controller = owner }] of table.objects.entries()) {
      const offers = (objects) => availableActions({ table: { ...table, objects }, object, player: 'p0' }, cards);
      const actions = offers(table.objects);
      offered += actions.filter(({ kind }) => kind === 'ACTIVATE').length;
      for (const { action } of actions)
        expect(resolveAction({ table, action }, cards).status).toMatch(/APPLIED|NEEDS_CHOICE/);
      if (zone === 'LIBRARY' || ((zone === 'HAND' || faceDown) && controller !== 'p0'))
        expect(offers(table.objects.with(at, { ...table.objects[at], card }))).toEqual(actions);
    }
  });
  fc.assert(property, { ...RUNS, numRuns: RUNS.numRuns / 5 });
  expect(offered).toBeGreaterThan(0);
});

test('a trigger without its text tells a viewer nothing of its hidden source', () => {
  const seenBy = (viewer, card, place) => {
    const objects = [
      { id: 'c', card, ...place },
      { id: 'b', card: 'Ainok Guide' },
      { id: 'l', zone: 'LIBRARY' },
    ];
    return resolveAction(
      { table: { objects, triggers: [{ source: 'c' }] }, action: { resolveTop: {} }, viewer },
      cards,
    );
  };
  for (const place of [{ zone: 'HAND' }, { faceDown: 'MANIFEST' }]) {
    const [first, ...others] = ['Efreet Weaponmaster', 'Lightform', 'Watcher'].map((card) => seenBy('B', card, place));
    expect(first).toMatchObject({ status: 'APPLIED', table: { triggers: [] } });
    expect(others).toEqual([first, first]);
    expect(seenBy('A', 'Efreet Weaponmaster', place).objects[1].power).toBe(1 + 3);
  }
});
