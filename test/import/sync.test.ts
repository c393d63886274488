import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { mtgjsonCard, mtgjsonSet, scryfallCard, scryfallRuling, touched, uuidOf } from '../support/publisher-files.js';
import { type ScryfallMock, startScryfallMock } from '../support/scryfall-mock.js';
import { textsOf } from '../support/sheets.js';
import { describeOnBoth, useServer } from '../support/unmorph.js';

describeOnBoth('sync', (kind) => {
  const unmorph = useServer(kind, 'empty');
  const cards = [scryfallCard('Red Elk'), scryfallCard('Blue Elk')];
  const german = scryfallCard('Red Elk', {
    id: uuidOf('German'),
    lang: 'de',
    printed_name: 'Roter Elch',
    printed_text: 'Trampelschaden',
  });
  const [red, blue] = [scryfallRuling('Red Elk', 'It is red.'), scryfallRuling('Blue Elk', 'It is blue.')];
  let scryfall: ScryfallMock;
  beforeAll(async () => {
    scryfall = await startScryfallMock({
      rows: { default_cards: cards, all_cards: [...cards, german], rulings: [red, blue] },
    });
  });
  afterAll(() => scryfall.close());
  const sync = () => unmorph().json('sync', '--from', scryfall.url);

  test('takes printings from default_cards and only names and text from all_cards, through a fault', async () => {
    scryfall.faults = { rulings: ['cut'] };
    expect(await sync()).toMatchObject({
      cards: { added: 2 },
      printings: { added: 2 },
      names: { added: 1 },
      printedTexts: { added: 1 },
      rulings: { added: 2 },
    });
    expect(await textsOf(unmorph(), 'Roter Elch')).toEqual(['It is red.']);
    expect(touched(await sync())).toBe(0);
  });

  test('a download that is cut off every time changes nothing [slow]', async () => {
    await sync();
    scryfall.updatedAt = '2026-08-02T09:00:00Z';
    scryfall.rows.rulings = [red];
    scryfall.faults = { rulings: ['cut', 'reset', 'cut-cleanly', 'cut', 'cut-cleanly'] };
    const lastChange = async () => (await (await unmorph().fetch('/readyz')).json()).lastChange;
    const before = await lastChange();
    expect(await unmorph().run('sync', '--from', scryfall.url)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/\nerror: Cannot download \S+rulings\S+ the file was cut off.*5 attempts\.\n$/),
    });
    if (kind === 'postgres') await unmorph().caughtUp();
    expect([await lastChange(), await textsOf(unmorph(), 'Blue Elk')]).toEqual([before, ['It is blue.']]);
  });

  test('a failed download changes nothing', async () => {
    Object.assign(scryfall, { updatedAt: '2026-08-02T09:00:00Z', faults: { all_cards: [{ status: 404 }] } });
    scryfall.rows.rulings = [red];
    const { code, stderr } = await unmorph().run('sync', '--from', scryfall.url);
    expect({ code, stderr }).toEqual({
      code: 1,
      stderr: expect.stringMatching(/Downloading rulings.*\nerror: [^\n]*404[^\n]*\n$/s),
    });
    expect(await textsOf(unmorph(), 'Blue Elk')).toEqual(['It is blue.']);
  });

  test('speaks for every card, so an older file brings nothing back', async () => {
    expect((await sync()).rulings).toEqual({ added: 0, changed: 0, unchanged: 1, withdrawn: 1 });
    const older = mtgjsonSet('2026-08-01', [
      mtgjsonCard('Blue Elk', ['It was blue.']),
      mtgjsonCard('Old Elk', ['It is old.']),
    ]);
    await unmorph().import(unmorph().file('older.json', older));
    expect([await textsOf(unmorph(), 'Blue Elk'), await textsOf(unmorph(), 'Old Elk')]).toEqual([[], []]);
  });

  test('an empty rulings file withdraws nothing', async () => {
    scryfall.updatedAt = '2026-08-03T09:00:00Z';
    scryfall.rows.rulings = [];
    expect(touched(await sync())).toBe(0);
  });
});
