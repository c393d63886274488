import { describe, expect, test } from '@jest/globals';
import { metric } from '../serving/http.js';
import { jsonLines, scryfallRuling, touched, uuidOf } from '../support/publisher-files.js';
import { rulingsOf, sheetText, textsOf } from '../support/sheets.js';
import { Team } from '../support/team.js';
import { describeOnBoth, QUICKEST, useServer } from '../support/unmorph.js';
import { asServed, getJson, PRICES, useSyncs, wholeCard } from './synced.js';

const NONE_RETIRED = { cards: 0, printings: 0, movedCards: 0 };

describeOnBoth("the next day's sync", (kind) => {
  const server = useServer(kind, 'empty');
  const sync = useSyncs(server);
  const get = (path: string) => getJson(server(), path);
  const card = async (name: string, fields: string) =>
    (await server().query(`query ($name: String) { card(name: $name) { ${fields} } }`, { name })).card;

  const elk = wholeCard('Red Elk');
  const reprint = wholeCard('Red Elk', { set: 'old', released_at: '2001-01-01', legalities: {} });
  const rebalanced = wholeCard('A-Red Elk', { legalities: { alchemy: 'legal' }, arena_id: 5 });
  const inGerman = (printed_name: string) =>
    wholeCard('Red Elk', { lang: 'de', printed_name, printed_text: 'Trampelschaden', multiverse_ids: [77] });
  const tag = (slug: string, ...names: string[]) => ({
    object: 'tag',
    id: uuidOf(slug),
    type: 'oracle',
    slug,
    taggings: names.map((name) => ({ oracle_id: uuidOf(name) })),
  });
  const firstDay = {
    default_cards: [reprint, elk, rebalanced],
    all_cards: [elk, inGerman('Roter Elsch')],
    oracle_tags: [tag('evasion', 'Red Elk'), tag('ramp')],
  };

  test("is served by Scryfall's routes without the database, so that no import or backup can stop them", async () => {
    expect(await sync(firstDay)).toMatchObject({ foreignPrintings: { added: 1 }, tags: { added: 2 } });
    // On PostgreSQL a server also looks at the change log now and then, and no reader waits for an import.
    if (kind !== 'embedded') return;
    const statements = () => metric(server(), 'unmorph_sql_statements_total');
    const before = await statements();
    const cards = `named?fuzzy=red+elc named?exact=Red+Elk&set=old search?q=e:tst search?q=otag:evasion+lang:de random
      tst/7/de tst/7/rulings arena/5 multiverse/77 ${elk.id}?format=text`.split(/\s+/);
    for (const path of [...cards.map((each) => `/cards/${each}`), '/sets', '/catalog/card-names', '/migrations'])
      expect([path, (await server().fetch(path)).status]).toEqual([path, 200]);
    expect((await card('Red Elk', 'image sets { code } printings { image }')).image).toBe(elk.image_uris.normal);
    expect(await statements()).toBe(before);
  });

  test('gives a foreign printing whole, by its number, its ids and its name', async () => {
    const german = inGerman('Roter Elsch');
    const paths = ['tst/7/de', german.id, 'multiverse/77', 'named?exact=roter+elsch'];
    for (const path of paths) expect(await get(`/cards/${path}`)).toEqual(asServed(server(), german));
    expect(await get('/cards/tst/7')).toEqual(asServed(server(), elk));
    expect(await get('/cards/tst/7/fr')).toMatchObject({ status: 404, details: expect.stringContaining('en, de') });
    const query = '{ printingByNumber(set: "TST", number: "7", locale: "de") { id printedText { faces { text } } } }';
    expect(await server().query(query)).toEqual({
      printingByNumber: { id: german.id, printedText: { faces: [{ text: 'Trampelschaden' }] } },
    });
  });

  test('changes nothing where the files are the same', async () => {
    const report = await sync(firstDay);
    expect(touched(report)).toBe(0);
    expect(report).toMatchObject({
      cards: { unchanged: 2 },
      printings: { unchanged: 3 },
      foreignPrintings: { added: 0, changed: 0, unchanged: 1 },
      tags: { added: 0, changed: 0, unchanged: 2, removed: 0 },
      retired: NONE_RETIRED,
    });
  });

  test('takes new prices and ranks', async () => {
    const market = { edhrec_rank: 7, prices: { ...PRICES, usd: '2.50' } };
    const report = await sync({
      ...firstDay,
      default_cards: firstDay.default_cards.map((row) => ({ ...row, ...market })),
    });
    expect(report).toMatchObject({ cards: { changed: 0 }, printings: { changed: 3 } });
    expect(await get(`/cards/${elk.id}`)).toEqual(asServed(server(), { ...elk, ...market }));
    expect(await card('Red Elk', 'edhrecRank prices { usd }')).toEqual({ edhrecRank: 7, prices: { usd: '2.50' } });
    expect((await get('/cards/search?q=usd>2')).total_cards).toBe(2);
  });

  test("a lesser printing that changed alone does not set the card's facts", async () => {
    await sync({ ...firstDay, default_cards: [{ ...reprint, artist: 'Ann' }, elk, rebalanced] });
    expect((await card('Red Elk', 'legalities { format status }')).legalities).toContainEqual({
      format: 'modern',
      status: 'legal',
    });
  });

  test('unchanged rows outrank a file that came in between', async () => {
    const between = wholeCard('Red Elk', { set: 'mid', oracle_text: 'Banding' });
    await server().import(server().file('between.jsonl', jsonLines([between])), '--as-of', '2026-01-04');
    expect(await card('Red Elk', 'oracleText')).toEqual({ oracleText: 'Banding' });
    await sync({ ...firstDay, default_cards: [{ ...reprint, artist: 'Ann' }, elk, rebalanced] });
    expect(await card('Red Elk', 'oracleText')).toEqual({ oracleText: 'Trample' });
  });

  test('takes a corrected foreign name in place of the old one, and drops a tag', async () => {
    const rows = { ...firstDay, all_cards: [inGerman('Roter Elch')], oracle_tags: [tag('ramp', 'Red Elk')] };
    expect((await sync(rows)).tags).toEqual({ added: 0, changed: 1, unchanged: 0, removed: 1 });
    expect(
      await card('Red Elk', 'name(locale: "de") names { text } printedText(locale: "de") { faces { name } }'),
    ).toEqual({
      name: 'Roter Elch',
      names: [{ text: 'Red Elk' }, { text: 'Roter Elch' }],
      printedText: { faces: [{ name: 'Roter Elch' }] },
    });
  });

  test('a source without card files, or with empty ones, retires nothing', async () => {
    expect((await sync({})).retired).toEqual(NONE_RETIRED);
    expect((await sync({ default_cards: [], all_cards: [], oracle_tags: [] })).retired).toEqual(NONE_RETIRED);
    expect((await get('/cards/search?q=f:alchemy')).total_cards).toBe(1);
  });

  test('retires what is gone: out of searches and names, and still found by its id', async () => {
    const renumbered = { ...reprint, id: uuidOf('new id') };
    const french = wholeCard('Red Elk', { lang: 'fr', printed_name: 'Élan rouge' });
    const report = await sync({ default_cards: [elk, renumbered], all_cards: [french] }, '2026-02-01');
    expect(report.retired).toEqual({ cards: 1, printings: 3, movedCards: 0 });
    for (const path of ['search?q=f:alchemy', 'named?exact=A-Red+Elk', 'tst/9', 'tst/7/de'])
      expect([path, (await get(`/cards/${path}`)).status]).toEqual([path, 404]);
    for (const path of [rebalanced.id, rebalanced.oracle_id, 'arena/5'])
      expect(await get(`/cards/${path}`)).toMatchObject({ name: 'A-Red Elk', retired_at: '2026-02-01' });
    expect(await server().query(`{ card(id: "${rebalanced.oracle_id}") { retiredAt } stats { cards } }`)).toEqual({
      card: { retiredAt: '2026-02-01' },
      stats: { cards: 1 },
    });

    const { data } = await get('/migrations');
    const of = (id: string) => data.find(({ old_scryfall_id }) => old_scryfall_id === id);
    expect(of(reprint.id)).toMatchObject({ migration_strategy: 'merge', new_scryfall_id: renumbered.id });
    for (const { id } of [rebalanced, inGerman('')])
      expect(of(id)).toMatchObject({ migration_strategy: 'delete', performed_at: '2026-02-01' });
    expect(await get(`/migrations/${data[0].id}`)).toEqual(data[0]);
  });

  test('an older file or sync brings nothing back, and a newer sync does', async () => {
    await server().import(server().file('older.jsonl', jsonLines([rebalanced])), '--as-of', '2026-01-31');
    expect((await sync(firstDay, '2026-01-30')).retired).toEqual(NONE_RETIRED);
    expect((await get('/cards/named?exact=A-Red+Elk')).status).toBe(404);
    await sync(firstDay, '2026-02-02');
    expect(await get('/cards/named?exact=A-Red+Elk')).toEqual(asServed(server(), rebalanced));
    expect(await get('/cards/tst/7/de')).toMatchObject({ printed_name: 'Roter Elsch' });
  });
});

describe('a card whose oracle id changes', () => {
  const server = useServer(QUICKEST);
  const sync = useSyncs(server);
  const TEXTS = ['It costs {G}{G} to turn.', 'It tramples.'];
  const rulingsUnder = (seed: string) => TEXTS.map((text) => scryfallRuling(seed, text));
  const under = (seed: string, fields = {}) => [wholeCard('Goyf', { oracle_id: uuidOf(seed), ...fields })];
  const sheet = (text: string) => server().file('goyf.ru.txt', sheetText('Гойф', [{ date: '01/01/2020', text }]));
  const read = async () => (await rulingsOf(server(), 'Goyf', 'ru')).map(({ id: _, ...ruling }) => ruling);
  let before: object[];
  let oldIds: string[];

  async function expectUnder(seed: string) {
    expect(await read()).toEqual(before);
    const now = (await rulingsOf(server(), 'Goyf', 'ru')).map(({ id }) => id);
    for (const [at, id] of oldIds.entries())
      expect(await server().query(`{ ruling(id: "${id}") { id } }`)).toEqual({ ruling: { id: now[at] } });
    const found = await server().query(`{ old: card(id: "${uuidOf('Goyf')}") { id }
      byName: card(name: "Goyf") { id } byTeam: card(name: "Гойфик") { id } bySheet: card(name: "Гойф") { id } }`);
    expect(Object.values(found)).toEqual(Array(4).fill({ id: uuidOf(seed) }));
    expect((await getJson(server(), `/cards/${uuidOf('Goyf')}`)).oracle_id).toBe(uuidOf(seed));
  }

  test("keeps its rulings and the team's work, and its old ids lead there", async () => {
    await sync({ default_cards: under('Goyf'), rulings: rulingsUnder('Goyf') });
    const team = await new Team().join(server());
    const [cardId, locale] = [uuidOf('Goyf'), 'ru'];
    await server().import(sheet('Повернуть его стоит {G}{G}.'));
    await team.saveApproved((await rulingsOf(server(), 'Goyf'))[1].passage.id, 'Гойф топчет.', 0, { cardId });
    await team.mutate('addCardName', { cardId, locale, text: 'Гойфик' }, '{ id }', team.reviewer, 'CardNameInput');
    await team.mutate(
      'addTeamRuling',
      { cardId, locale, text: 'Он растёт.', date: '2019-01-01' },
      '{ id }',
      team.reviewer,
    );
    before = await read();
    oldIds = (await rulingsOf(server(), 'Goyf', 'ru')).map(({ id }) => id);
    expect(before.map(({ text }: any) => text)).toEqual(['Повернуть его стоит {G}{G}.', 'Гойф топчет.', 'Он растёт.']);

    const report = await sync({ default_cards: under('second'), rulings: rulingsUnder('second') });
    expect(report).toMatchObject({ retired: { cards: 0, movedCards: 1 }, rulings: { added: 0, withdrawn: 0 } });
    await expectUnder('second');
    expect((await getJson(server(), '/migrations')).data).toMatchObject([
      { migration_strategy: 'merge', old_scryfall_id: cardId, new_scryfall_id: uuidOf('second') },
    ]);
  });

  test('again, with a new printing id too, while the rulings still have the last id', async () => {
    await sync({ default_cards: under('third', { id: uuidOf('reissue') }), rulings: rulingsUnder('second') });
    await expectUnder('third');
  });

  test('and back to the first', async () => {
    await sync({ default_cards: under('Goyf'), rulings: rulingsUnder('Goyf') });
    await expectUnder('Goyf');
  });

  test('its sheet is still the one that a new import edits', async () => {
    await sync({ default_cards: under('fourth'), rulings: rulingsUnder('fourth') });
    const report = await server().import(sheet('Развернуть его стоит {G}{G}.'));
    expect(report.paragraphs).toEqual({ added: 0, changed: 1, unchanged: 0, removed: 0 });
    expect((await textsOf(server(), 'Goyf', 'ru'))[0]).toBe('Развернуть его стоит {G}{G}.');
  });

  test("a retired card keeps the team's work, and has it when it comes back", async () => {
    const work = await read();
    expect((await sync({ default_cards: [wholeCard('Red Elk')] })).retired).toMatchObject({ cards: 1, movedCards: 0 });
    const { card } = await server().query(`{ card(id: "${uuidOf('Goyf')}") { rulings(locale: "ru") { text } } }`);
    expect(card.rulings).toContainEqual({ text: 'Он растёт.' });
    await sync({ default_cards: under('fourth'), rulings: rulingsUnder('fourth') });
    expect(await read()).toEqual(work);
  });

  test('the starter cards stay, and claim no legality', async () => {
    expect(await server().query('{ card(name: "Lightform") { retiredAt legalities { format } } }')).toEqual({
      card: { retiredAt: null, legalities: [] },
    });
    expect((await getJson(server(), '/cards/named?exact=Lightform')).legalities).toEqual({});
  });

  test('a file that lacks most of the cards retires none, and says so', async () => {
    const herd = Array.from({ length: 1002 }, (_, at) => wholeCard(`Elk ${at}`, { collector_number: `${at}` }));
    await sync({ default_cards: herd });
    expect(await sync({ default_cards: herd.slice(0, 1) })).toMatchObject({
      retired: NONE_RETIRED,
      warnings: [{ file: 'default_cards', message: expect.stringContaining('lacks 1001') }],
    });
  });
});
