import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { largeReply } from '../../src/rest/common/large-reply.js';
import { builtOnDemand, derived, RecentResults } from '../../src/runtime/remember.js';
import { forEachInSlices } from '../../src/runtime/slices.js';
import { nextTurn } from '../../src/runtime/turns.js';
import { asPartOf, Client, Work } from '../../src/runtime/work.js';

function request(client = new Client(), lane = '/search') {
  const connection = { destroyed: false };
  const work = new Work(client, lane, connection);
  const hangUp = () => Object.assign(connection, { destroyed: true });
  return { work, hangUp, run: <T>(task: () => T) => asPartOf(work, task) };
}

function* until(isDone: () => boolean) {
  while (!isDone()) yield 0;
}

const busyUntil = (isDone = () => false) => forEachInSlices(until(isDone), () => {});
const turns = async (count: number) => {
  for (let turn = 0; turn < count; turn += 1) await nextTurn();
};

test.each([
  ['another client', () => request()],
  ['another route of the same client', (greedy) => request(greedy, '/rulings')],
])('a request of %s goes ahead of a hundred that wait', async (_, other) => {
  const greedy = new Client();
  let started = 0;
  let isOver = false;
  const flood = Array.from({ length: 100 }, () =>
    request(greedy).run(async () => {
      await nextTurn();
      started += 1;
      await busyUntil(() => isOver);
    }),
  );
  await other(greedy).run(nextTurn);
  isOver = true;
  expect(started).toBeLessThan(3);
  await Promise.all(flood);
});

test.each([1, 5, 50])('a request that has had %i ms goes on while newer ones keep coming', async (spent) => {
  const client = new Client();
  const begun = request(client);
  begun.work.charge(spent, performance.now());
  let isOver = false;
  let newer = 0;
  const stream = async () => {
    for (; !isOver && newer < 50_000; newer += 1) await request(client).run(nextTurn);
  };
  const streams = [stream(), stream(), stream()];
  await begun.run(nextTurn);
  isOver = true;
  await Promise.all(streams);
  expect(newer).toBeLessThan(50_000);
});

test('a route pays for a long first slice, although that moves its request to another lane', () => {
  const client = new Client();
  request(client).work.charge(50, 0);
  expect(client.lane('/search').at).toBeGreaterThan(client.lane('/rulings').at);
});

describe('when the caller leaves', () => {
  test('its work stops', async () => {
    const { run, hangUp } = request();
    const running = run(busyUntil);
    hangUp();
    await expect(running).rejects.toThrow('The caller has left.');
  });

  test('a write with a valid token goes on', async () => {
    const { run, hangUp, work } = request();
    Object.assign(work, { isTrusted: true, mayWrite: true });
    hangUp();
    await expect(run(() => turns(3))).resolves.toBeUndefined();
  });

  test('what others share is still made', async () => {
    const [first, second] = [request(), request()];
    const index = derived(() => turns(3).then(() => 'built'));
    const results = new RecentResults<string>(1);
    const search = () => results.get('morph', () => turns(3).then(() => 'found'));
    const outcomes = Promise.allSettled([first.run(() => index(first)), first.run(search), second.run(search)]);
    first.hangUp();
    expect(await outcomes).toMatchObject([{ value: 'built' }, { status: 'rejected' }, { value: 'found' }]);
  });

  test('what is built on demand rests once all have left, and the next caller takes it up from there', async () => {
    const [first, second, third] = [request(), request(), request()];
    let steps = 0;
    let isOver = false;
    const index = builtOnDemand(async () => {
      for (; !isOver; steps += 1) await nextTurn();
      return steps;
    });
    const stepsInTenTurns = async () => {
      const before = steps;
      await request().run(() => turns(10));
      await sleep(20);
      return steps - before;
    };
    const left = Promise.allSettled([first.run(() => index(first)), second.run(() => index(first))]);
    first.hangUp();
    expect(await stepsInTenTurns()).toBeGreaterThan(0);
    second.hangUp();
    await stepsInTenTurns();
    expect(await stepsInTenTurns()).toBe(0);
    const done = steps;
    isOver = true;
    expect(await third.run(() => index(first))).toBe(done + 1);
    expect(await left).toMatchObject([{ status: 'rejected' }, { status: 'rejected' }]);
  });
});

test('a budget lasts for 20 seconds’ allowance at once, and comes back with time', () => {
  const client = new Client(250);
  const reasonAt = (now: number) => request(client).work.reasonToStop(now);
  request(client).work.charge(5000, 0);
  expect(reasonAt(0)).toBeUndefined();
  request(client).work.charge(500, 0);
  expect(reasonAt(0)).toMatchObject({ code: 'RATE_LIMITED', details: { retryAfterSeconds: 2 } });
  expect(reasonAt(2000)).toBeUndefined();
});

test('a large reply is made only as fast as it is read, and no further once its reader is gone', async () => {
  const made = { kilobytes: 0, isClosed: false };
  function* endless() {
    try {
      for (; ; made.kilobytes += 1) yield 'x'.repeat(1024);
    } finally {
      made.isClosed = true;
    }
  }
  const stream = await largeReply(endless());
  await turns(20);
  expect(made.kilobytes).toBeLessThan(1200);
  for await (const _ of stream) if (made.kilobytes > 3000) break;
  await turns(3);
  expect([made.kilobytes < 3500, made.isClosed]).toEqual([true, true]);
});
