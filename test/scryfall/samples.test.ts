import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { beforeAll, expect, test } from '@jest/globals';
import { describeWithData, sharedPath } from '../support/shared-data.js';
import { describeOnBoth, filesIn, useServer } from '../support/unmorph.js';
import { runClient } from './programs.js';
import { getJson } from './small-world.js';

const sample = (path: string) => sharedPath(`data/scryfall/samples/${path}`);
const REPLIES = [
  'collection',
  'search-all-languages',
  'search-has-more',
  'search-seven-results',
  'search-with-warnings',
];

describeWithData("Scryfall's own card objects in an empty database", () => {
  describeOnBoth('imported together', (kind) => {
    const server = useServer(kind, 'empty');
    let cards: any[];
    beforeAll(async () => {
      const files = [
        ...filesIn(sample('cards')),
        sample('cards-array.json'),
        ...REPLIES.map((name) => sample(`replies/${name}.json`)),
      ];
      await server().import(...files);
      cards = files
        .map((file) =>
          JSON.parse(readFileSync(file, 'utf8').replaceAll('"https://api.scryfall.com/', `"${server().url}/`)),
        )
        .flatMap((content) => content.data ?? content);
      expect(cards.length).toBeGreaterThan(140);
    });

    test('come back field for field, at each of their addresses', async () => {
      for (const card of cards) {
        const addresses = [
          card.uri,
          `/cards/${card.set}/${encodeURIComponent(card.collector_number)}/${card.lang}`,
          ...(card.mtgo_id ? [`/cards/mtgo/${card.mtgo_id}`] : []),
        ];
        for (const address of addresses) {
          const served = await getJson(server(), address);
          // Some printings were saved twice, in different years.
          const other = cards.find((each) => each.id === card.id && isDeepStrictEqual(each, served));
          expect(served).toEqual(other ?? card);
        }
      }
    });

    test('have links that lead back to this server, and work', async () => {
      for (const card of cards) {
        expect(await getJson(server(), card.rulings_uri)).toEqual({ object: 'list', has_more: false, data: [] });
        expect(await getJson(server(), card.set_uri)).toMatchObject({ object: 'set', code: card.set });
        for (const link of [card.prints_search_uri, card.set_search_uri])
          expect([link, (await getJson(server(), link)).object]).toEqual([link, 'list']);
      }
    });

    test.each(['scryfall-sdk', 'scryfall-api'])('reach %s', async (client) => {
      const ids = cards.map(({ id }) => ({ id }));
      const call = `async ({ Cards }) => { const cards = await Cards.collection(...${JSON.stringify(ids)});
        return (await (cards.waitForAll?.() ?? cards)).map(({ id }) => ({ id })); }`;
      expect((await runClient(server(), client, [], [call as never])).results).toEqual([ids]);
    });
  });
});
