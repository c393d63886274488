import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { projectPath, QUICKEST, useServer } from '../support/unmorph.js';
import { type Asked, answeredBy, metric, send } from './http.js';
import { questions } from './questions.js';

const RULINGS = 'query Rulings($name: String!) { card(name: $name) { name rulings(locale: "ru") { text } } }';
const post = (query: string, variables = {}): Asked => ({ body: JSON.stringify({ query, variables }) });
const get = (parameters: Record<string, string>): Asked => ({ path: `/graphql?${new URLSearchParams(parameters)}` });

/** A request with a token never takes the fast path, and these queries never look at the token. */
const theSlowWay = (asked: Asked): Asked => ({ ...asked, headers: { ...asked.headers, authorization: 'Bearer none' } });

function comparable({ status, headers, text }) {
  const kept = ['content-type', 'etag', 'vary', 'access-control-allow-origin', 'access-control-expose-headers'];
  return {
    status,
    text,
    compressed: 'content-encoding' in headers,
    ...Object.fromEntries(kept.map((name) => [name, headers[name]])),
  };
}

/** Of several fields that fail, which are listed depends on where the query gave way to others. */
function withoutFieldErrors(reply) {
  const { data, errors } = JSON.parse(reply.text);
  const text = { data, failed: true };
  return errors?.[0].path ? { ...comparable(reply), text, etag: undefined, compressed: undefined } : comparable(reply);
}

describe('the fast path', () => {
  const server = useServer(QUICKEST);

  test('answers any query as Apollo does, compiled and kept', async () => {
    const [compiledBefore, keptBefore] = [await answeredBy(server(), 'compiled'), await answeredBy(server(), 'cache')];
    const headers = fc.record(
      {
        accept: fc.constantFrom(
          '*/*',
          'application/json',
          'application/graphql-response+json, application/json;q=0.9',
          'text/csv',
        ),
        'accept-encoding': fc.constantFrom('gzip, deflate', 'br', 'identity', 'gzip;q=0'),
      },
      { requiredKeys: [] },
    );
    await fc.assert(
      fc.asyncProperty(questions, headers, fc.boolean(), async ({ query, variableSets }, given, byGet) => {
        // Clean answers come first, so that the odd variables after them meet a compiled query.
        for (const variables of [...variableSets, variableSets[0]]) {
          const asked = {
            ...(byGet ? get({ query, variables: JSON.stringify(variables) }) : post(query, variables)),
            headers: given,
          };
          const fast = await send(server(), asked);
          expect(withoutFieldErrors(fast)).toEqual(withoutFieldErrors(await send(server(), theSlowWay(asked))));
        }
      }),
      { seed: 7, numRuns: 120, endOnFailure: true },
    );
    expect((await answeredBy(server(), 'compiled')) - compiledBefore).toBeGreaterThan(100);
    expect((await answeredBy(server(), 'cache')) - keptBefore).toBeGreaterThan(50);
  });

  test.each([
    ['an unknown operation name', { query: RULINGS, operationName: 'Other', variables: { name: 'Lightform' } }],
    ['an empty operation name', { query: RULINGS, operationName: '', variables: { name: 'Lightform' } }],
    ['variables as text', { query: RULINGS, variables: '{"name":"Lightform"}' }],
    ['extensions as a list', { query: RULINGS, variables: { name: 'Lightform' }, extensions: [] }],
    [
      'a wrong hash',
      { query: RULINGS, variables: { name: 'x' }, extensions: { persistedQuery: { version: 1, sha256Hash: 'a' } } },
    ],
    ['a batch', [{ query: RULINGS, variables: { name: 'Lightform' } }]],
  ])('leaves %s to Apollo', async (_, body) => {
    for (const name of 'abcd') await send(server(), post(RULINGS, { name }));
    const asked = { body: JSON.stringify(body) };
    expect(comparable(await send(server(), asked))).toEqual(comparable(await send(server(), theSlowWay(asked))));
  });

  test('keeps the order of a long list, which is made over many turns', async () => {
    const query =
      'query($names: [String!]!) { findCards(names: $names) { card { name a: oracleText b: oracleText } } }';
    const compiledBefore = await answeredBy(server(), 'compiled');
    for (let round = 0; round < 4; round += 1) {
      const names = Array.from({ length: 1000 }, (_, at) => (at % (round + 2) ? 'Lightform' : 'Efreet Weaponmaster'));
      const { findCards } = await server().query(query, { names });
      expect(findCards.map(({ card }) => card.name)).toEqual(names);
    }
    expect(await answeredBy(server(), 'compiled')).toBe(compiledBefore + 1);
  });

  test.each(['identity', 'gzip'])('sends a large kept reply whole, as %s', async (encoding) => {
    const query = 'query ($names: [String!]!) { findCards(names: $names, locale: "ru") { card { rulings { text } } } }';
    const asked = { ...post(query, { names: Array(40).fill('Lightform') }), headers: { 'accept-encoding': encoding } };
    await send(server(), asked);
    const keptBefore = await answeredBy(server(), 'cache');
    const kept = await send(server(), asked);
    expect([kept.text.length > 50_000, await answeredBy(server(), 'cache')]).toEqual([true, keptBefore + 1]);
    expect(comparable(kept)).toEqual(comparable(await send(server(), theSlowWay(asked))));
  });

  test('keeps a REST reply for each language and host, and answers 304 from it', async () => {
    const ask = (headers) => send(server(), { path: '/rulings?card=Lightform', headers });
    const before = await answeredBy(server(), 'cache');
    for (const headers of [{}, { 'accept-language': 'ru' }, { host: 'cards.example' }, { 'accept-encoding': 'gzip' }]) {
      const slow = await send(server(), theSlowWay({ path: '/rulings?card=Lightform', headers }));
      await ask(headers);
      expect(comparable(await ask(headers))).toEqual(comparable(slow));
      expect(await ask({ ...headers, 'if-none-match': slow.headers.etag })).toMatchObject({ status: 304, text: '' });
    }
    expect((await answeredBy(server(), 'cache')) - before).toBe(9);
  });

  test('answers a direct route as Fastify does, header for header', async () => {
    const before = await answeredBy(server(), 'direct');
    const name = fc.constantFrom(
      'Lightform',
      'lightfrom',
      'efreet+weaponmaster',
      '%D0%A1%D0%B2%D0%B5%D1%82',
      'zzz',
      '%E0%A4%A',
    );
    const start = fc.constantFrom(
      '/rulings?card=',
      '/cards/named?exact=',
      '/cards/named?fuzzy=',
      '/cards/autocomplete?q=',
    );
    const usual = [
      '&lang=ru',
      '&format=text',
      '&format=markdown',
      '&group=passage',
      '&first=1',
      '&split=200',
      '&set=frf',
    ];
    const odd = [
      '&format=image',
      '&pretty=true',
      '&pr%65tty=1',
      '&lang=',
      '&lang=!',
      '&card=x',
      '#&lang=ru',
      ';lang=ru',
      '&&',
    ];
    const headers = fc.record(
      { 'accept-language': fc.constantFrom('ru', '*'), 'accept-encoding': fc.constantFrom('gzip', 'br') },
      { requiredKeys: [] },
    );
    const whole = ({ status, text, headers: { date, 'x-request-id': id, ...others } }) => {
      const { 'content-length': length, 'transfer-encoding': chunked, ...headers } = others;
      return { status, text, headers };
    };
    const more = fc.array(fc.constantFrom(...usual, ...odd), { maxLength: 2 });
    await fc.assert(
      fc.asyncProperty(start, name, more, headers, async (path, typed, rest, given) => {
        const asked = { path: path + typed + rest.join(''), headers: given };
        expect(whole(await send(server(), asked))).toEqual(whole(await send(server(), theSlowWay(asked))));
      }),
      { seed: 7, numRuns: 200, endOnFailure: true },
    );
    expect((await answeredBy(server(), 'direct')) - before).toBeGreaterThan(50);
    for (const route of ['/rulings', '/cards/named', '/cards/autocomplete'])
      expect(await metric(server(), 'unmorph_requests_total', 'by="direct"', `"${route}"`)).toBeGreaterThan(5);
  });

  test('serves a persisted query by its hash, in a GET that caches may keep', async () => {
    const query = 'query Persisted($name: String!) { findCard(name: $name) { card { name } } }';
    const sha256Hash = createHash('sha256').update(query).digest('hex');
    const extensions = JSON.stringify({ persistedQuery: { version: 1, sha256Hash } });
    const ask = (name, more = {}) => send(server(), get({ extensions, variables: JSON.stringify({ name }), ...more }));
    expect(JSON.parse((await ask('lightform')).text).errors[0].extensions.code).toBe('PERSISTED_QUERY_NOT_FOUND');
    await ask('lightform', { query });
    for (const name of ['lightform', 'lightfrom', 'Lightform', 'LIGHTFORM', 'light form']) {
      const { headers, text } = await ask(name);
      expect(JSON.parse(text).data.findCard.card.name).toBe('Lightform');
      expect(headers).toMatchObject({ 'cache-control': 'public, max-age=60', etag: expect.any(String) });
    }
  });

  test('never keeps for others what needed a token', async () => {
    const { token: secret } = await server().json(
      'token',
      'create',
      '--name',
      'translator',
      '--role',
      'translator',
      '--locale',
      'de',
    );
    const { card } = await server().query('{ card(name: "Lightform") { rulings { english passage { id } } } }');
    const { english, passage } = card.rulings.find((ruling) => ruling.english);
    const input = { passageId: passage.id, locale: 'de', text: `Entwurf ${english}`, baseVersion: 0 };
    await server().query(
      'mutation($input: SaveTranslationInput!) { saveTranslation(input: $input) { __typename } }',
      { input },
      secret,
    );
    const query = `{ passage(id: "${passage.id}") { translation(locale: "de") { text } } }`;
    for (let round = 0; round < 5; round += 1)
      for (const asked of [post(query), get({ query })]) {
        const own = await send(server(), { ...asked, headers: { authorization: `Bearer ${secret}` } });
        expect(own.text).toContain('Entwurf');
        expect(own.headers['cache-control']).toBe('private, no-store');
        expect(JSON.parse((await send(server(), asked)).text)).toEqual({ data: { passage: { translation: null } } });
      }
  });

  test('drops what it kept when the data changes', async () => {
    const asks = [post(RULINGS, { name: 'Lightform' }), { path: '/rulings?card=Lightform&lang=ru' }];
    for (const asked of [...asks, ...asks]) expect((await send(server(), asked)).text).not.toContain('Новое правило');
    const sheet = readFileSync(projectPath('starter/sheets/lightform.ru.txt'), 'utf8');
    await server().import(server().file('lightform.ru.txt', `${sheet}\n\n01/01/2025\nНовое правило этой карты.\n`));
    for (const asked of asks) expect((await send(server(), asked)).text).toContain('Новое правило');
  });
});

describe('a small reply cache', () => {
  const server = useServer(QUICKEST, 'starter', { UNMORPH_REPLY_CACHE_MB: '1' });

  test('stays within its size', async () => {
    for (let count = 0; count < 300; count += 1) await send(server(), post(RULINGS, { name: 'Lightform', count }));
    const bytes = await metric(server(), 'unmorph_reply_cache_bytes');
    expect(bytes).toBeGreaterThan(2 ** 19);
    expect(bytes).toBeLessThanOrEqual(2 ** 20);
  });

  test('keeps much of a round of requests that is too large for it', async () => {
    const round = async () => {
      for (let count = 0; count < 300; count += 1) await send(server(), post(RULINGS, { name: 'Lightform', count }));
      return answeredBy(server(), 'cache');
    };
    await round();
    const before = await round();
    const hits = (await round()) - before;
    expect(hits).toBeGreaterThan(50);
    expect(hits).toBeLessThan(300);
  });
});
