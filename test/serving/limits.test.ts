import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { getIntrospectionQuery } from 'graphql';
import { edges } from '../../bench/limit-edges.mjs';
import { QUICKEST, useServer, useServerProcess } from '../support/unmorph.js';
import { send } from './http.js';

describe('limits, under a cap on memory', () => {
  const server = useServerProcess(QUICKEST, 'starter', {
    NODE_OPTIONS: '--max-old-space-size=200',
    UNMORPH_REQUEST_SECONDS: '5',
  });
  // It takes those five seconds, which pass while the other tests run.
  let unfinished: Promise<string>;
  beforeAll(() => {
    const socket = connect(Number(new URL(server().url).port), '127.0.0.1');
    socket.write('POST /graphql HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\nContent-Length: 50\r\n\r\n{');
    unfinished = once(socket, 'data')
      .then(String)
      .finally(() => socket.destroy());
  });

  test.each(edges)('$name: allowed at its edge, and refused just past it', async ({ limit, request, refusal }) => {
    const allowed = await send(server(), request(limit));
    expect(allowed.text).not.toMatch(refusal);
    expect(allowed.status).toBeLessThan(500);
    expect((await send(server(), request(limit + 1))).text).toMatch(refusal);
  });

  test('the query that tools send for the schema is allowed', async () => {
    const { __schema } = await server().query(getIntrospectionQuery({ specifiedByUrl: true, oneOf: true }));
    expect(__schema.queryType.name).toBe('Query');
  });

  test('fragments that double at each level are refused unopened', async () => {
    const levels = Array.from(
      { length: 60 },
      (_, level) => `fragment F${level} on Query { ...F${level + 1} ...F${level + 1} }`,
    );
    const { errors } = await server().graphql(`{ ...F0 } ${levels.join(' ')} fragment F60 on Query { __typename }`);
    expect(errors[0].extensions).toEqual({ code: 'BAD_USER_INPUT', limit: 'fields' });
  });

  test('a fragment that spreads itself is reported as such', async () => {
    const { errors } = await server().graphql('{ ...F } fragment F on Query { __typename ...F }');
    expect(errors[0].message).toContain('within itself');
  });

  test('a reply that outgrows its estimate ends in one error', async () => {
    const fields = `${'rulings { card { '.repeat(6)}name${' } }'.repeat(6)}`;
    const reply = await server().graphql(`{ card(name: "Abhorrent Oculus") { ${fields} } }`);
    expect(reply).toEqual({
      errors: [
        {
          message: expect.stringContaining('The reply would cost'),
          extensions: { code: 'BAD_USER_INPUT', limit: 'cost' },
        },
      ],
    });
  });

  test.each([
    ['a long alias', `${'a'.repeat(90_000)}: id`],
    ['many copies of a text', Array.from({ length: 99 }, (_, at) => `a${at}: text`).join(' ')],
  ])('%s counts by its size', async (_, fields) => {
    const query = `query($names: [String!]!) { findCards(names: $names) { card { rulings { ${fields} } } } }`;
    const { errors } = await server().graphql(query, { names: Array(100).fill('Lightform') });
    expect(errors).toMatchObject([{ message: expect.stringContaining('The reply would cost') }]);
  });

  test('a reply lists a hundred errors, says that there were more, and keeps its data', async () => {
    const fields = 'id passage { translation(locale: "ru", cardId: "x") { text } }';
    const query = `query($names: [String!]!) { findCards(names: $names) { card { rulings { ${fields} } } } }`;
    const { data, errors } = await server().graphql(query, { names: Array(50).fill('Lightform') });
    expect(errors.slice(99)).toMatchObject([
      { message: expect.stringContaining('No card has the id') },
      { message: expect.stringContaining('More fields failed'), extensions: { limit: 'errors' } },
    ]);
    expect(data.findCards[49].card.rulings[0]).toEqual({ id: expect.any(String), passage: { translation: null } });
  });

  test('queries full of comments do not pile up [slow]', async () => {
    for (let count = 0; count < 60; count += 1)
      expect(await server().query(`{ a${count}: __typename }${'#\n'.repeat(49_000)}`)).toEqual({
        [`a${count}`]: 'Query',
      });
  });

  test("a variable's default counts toward the cost", async () => {
    const lists = 'rulings { card { rulings { card { rulings { card { rulings { id } } } } } } }';
    const { errors } = await server().graphql(
      `query($n: Int! = 1000) { searchCards(query: "a", first: $n) { nodes { ${lists} } } }`,
    );
    expect(errors[0].message).toContain('A query may cost');
  });

  test('a request that never finishes arriving gets 408', async () => {
    expect(await unfinished).toContain(' 408 ');
  });

  test('a client that sends its whole body before it reads still gets the 413', async () => {
    const size = 12 * 2 ** 20;
    const socket = connect(Number(new URL(server().url).port), '127.0.0.1');
    const head = `POST /graphql HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\nContent-Length: ${size}\r\n\r\n`;
    await new Promise((resolve, reject) => socket.on('error', reject).write(head + ' '.repeat(size), resolve));
    expect(String((await once(socket, 'data'))[0])).toContain(' 413 ');
    socket.destroy();
  });

  test('a body that is no JSON gets a GraphQL error', async () => {
    const { status, text } = await send(server(), { body: '{"query":' });
    expect([status, JSON.parse(text).errors[0].extensions.code]).toEqual([400, 'BAD_REQUEST']);
  });
});

const burst = (unmorph, headers, path = '/rulings?card=Lightform') =>
  Promise.all(Array.from({ length: 12 }, (_, index) => send(unmorph, { path, headers: headers(index) })));
const refusals = async (replies) => (await replies).filter(({ status }) => status === 429);

describe('the rate limit, behind a proxy on loopback', () => {
  const server = useServer(QUICKEST, 'starter', { UNMORPH_RATE_LIMIT: '1' });
  const from = (address: string) => ({ 'x-forwarded-for': address });

  test('refuses a flood with Retry-After, and lets the client in again after it', async () => {
    const [refused] = await refusals(burst(server(), () => from('192.0.2.1')));
    expect(refused.headers).toMatchObject({ 'retry-after': '1', 'access-control-allow-origin': '*' });
    expect(JSON.parse(refused.text)).toMatchObject({ object: 'error', status: 429 });
    await sleep(1050);
    expect((await send(server(), { path: '/rulings?card=Lightform', headers: from('192.0.2.1') })).status).toBe(200);
  });

  test('refuses GraphQL with a coded error', async () => {
    const [refused] = await refusals(burst(server(), () => from('192.0.2.2'), '/graphql?query={__typename}'));
    expect(JSON.parse(refused.text).errors[0].extensions.code).toBe('TOO_MANY_REQUESTS');
  });

  test.each([
    ['callers on loopback', () => ({})],
    ['different clients', (index) => from(`198.51.100.${index}`)],
  ])('spares %s', async (_, headers) => {
    expect(await refusals(burst(server(), headers))).toEqual([]);
  });

  test('spares health checks', async () => {
    expect(await refusals(burst(server(), () => from('192.0.2.3'), '/healthz'))).toEqual([]);
  });

  test.each([
    ['an address that the client put before its own', (index) => from(`203.0.113.${index}, 192.0.2.4`)],
    ['addresses in one IPv6 network', (index) => from(`2001:db8::${index}`)],
    ['ports of one address', (index) => from(`192.0.2.5:${4000 + index}`)],
  ])('is not fooled by %s', async (_, headers) => {
    expect(await refusals(burst(server(), headers))).not.toEqual([]);
  });
});

describe('the rate limit, with no trusted proxy on loopback', () => {
  const server = useServer(QUICKEST, 'starter', { UNMORPH_RATE_LIMIT: '1', UNMORPH_TRUSTED_PROXIES: '10.0.0.0/8' });

  test('counts forwarded requests against their sender', async () => {
    expect(await refusals(burst(server(), (index) => ({ 'x-forwarded-for': `198.51.100.${index}` })))).not.toEqual([]);
  });
});
