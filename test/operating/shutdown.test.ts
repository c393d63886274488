import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test } from '@jest/globals';
import { elks } from '../support/publisher-files.js';
import { projectPath, QUICKEST, Unmorph } from '../support/unmorph.js';
import { eventually, heard, outcomeOf } from '../support/waiting.js';

let unmorph: Unmorph;
afterEach(() => unmorph.remove());

async function connectTo({ url }: Unmorph) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => {});
  await once(socket, 'connect');
  return socket;
}

test('SIGTERM to `npm start` reaches the server [slow]', async () => {
  unmorph = await Unmorph.create(QUICKEST);
  const env = { ...process.env, ...unmorph.store.env, PORT: '0' };
  const npm = spawn('npm', ['start'], { cwd: projectPath(''), env });
  await heard(npm.stdout, 'serving at');
  npm.kill('SIGTERM');
  expect(await once(npm, 'exit')).toEqual([0, null]);
});

test('a stop right after the start logs no error [slow]', async () => {
  unmorph = await Unmorph.create(QUICKEST);
  for (let round = 0; round < 3; round += 1) {
    await unmorph.serve();
    expect([await unmorph.stop(), unmorph.log]).toEqual([0, expect.not.stringContaining('"level"')]);
  }
});

test('a reply that its client is slow to read arrives whole [slow]', async () => {
  unmorph = await (await Unmorph.create(QUICKEST)).serve();
  const query =
    'query($names: [String!]!) { findCards(names: $names) { card { rulings(locale: "ru") { a: text b: text } } } }';
  const body = JSON.stringify({ query, variables: { names: Array(1000).fill('Lightform') } });
  const asking = request(`${unmorph.url}/graphql`, { method: 'POST', headers: { 'content-type': 'application/json' } });
  const [reply] = await once(asking.end(body), 'response');
  const stopped = unmorph.stop();
  await eventually(() => expect(unmorph.fetch('/healthz')).rejects.toThrow());
  await sleep(300);
  const { length } = Buffer.concat(await reply.toArray());
  // More than the system's buffers hold.
  expect(length).toBeGreaterThan(10_000_000);
  expect([length, await stopped]).toEqual([Number(reply.headers['content-length']), 0]);
});

test('a client that has sent nothing does not hold a shutdown up [slow]', async () => {
  unmorph = await (await Unmorph.create(QUICKEST, 'starter', { UNMORPH_REQUEST_SECONDS: '3600' })).serve();
  await connectTo(unmorph);
  await unmorph.fetch('/healthz');
  expect(await unmorph.stop()).toBe(0);
});

test('a client that stalls in its body is cut off after the request time [slow]', async () => {
  unmorph = await (await Unmorph.create(QUICKEST, 'starter', { UNMORPH_REQUEST_SECONDS: '2' })).serve();
  const socket = await connectTo(unmorph);
  const headers = ['host: x', 'content-type: application/json', 'content-length: 99', 'expect: 100-continue'];
  socket.write(`POST /graphql HTTP/1.1\r\n${headers.join('\r\n')}\r\n\r\n{`);
  await heard(socket, '100 Continue');
  expect(await unmorph.stop()).toBe(0);
});

test('SIGTERM drops an import that the server runs for a command, and tells the command [slow]', async () => {
  unmorph = await (await Unmorph.create('embedded')).serve();
  const importer = unmorph.spawn('import', unmorph.file('many.jsonl', elks(30_000)));
  const outcome = outcomeOf(importer);
  await heard(importer.stderr, 'Reading');
  expect(await unmorph.stop()).toBe(0);
  expect(await outcome).toMatchObject({ code: 1, stderr: expect.stringContaining('nothing was stored') });
  expect(await (await unmorph.serve()).query('{ stats { cards } }')).toEqual({ stats: { cards: 6 } });
});
