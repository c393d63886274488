import { once } from 'node:events';
import { request } from 'node:http';
import { describe, expect, test } from '@jest/globals';
import pg from 'pg';
import { hasPostgres } from '../support/stores.js';
import { QUICKEST, useServer } from '../support/unmorph.js';
import { eventually } from '../support/waiting.js';
import { metric, send } from './http.js';

const post = (query: string, variables = {}) => ({ body: JSON.stringify({ query, variables }) });

describe("a client's budget of time", () => {
  const server = useServer(QUICKEST, 'starter', { UNMORPH_WORK_LIMIT: '1' });
  const from = (address: string) => ({ 'x-forwarded-for': address });
  const costly = (round: number) =>
    post('query($names: [String!]!) { findCards(names: $names) { status } }', {
      names: Array.from({ length: 1000 }, (_, at) => `lihgtfrom ${round} ${at}`),
    });

  test('ends in 429 on every route, for that client alone', async () => {
    let round = 0;
    const refused = await eventually(async () => {
      const reply = await send(server(), { ...costly(round++), headers: from('192.0.2.1') });
      expect(reply.status).toBe(429);
      return reply;
    });
    expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);
    expect(JSON.parse(refused.text).errors[0]).toMatchObject({
      message: expect.stringContaining("1 ms of the server's time a second"),
      extensions: { code: 'TOO_MANY_REQUESTS' },
    });
    const lookUp = async (address) =>
      (await send(server(), { path: `/rulings?card=Lightform&${round++}`, headers: from(address) })).status;
    await eventually(async () => expect(await lookUp('192.0.2.1')).toBe(429));
    expect(await lookUp('192.0.2.2')).toBe(200);
  });

  test('is not spent on a download with a valid token', async () => {
    const { token } = await server().json('token', 'create', '--name', 'exporter', '--role', 'admin');
    const headers = { ...from('192.0.2.3'), authorization: `Bearer ${token}` };
    const download = () => send(server(), { path: '/translations/export?locale=ru&format=csv', headers });
    for (let round = 0; round < 20; round += 1) expect((await download()).status).toBe(200);
  });
});

describe('the time limit', () => {
  const server = useServer(QUICKEST, 'starter', { UNMORPH_REQUEST_SECONDS: '1' });

  (hasPostgres ? test : test.skip)('holds for a junk token, and not for a valid one', async () => {
    const { token } = await server().json('token', 'create', '--name', 'admin', '--role', 'admin');
    const blocker = new pg.Client(server().store.env.DATABASE_URL);
    await blocker.connect();
    await blocker.query('BEGIN; LOCK TABLE glossary_entry');
    const ask = (secret: string, fields = '') =>
      send(server(), {
        ...post(`{ ${fields} glossary(locale: "de") { english } }`),
        headers: { authorization: `Bearer ${secret}` },
      });
    const valid = ask(token, 'me { name }');
    const junk = await Promise.all([ask('junk'), ask(`${token}x`)]);
    await blocker.end();
    for (const { status, text } of junk)
      expect([status, text]).toEqual([503, expect.stringContaining('took over 1 s')]);
    expect(JSON.parse((await valid).text)).toEqual({ data: { me: { name: 'admin' }, glossary: [] } });
  });

  test('cuts off a reader that takes nothing', async () => {
    const query =
      'query($names: [String!]!) { findCards(names: $names) { card { rulings(locale: "ru") { a: text b: text } } } me { name } }';
    // With a token, so that a slow machine has time to make the reply.
    const { token } = await server().json('token', 'create', '--name', 'reader', '--role', 'admin');
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
    const answered = () => metric(server(), 'unmorph_requests_total', 'route="/graphql"');
    const before = await answered();
    const asking = request(`${server().url}/graphql`, { method: 'POST', headers });
    const [reply] = await once(asking.end(post(query, { names: Array(1000).fill('Lightform') }).body), 'response');
    await eventually(async () => expect(await answered()).toBe(before + 1));
    await expect(reply.toArray()).rejects.toThrow('aborted');
  });
});
