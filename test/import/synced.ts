// A server that syncs from a mock of Scryfall, one day after another.
import { afterAll, beforeAll } from '@jest/globals';
import { scryfallCard, uuidOf } from '../support/publisher-files.js';
import { type ScryfallMock, startScryfallMock } from '../support/scryfall-mock.js';
import type { Unmorph } from '../support/unmorph.js';

export const PRICES = { usd: '1.00', usd_foil: null, eur: '0.90', tix: null };

/** Scryfall's whole object: it has its own address, pictures and prices. */
export function wholeCard(name: string, fields: Record<string, any> = {}) {
  const { set = 'tst', collector_number = String(name.length), lang = 'en' } = fields;
  const id = fields.id ?? uuidOf(`${name}/${set}/${collector_number}/${lang}`);
  return scryfallCard(name, {
    id,
    set,
    collector_number,
    uri: `https://api.scryfall.com/cards/${id}`,
    scryfall_uri: `https://scryfall.example/card/${id}`,
    image_uris: { normal: `https://img.example/normal/${id}.jpg`, large: `https://img.example/large/${id}.jpg` },
    released_at: '2020-01-01',
    legalities: { modern: 'legal', alchemy: 'not_legal' },
    edhrec_rank: 100,
    prices: PRICES,
    ...fields,
  });
}

export function useSyncs(server: () => Unmorph) {
  let scryfall: ScryfallMock;
  let day = 0;
  beforeAll(async () => {
    scryfall = await startScryfallMock({ rows: {} });
  });
  afterAll(() => scryfall.close());
  /** Each call is a day later, unless it names its date. */
  return (rows: Record<string, object[]>, date = new Date(Date.UTC(2026, 0, ++day)).toISOString().slice(0, 10)) => {
    Object.assign(scryfall, { rows: { rulings: [], ...rows }, updatedAt: `${date}T09:00:00Z` });
    return server().json('sync', '--from', scryfall.url);
  };
}

export async function getJson(unmorph: Unmorph, path: string) {
  return JSON.parse(await (await unmorph.fetch(path)).text());
}

/** The object as a server gives it back. */
export const asServed = (unmorph: Unmorph, card: object) =>
  JSON.parse(JSON.stringify(card).replaceAll('https://api.scryfall.com', unmorph.url));
