import { once } from 'node:events';
import { expect, test } from '@jest/globals';
import { Gate } from '../../src/store/gate.js';

test('behind an import, a request gives up and a patient caller waits', async () => {
  const gate = new Gate();
  const finish = new AbortController();
  gate.run({ long: true }, () => once(finish.signal, 'abort'));
  const patient = gate.run({ patient: true }, async () => 'served');
  await expect(gate.run({}, async () => 'served')).rejects.toMatchObject({ details: { retryAfterSeconds: 5 } });
  finish.abort();
  expect(await patient).toBe('served');
});

test('short turns are taken one at a time, in order, even after a failure', async () => {
  const gate = new Gate();
  const steps: string[] = [];
  const take = (name: string) =>
    gate.run({}, async () => {
      steps.push(`${name} in`);
      await new Promise(setImmediate);
      steps.push(`${name} out`);
      if (name === 'a') throw new Error('failed');
    });
  await Promise.allSettled(['a', 'b', 'c'].map(take));
  expect(steps).toEqual(['a in', 'a out', 'b in', 'b out', 'c in', 'c out']);
});
