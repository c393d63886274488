import { expect, test } from '@jest/globals';
import { useTeam } from '../support/team.js';
import { QUICKEST, useServer } from '../support/unmorph.js';
import { send } from './http.js';

const server = useServer(QUICKEST);
const team = useTeam(server, { Okapi: ['It is shy.'] });

async function refusal(path: string, body?: string, headers = {}) {
  const { status, text } = await send(server(), {
    path,
    body,
    headers: { authorization: `Bearer ${team.translator}`, ...headers },
  });
  expect([status, JSON.parse(text).code]).toEqual([400, 'bad_request']);
  return JSON.parse(text).details;
}

test.each([
  ['/rulings?card=okapi&first=0', '`first`: expected a whole number of at least 1, but received "0".'],
  ['/rulings?card=okapi&first=none', '`first`: expected a whole number of at least 1, but received "none".'],
  ['/rulings?card=okapi&first=1.5', '`first`: expected a whole number of at least 1, but received "1.5".'],
  ['/changes?limit=5001', '`limit`: expected a whole number of 1 to 5000, but received "5001".'],
  ['/rulings?card=okapi&format=html', '`format`: expected json, text or markdown, but received "html".'],
  [
    '/rulings?card=okapi&lang=no+tag',
    '`lang`: expected a language tag such as ru, pt-BR or zhs, but received "no tag".',
  ],
  [`/rulings?card=${'a'.repeat(201)}`, '`card`: expected text of at most 200 characters, but received 201 characters.'],
  ['/mentions', '`message`: expected text of at most 10000 characters, but received nothing.'],
  [
    '/translations/export?locale=ru&format=po&status=approved',
    /^`status`: expected \w+, .*OUTDATED.*received "approved"/,
  ],
  ['/translations/export?locale=ru&format=po&status=OUTDATED&status=x', /^`status.*expected \w+, .*OUTDATED.*"x"/],
  ['/translations/export?locale=ru', /^`format`: expected .*\bpo\b.*, but received nothing\.$/],
  ['/translations/export?format=po', /^`locale`: expected .*, but received nothing\.$/],
  ['/translations/export?locale=ru&format=po&state=new', /^There is no parameter `state`: expected locale, .*status/],
])('refusal %# names the parameter and its valid values', async (path, expected) =>
  expect(await refusal(path)).toEqual(typeof expected === 'string' ? expected : expect.stringMatching(expected)),
);

test('every wrong parameter is named in one reply', async () =>
  expect(await refusal('/rulings?card=okapi&first=0&group=set')).toMatch(/`group`: expected card or passage.*`first`/));

test.each([
  ['[]', 'The body: expected a JSON object, but received an array of 0.'],
  ['{}', '`identifiers`: expected an array of 1 to 75 items, but received nothing.'],
  ['{"identifiers":[{"name":7}]}', '`identifiers/0/name`: expected text of at most 200 characters, but received 7.'],
  ['{"identifiers":[{"id":"x"}]}', '`identifiers/0/id`: expected a UUID, but received "x".'],
])('a fault in a body is named by its place (%#)', async (body, expected) =>
  expect(await refusal('/cards/collection', body)).toBe(expected),
);

test('a message that is sent as plain text is measured too', async () =>
  expect(await refusal('/mentions', 'a'.repeat(10_001), { 'content-type': 'text/plain' })).toBe(
    '`message`: expected text of at most 10000 characters, but received 10001 characters.',
  ));
