import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { send } from '../serving/http.js';
import { filesIn, projectPath } from '../support/unmorph.js';
import { getJson, useSmallWorld } from './small-world.js';

const server = useSmallWorld();
const ask = (path: string, headers = {}, method = 'GET') => send(server(), { path, headers, method });

const ELK = '00000000-0000-4000-8000-000000000001';
const EXTERNAL_IDS = { multiverse: 11, mtgo: 12, arena: 14, tcgplayer: 15, cardmarket: 16 };

/** A working address for each GET route. */
const ROUTES = {
  '/cards/named': '/cards/named?exact=elan+elk',
  '/cards/autocomplete': '/cards/autocomplete?q=herd',
  '/cards/search': '/cards/search?q=herd',
  '/cards/random': '/cards/random?q=antler',
  '/cards/{id}': `/cards/${ELK}`,
  '/cards/{id}/rulings': `/cards/${ELK}/rulings`,
  '/cards/{set}/{number}': '/cards/old/7',
  '/cards/{set}/{number}/{lang}': '/cards/old/7/de',
  '/cards/{set}/{number}/rulings': '/cards/old/7/rulings',
  ...Object.fromEntries(
    Object.entries(EXTERNAL_IDS).flatMap(([kind, id]) =>
      ['', '/rulings'].map((end) => [`/cards/${kind}/{id}${end}`, `/cards/${kind}/${id}${end}`]),
    ),
  ),
  '/sets': '/sets',
  '/sets/{id}': '/sets/old',
  '/sets/tcgplayer/{id}': '/sets/tcgplayer/77',
  '/catalog/{name}': '/catalog/card-names',
  '/symbology': '/symbology',
  '/symbology/parse-mana': '/symbology/parse-mana?cost=2ww',
  '/migrations': '/migrations',
  '/bulk-data': '/bulk-data',
  '/bulk-data/{id}': '/bulk-data/rulings',
  '/bulk-data/files/rulings.jsonl.gz': '/bulk-data/files/rulings.jsonl.gz',
  '/bulk-data/files/rulings.json': '/bulk-data/files/rulings.json',
  '/changes': '/changes',
  '/rulings': '/rulings?card=lightform',
  '/rulings/search': '/rulings/search?q=manifest',
  '/mentions': '/mentions?message=[[lightform]]',
};
const POSTS = ['/decks/legality', '/decks/tokens', '/cards/collection', '/mentions', '/decks/rulings'];

test.each(Object.values(ROUTES))('%s has CORS, an ETag, 304, HEAD and compression', async (path) => {
  const plain = await ask(path, { origin: 'https://decks.example' });
  const { etag, 'content-type': type } = plain.headers;
  expect(plain.status).toBe(200);
  expect(plain.headers).toMatchObject({
    'access-control-allow-origin': '*',
    'cache-control': /random|changes/.test(path) ? 'no-cache' : 'public, max-age=60',
    etag: expect.stringMatching(/"$/),
  });
  expect(await ask(path, { 'if-none-match': etag })).toMatchObject({ status: 304, text: '', headers: { etag } });
  expect(
    await ask(path, { 'if-none-match': etag, 'accept-encoding': 'gzip', 'content-type': 'application/json' }),
  ).toMatchObject({ status: 304 });
  expect((await ask(path, { 'if-none-match': '"other"' })).status).toBe(200);
  expect(await ask(path, {}, 'HEAD')).toMatchObject({ status: 200, text: '', headers: { etag, 'content-type': type } });
  for (const encoding of ['gzip', 'br']) {
    const packed = await ask(path, { 'accept-encoding': encoding });
    const isWorthIt = Buffer.byteLength(plain.text) > 1024 && type !== 'application/gzip';
    expect([packed.text, packed.headers['content-encoding']]).toEqual([plain.text, isWorthIt ? encoding : undefined]);
  }
});

test.each(POSTS)('a browser may post to %s', async (path) => {
  const { status, headers } = await ask(
    path,
    {
      origin: 'https://decks.example',
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'content-type',
    },
    'OPTIONS',
  );
  expect(status).toBe(204);
  expect(headers).toMatchObject({ 'access-control-allow-origin': '*', 'access-control-allow-headers': 'content-type' });
});

test('an error is readable from any origin, and is not cached', async () =>
  expect((await ask('/cards/nope')).headers).toMatchObject({
    'access-control-allow-origin': '*',
    'cache-control': 'no-cache',
  }));

test("links name the address that the caller used, not an earlier caller's", async () => {
  const uri = async (headers: object) => JSON.parse((await ask('/sets/old', headers)).text).uri;
  expect(await uri({ host: 'cards.example', 'x-forwarded-proto': 'https' })).toMatch(/^https:\/\/cards\.example\//);
  expect(await uri({})).toContain(`${server().url}/sets/`);
});

describe('Accept-Language', () => {
  test.each([
    ['ru-RU,ru;q=0.9,en;q=0.8', '', 'ru'],
    ['en-GB,ru;q=0.5', '', 'en'],
    ['fi,ru;q=0.5', '', 'ru'],
    ['ru', '&lang=en', 'en'],
    ['*, ;;junk', '', 'en'],
  ])('%s%s gives rulings in %s', async (languages, more, lang) => {
    const { text, headers } = await ask(`/rulings?card=lightform${more}`, { 'accept-language': languages });
    expect(text).toBe((await ask(`/rulings?card=lightform&lang=${lang}`)).text);
    expect(/"printed_name":"Световая/.test(text)).toBe(lang === 'ru');
    expect(/accept-language/i.test(headers.vary ?? '')).toBe(more === '');
  });
});

describe('the OpenAPI document', () => {
  test("has each of these routes, and the table above has each of the document's", async () => {
    const { paths } = await getJson(server(), '/openapi.json');
    const source = ['scryfall', 'bots', 'decks', 'feed']
      .flatMap((subject) => filesIn(projectPath(`src/rest/${subject}`), '.ts'))
      .map((file) => readFileSync(file, 'utf8'));
    const roots = new Set([...source.join().matchAll(/app\.(?:get|post)\('\/([\w-]+)/g)].map(([, root]) => root));
    const ours = (method: string) =>
      Object.keys(paths).filter((path) => roots.has(path.split('/')[1]) && paths[path][method]);
    // Only a sync makes a migration.
    expect(ours('get').sort()).toEqual([...Object.keys(ROUTES), '/migrations/{id}'].sort());
    expect(ours('post').sort()).toEqual(POSTS.toSorted());
    for (const path of POSTS) expect(paths[path].post.requestBody.content).toHaveProperty('application/json');
  });

  test('describes every operation, and refers to nothing that it lacks', async () => {
    const document = await getJson(server(), '/openapi.json');
    const operations = Object.entries<object>(document.paths).flatMap(([path, methods]) =>
      Object.values(methods).map((operation) => ({ path, ...operation })),
    );
    expect(operations.filter(({ summary }) => !summary).map(({ path }) => path)).toEqual([]);
    for (const [, name] of JSON.stringify(document).matchAll(/"\$ref":"#\/components\/schemas\/(\w+)"/g))
      expect(Object.keys(document.components.schemas)).toContain(name);
    const { parameters } = document.paths['/cards/named'].get;
    expect(parameters.find(({ name }) => name === 'fuzzy')).toMatchObject({
      required: false,
      schema: { type: 'string', maxLength: 200 },
    });
  });
});
