import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { describeWithData, sharedPath } from '../support/shared-data.js';
import { describeOnBoth, filesIn, useServer } from '../support/unmorph.js';
import { runClient } from './programs.js';
import { getJson } from './small-world.js';

const sample = (path: string) => sharedPath(`data/scryfall/samples/${path}`);
const read = (file: string) => JSON.parse(readFileSync(file, 'utf8'));

function cardsIn(file: string) {
  const content = read(file);
  return [content.data ?? content].flat();
}

const linkedTo = (url: string, value: unknown) =>
  JSON.parse(JSON.stringify(value).replaceAll('"https://api.scryfall.com/', `"${url}/`));

describeWithData("Scryfall's own objects", () => {
  describeOnBoth('in an empty database', (kind) => {
    describeSamples(kind, 'the single cards', () => filesIn(sample('cards')));
    describeSamples(kind, 'the array', () => [sample('cards-array.json')]);
    describeSamples(kind, 'the saved replies', () =>
      ['collection', 'search-all-languages', 'search-has-more', 'search-seven-results'].map((name) =>
        sample(`replies/${name}.json`),
      ),
    );
  });
});

function describeSamples(kind, title: string, files: () => string[]) {
  describeWithData(title, () => {
    const server = useServer(kind, 'empty');

    test('come back field for field, at each of their addresses', async () => {
      await server().import(...files());
      const cards = files().flatMap(cardsIn);
      expect(cards.length).toBeGreaterThan(20);
      for (const card of linkedTo(server().url, cards)) {
        const addresses = [
          card.uri,
          `/cards/${card.set}/${encodeURIComponent(card.collector_number)}/${card.lang}`,
          ...(card.mtgo_id ? [`/cards/mtgo/${card.mtgo_id}`] : []),
        ];
        for (const address of addresses) expect([address, await getJson(server(), address)]).toEqual([address, card]);
      }
    });

    test('have links that lead back to this server, and work', async () => {
      for (const { id } of files().flatMap(cardsIn)) {
        const card = await getJson(server(), `/cards/${id}`);
        expect(await getJson(server(), card.rulings_uri)).toEqual({ object: 'list', has_more: false, data: [] });
        expect(await getJson(server(), card.set_uri)).toMatchObject({ object: 'set', code: card.set });
        for (const link of [card.prints_search_uri, card.set_search_uri])
          expect([link, (await getJson(server(), link)).object]).toEqual([link, 'list']);
      }
    });

    test('reach both clients', async () => {
      const ids = files()
        .flatMap(cardsIn)
        .map(({ id }) => ({ id }));
      const call = `async ({ Cards }) => { const cards = await Cards.collection(...${JSON.stringify(ids)});
        return (await (cards.waitForAll?.() ?? cards)).map(({ id }) => ({ id })); }`;
      for (const client of ['scryfall-sdk', 'scryfall-api'])
        expect((await runClient(server(), client, [], [call as never])).results).toEqual([ids]);
    });
  });
}
