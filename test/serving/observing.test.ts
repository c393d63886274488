import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { auditServer } from 'graphql-http';
import { QUICKEST, useServerProcess } from '../support/unmorph.js';
import { eventually } from '../support/waiting.js';
import { metric, send } from './http.js';

describe('a running server', () => {
  const server = useServerProcess(QUICKEST, 'starter', { UNMORPH_LOG: 'debug' });

  async function logged(requestId: string) {
    for (;;) {
      const line = server()
        .log.split('\n')
        .slice(0, -1)
        .find((each) => each.includes(`"${requestId}"`));
      if (line) return JSON.parse(line);
      await sleep(20);
    }
  }

  test('logs each request under the id that its reply carries', async () => {
    for (const by of ['direct', 'cache']) {
      const { headers } = await send(server(), { path: '/rulings?card=Lightform' });
      expect(await logged(headers['x-request-id'])).toMatchObject({
        method: 'GET',
        route: '/rulings',
        status: 200,
        by,
      });
    }
  });

  test('times the requests that the cache did not answer, in a histogram for each route', async () => {
    for (const name of ['a', 'b', 'b']) await send(server(), { path: `/cards/autocomplete?q=light${name}` });
    const read = (part, ...labels) =>
      metric(server(), `unmorph_request_duration_seconds_${part}`, 'route="/cards/autocomplete"', ...labels);
    expect([await read('count'), await read('bucket', 'le="30"'), await read('bucket', 'le="+Inf"')]).toEqual([
      2, 2, 2,
    ]);
    expect(await read('sum')).toBeGreaterThan(0);
    expect((await send(server(), { path: '/metrics' })).text).toContain(
      '# TYPE unmorph_request_duration_seconds histogram',
    );
  });

  test('answers requests that come in one packet in their order, also to a caller who has finished sending', async () => {
    const names = ['Lightform', 'Ainok', 'Lightform'];
    const socket = connect(Number(new URL(server().url).port), '127.0.0.1');
    await send(server(), { path: '/rulings?card=Lightform&first=1', headers: { host: 'a' } });
    socket.write(names.map((name) => `GET /rulings?card=${name}&first=1 HTTP/1.1\r\nhost: a\r\n\r\n`).join(''));
    let replies = '';
    socket.on('data', (bytes) => {
      replies += bytes;
    });
    const named = () => Array.from(replies.matchAll(/"card":\{.*?"name":"(\w+)/g), ([, name]) => name);
    await eventually(async () => expect(named()).toEqual(names));
    await once(socket.end('GET /rulings?card=Lightform&first=1 HTTP/1.1\r\nhost: a\r\n\r\n'), 'close');
    expect(named()).toEqual([...names, 'Lightform']);
  });

  test("keeps a proxy's request id, unless it is not one", async () => {
    const idFor = async (id) =>
      (await send(server(), { path: '/healthz', headers: { 'x-request-id': id } })).headers['x-request-id'];
    expect(await idFor('edge-41')).toBe('edge-41');
    expect(await idFor('"}{ ')).toMatch(/^[\da-f]+-\d+$/);
  });

  test('logs no token, wherever the caller put it', async () => {
    const { token: secret } = await server().json('token', 'create', '--name', 'admin', '--role', 'admin');
    const authorization = `Bearer ${secret}`;
    for (const asked of [
      { body: '{"query":"{ me { name } }"}', headers: { authorization } },
      { path: `/rulings?token=${secret}`, headers: { authorization } },
      { path: `/${secret}` },
      { body: `{"query": ${secret}` },
    ])
      await logged((await send(server(), asked)).headers['x-request-id']);
    expect(server().log).not.toContain(secret);
  });

  test('logs no error when a caller leaves, in its body or before its answer', async () => {
    const slow = `{ ${Array.from({ length: 20 }, (_, at) => `a${at}: findCards(names: $names) { status }`).join(' ')} }`;
    const names = Array.from({ length: 1000 }, (_, at) => `lihgtfrom ${at}`);
    const body = JSON.stringify({ query: `query($names: [String!]!) ${slow}`, variables: { names } });
    for (const [id, sent] of [
      ['left-in-body', body.padEnd(100_000).slice(0, 10)],
      ['left-waiting', body.padEnd(100_000)],
    ]) {
      const headers = ['host: a', `x-request-id: ${id}`, 'content-type: application/json', 'content-length: 100000'];
      connect(Number(new URL(server().url).port), '127.0.0.1')
        .on('error', () => {})
        .resume()
        .end(`POST /graphql HTTP/1.1\r\n${headers.join('\r\n')}\r\n\r\n${sent}`);
      expect(await logged(id)).toMatchObject({ level: 'debug', status: 499 });
    }
    await logged((await send(server(), { path: '/healthz' })).headers['x-request-id']);
    expect(server().log).not.toMatch(/"level":"(error|warn)"|"stack"/);
  });

  test('counts requests by their route, never by their address', async () => {
    const before = await metric(server(), 'unmorph_requests_total', 'route="none"', 'status="404"');
    for (const path of ['/one', '/two']) await logged((await send(server(), { path })).headers['x-request-id']);
    expect(await metric(server(), 'unmorph_requests_total', 'route="none"', 'status="404"')).toBe(before + 2);
    expect(await metric(server(), 'unmorph_cards')).toBe(6);
    expect(await metric(server(), 'process_resident_memory_bytes')).toBeGreaterThan(0);
  });

  test('sends no more SQL for 100 names than for one', async () => {
    const statementsFor = async (count: number, fields: string) => {
      const cards = ['Lightform', 'Abhorrent Oculus', 'Efreet Weaponmaster', 'Formless Nurturing'];
      const names = Array.from({ length: count }, (_, index) => cards[index % cards.length]);
      const before = await metric(server(), 'unmorph_sql_statements_total');
      await server().query(
        `query($names: [String!]!) { findCards(names: $names, locale: "ru") { card { ${fields} } } }`,
        { names },
      );
      return (await metric(server(), 'unmorph_sql_statements_total')) - before;
    };
    // The least of three, since the server also polls the change log now and then.
    const least = async (count, fields) =>
      Math.min(
        await statementsFor(count, fields),
        await statementsFor(count, fields),
        await statementsFor(count, fields),
      );
    expect(await least(100, 'rulings { text }')).toBe(0);
    const withHistory = 'printings { id } rulings { passage { translation(locale: "ru") { history { version } } } }';
    const forOne = await least(1, withHistory);
    expect(forOne).toBeGreaterThan(0);
    expect(await least(100, withHistory)).toBe(forOne);
  });

  test('passes every MUST of the GraphQL over HTTP audit', async () => {
    const musts = (await auditServer({ url: `${server().url}/graphql` })).filter(({ name }) => name.startsWith('MUST'));
    expect(musts.length).toBeGreaterThan(10);
    expect(musts.filter(({ status }) => status !== 'ok').map(({ name }) => name)).toEqual([]);
  });
});
