import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { getJson, useSmallWorld } from '../scryfall/small-world.js';

const server = useSmallWorld();
const search = (q: string) => getJson(server(), `/cards/search?${new URLSearchParams({ q })}`);

test.each([
  ['ruling:"rest to the player" -s:hrd', ['Élan Elk']],
  ['ruling:рубашкой t:aura or !schwungelch', ['Élan Elk']],
  ['световая', ['Lightform']],
  ['!hide or is:transform', ['Dawn Stag // Dusk Stag', 'Hide // Seek Shelter']],
  ['t:token', ['Calf']],
  ['loy>4 banned:legacy', ['Hart, the Elder']],
  ['a:painter wm:leaf in:old sets=2 in:de', ['Élan Elk']],
  ['s:hrd cn>358 date=2011', ['Herd Member 359', 'Herd Member 360']],
  ['name:/^q.*e$/ o:/^draw a \\w+\\.$/ order:name dir:desc', ['Quiet Grove', 'Quiet Glade']],
])('%s finds %j', async (q, names) => expect((await search(q)).data.map(({ name }) => name)).toEqual(names));

test.each(['cube:x', 'is:tasty', 'c:purple', 'mv>lots', 'f:kitchen', 'r:x', 'm:{Q}', 't>elk', 'o:', 'o:/(a)\\1/'])(
  '%s is named in a warning',
  async (term) =>
    expect(await search(`quiet ${term}`)).toMatchObject({ total_cards: 2, warnings: [expect.stringContaining(term)] }),
);

test('a pattern that would backtrack for ever is answered, and a huge one is refused', async () => {
  expect((await search('ruling:/^(.*)*(.*)*x{9}$/')).status).toBe(404);
  expect(await search('elk o:/(a{30}b{30}){30}c{900}/')).toMatchObject({ status: 400, position: 5 });
});

test("any text gets cards or Scryfall's error object, never a fault of the server", () => {
  const keywords = 'name o fo t c id m mv pow kw f s r lang is not in a cn date year ruling order unique __proto__';
  const values = ['elk', 'wu', '2', '1e999', '{', 'constructor', '__proto__', 'any', '~', '/(/', '/\\p{L}+/', '/\\/'];
  const piece = fc.oneof(
    fc.constantFrom(...' ()"\'-!/\\*%\0\n“я😀', ' or ', ' and '),
    fc
      .tuple(fc.constantFrom(...keywords.split(' ')), fc.constantFrom(':', '=', '<=', '!='), fc.constantFrom(...values))
      .map((parts) => ` ${parts.join('')}`),
  );
  return fc.assert(
    fc.asyncProperty(fc.string({ unit: piece, maxLength: 6 }), async (text) => {
      const { object, status } = await search(`quiet ${text}`);
      expect([200, 400, 404]).toContain(object === 'list' ? 200 : status);
      const query = 'query ($text: String) { searchRulings(text: $text, locale: "ru", first: 1) { totalCount } }';
      expect((await server().graphql(query, { text })).errors).toBeUndefined();
    }),
    { seed: 4, numRuns: 600 },
  );
});
