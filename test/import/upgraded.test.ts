// Release 0.1.0 stored a printing's object as plain text, with its prices in it and a shorter summary.
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { Release } from '../promises/release.js';
import { uuidOf } from '../support/publisher-files.js';
import { hasPostgres, sql } from '../support/stores.js';
import { InProcess } from '../support/unmorph.js';
import { asServed, getJson, PRICES, useSyncs, wholeCard } from './synced.js';

(hasPostgres ? describe : describe.skip)('the printings of release 0.1.0', () => {
  let unmorph: InProcess;
  const sync = useSyncs(() => unmorph);
  const inOld = (collector_number: string, fields: object) =>
    wholeCard('Blue Elk', { set: 'old', collector_number, ...fields });
  const short = inOld('1', { border_color: 'white' });
  const long = inOld('2', { flavor_text: 'It wades. '.repeat(300) });
  const reversible = inOld('3', { layout: 'reversible_card', released_at: '2025-01-01' });

  beforeAll(async () => {
    const { store } = await new Release('0.1.0').onPostgres();
    for (const card of [short, long, reversible])
      await sql(
        store.env.DATABASE_URL,
        `INSERT INTO printing (id, card_id, set_code, collector_number, locale, released_at, source, summary,
           external_ids, has_image, digest, publisher, as_of, import_id)
         VALUES ('${card.id}', '${uuidOf('Blue Elk')}', 'old', '${card.collector_number}', 'en', '${card.released_at}',
           '${JSON.stringify(card)}', '{"flags": []}', '{}', true, 'any', 'scryfall', '2025-06-01', 3)`,
      );
    unmorph = await new InProcess(store).serve();
  });
  afterAll(() => unmorph.remove());

  test('are served whole, and searched by what it did not summarize', async () => {
    for (const card of [short, long])
      expect(await getJson(unmorph, `/cards/${card.id}`)).toEqual(asServed(unmorph, card));
    expect((await getJson(unmorph, '/cards/named?exact=Blue+Elk')).layout).toBe('normal');
    expect((await getJson(unmorph, '/cards/search?q=ft:wades+usd=1')).data).toMatchObject([{ id: long.id }]);
    expect((await getJson(unmorph, '/cards/mtgo/7')).name).toBe('Red Elk');
  });

  test("take the next sync's prices", async () => {
    const dearer = { ...short, prices: { ...PRICES, usd: '9.00' } };
    expect((await sync({ default_cards: [dearer] })).printings).toMatchObject({ added: 0, changed: 1 });
    expect(await getJson(unmorph, `/cards/${short.id}`)).toEqual(asServed(unmorph, dearer));
  });
});
