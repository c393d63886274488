import { beforeAll, describe, expect, test } from '@jest/globals';
import { Shelf } from '../../src/catalog/printings/shelf.js';
import { pack, unpack } from '../../src/records/packed.js';
import { wholeCard } from '../import/synced.js';
import { jsonLines } from '../support/publisher-files.js';
import { QUICKEST, useServer } from '../support/unmorph.js';

describe("what only Scryfall's object tells", () => {
  const server = useServer(QUICKEST, 'empty');
  const calf = wholeCard('Calf', { layout: 'token' });
  const part = (id: string, component: string, name: string) => ({ id, component, name, type_line: 'Creature' });
  const id = wholeCard('Mana Elk').id;
  const elk = wholeCard('Mana Elk', {
    produced_mana: ['G', 'C'],
    game_changer: true,
    penny_rank: 9,
    flavor_text: 'It grazes.',
    finishes: ['foil'],
    mtgo_id: 12,
    ...{ games: ['paper'], border_color: 'black', frame: '2015', frame_effects: ['legendary'], watermark: 'simic' },
    ...{ security_stamp: 'oval', promo_types: ['bundle'], reserved: true, promo: true, full_art: true },
    ...{ booster: false, digital: false, oversized: true, reprint: false, textless: 'no' },
    related_uris: { edhrec: 'https://edhrec.example/elk' },
    purchase_uris: { cardmarket: 'https://shop.example/elk' },
    all_parts: [part(id, 'combo_piece', 'Mana Elk'), part(calf.id, 'token', 'Calf'), part('0', 'token', 'Food')],
  });
  const odd = wholeCard('Odd Elk', { scryfall_uri: 'https://scryfall.example/élk\r\nx: y', image_uris: undefined });
  beforeAll(() => server().import(server().file('cards.jsonl', jsonLines([elk, calf, odd]))));

  test('is on GraphQL, and null where the object is silent', async () => {
    const { card } = await server().query(`{ card(name: "Mana Elk") { reserved printing {
      games borderColor frame frameEffects watermark securityStamp promoTypes
      promo fullArt booster digital oversized reprint textless variation } } }`);
    expect(card.reserved).toBe(true);
    expect(card.printing).toEqual({
      ...{ games: ['paper'], borderColor: 'black', frame: '2015', frameEffects: ['legendary'], watermark: 'simic' },
      ...{ securityStamp: 'oval', promoTypes: ['bundle'], promo: true, fullArt: true },
      ...{ booster: false, digital: false, oversized: true, reprint: false, textless: null, variation: null },
    });
  });

  test('includes prices, links and related cards, on a card and on its printing', async () => {
    const facts =
      'prices { usd usdFoil eur } flavorText links { site url isShop } relatedCards { component name card { id } }';
    const { card, printingByNumber, inFrench } = await server().query(`{
      card(name: "Mana Elk") { ${facts} producedMana edhrecRank pennyRank gameChanger printing { id } }
      printingByNumber(set: "tst", number: "8") { ${facts} finishes externalIds { kind id } }
      inFrench: printingByNumber(set: "tst", number: "8", locale: "fr") { id } }`);
    const expected = {
      prices: { usd: '1.00', usdFoil: null, eur: '0.90' },
      flavorText: 'It grazes.',
      links: [
        { site: 'scryfall', url: `https://scryfall.example/card/${id}`, isShop: false },
        { site: 'edhrec', url: 'https://edhrec.example/elk', isShop: false },
        { site: 'cardmarket', url: 'https://shop.example/elk', isShop: true },
      ],
      relatedCards: [
        { component: 'token', name: 'Calf', card: { id: calf.oracle_id } },
        { component: 'token', name: 'Food', card: null },
      ],
    };
    const ofCard = { producedMana: ['C', 'G'], edhrecRank: 100, pennyRank: 9, gameChanger: true, printing: { id } };
    expect(card).toEqual({ ...expected, ...ofCard });
    expect(printingByNumber).toEqual({ ...expected, finishes: ['foil'], externalIds: [{ kind: 'mtgo', id: '12' }] });
    expect(inFrench).toBeNull();
  });

  test.each(['text', 'json', 'image'])("as %s, a card has the headers that Scryfall's bots read", async (format) => {
    // The second may come from the reply cache.
    for (const _ of [1, 2, 3]) {
      const { headers } = await server().fetch(`/cards/named?fuzzy=mana+elk&format=${format}`, { redirect: 'manual' });
      expect([headers.get('x-scryfall-card'), headers.get('x-scryfall-card-image')]).toEqual([
        `https://scryfall.example/card/${id}`,
        `https://img.example/large/${id}.jpg`,
      ]);
    }
  });

  test('an odd address stays inside its header, and no picture is made up', async () => {
    const { headers } = await server().fetch('/cards/named?exact=Odd+Elk&format=text');
    expect([headers.get('x-scryfall-card'), headers.get('x-scryfall-card-image')]).toEqual([
      'https://scryfall.example/%C3%A9lkx:%20y',
      null,
    ]);
  });
});

test('objects come back whole from memory and from the scratch file', () => {
  const shelf = new Shelf(100);
  const pages = [['{"a":1}'], Array.from({ length: 50 }, (_, at) => JSON.stringify(wholeCard(`Élan ${at}`))), ['{}']];
  const held = pages.map((texts) => shelf.put(texts.map((text, at) => (at % 2 ? Buffer.from(text) : pack(text)))));
  expect(pages.map((texts, page) => texts.map((_, at) => held[page](at)))).toEqual(pages);
});

test('an object that was packed when the format was new still unpacks', () => {
  expect(unpack(Buffer.from('AasmojcM6lLiL10RZoPqDGIsBgA=', 'base64'))).toBe(
    '{"card_faces":[{"object":"card_face"}],"frame_effects":["legendary"],"utm_source":"utm_medium=card&utm_source=scryfall"}',
  );
});
