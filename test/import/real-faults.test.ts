// Real rows that the first release got wrong.
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { describeWithData, sharedPath } from '../support/shared-data.js';
import { textsOf } from '../support/sheets.js';
import { QUICKEST, useServer } from '../support/unmorph.js';
import { getJson, useSyncs } from './synced.js';

const rowsOf = (day: string) =>
  Object.fromEntries(
    ['default_cards', 'all_cards', 'rulings'].map((type) => {
      const lines = readFileSync(sharedPath(`faults/sync/${day}/${type}.jsonl`), 'utf8');
      return [type, lines.split('\n').flatMap((line) => (line ? JSON.parse(line) : []))];
    }),
  );

describeWithData("two days of Scryfall's files", () => {
  const server = useServer(QUICKEST);
  const sync = useSyncs(server);
  const get = (path: string) => getJson(server(), path);
  const find = async (name: string, fields = 'name') => {
    const query = `query ($name: String!) { findCard(name: $name) { card { ${fields} } candidates { ${fields} } } }`;
    const { card, candidates } = (await server().query(query, { name })).findCard;
    return card ? [card] : candidates;
  };

  test("a Jumpstart pack's front card takes no card's name", async () => {
    await sync(rowsOf('day1'));
    expect([await find('Armed'), await find('Chaos')]).toEqual([
      [{ name: 'Armed // Dangerous' }],
      [{ name: 'Order // Chaos' }],
    ]);
    expect((await find('Liliana')).map(({ name }) => name).sort()).toEqual([
      'Liliana, Death Mage',
      'Liliana, Dreadhorde General',
    ]);
    expect(await find('Inferno', 'layout')).toEqual([{ layout: 'normal' }]);
  });

  test('a reversible printing neither words its card nor stands for it', async () => {
    const [{ faces }] = await find('Claim Territory', 'faces { oracleText power }');
    expect(faces[1]).toEqual({ oracleText: expect.stringMatching(/^Search your library/), power: null });
    expect(await get('/cards/named?exact=Steam+Vents')).toMatchObject({
      layout: 'normal',
      set: 'gpt',
      oracle_id: '17039058-822d-409f-938c-b727a366ba63',
      oracle_text: expect.stringContaining('2 life'),
    });
  });

  test('the second day moves Tarmogoyf, retires A-Kumano and corrects a German name', async () => {
    const [{ id }] = await find('Tarmogoyf', 'id');
    expect((await get('/cards/search?q=f:alchemy+kumano')).total_cards).toBe(1);
    expect((await sync(rowsOf('day2'))).retired).toEqual({ cards: 1, printings: 1, movedCards: 1 });
    const moved = { id: '45900b2f-f6a9-4c42-9642-008f3c1cf6dd' };
    expect(await find('Tarmogoyf', 'id')).toEqual([moved]);
    expect(await server().query(`{ card(id: "${id}") { id } }`)).toEqual({ card: moved });
    expect((await textsOf(server(), 'Tarmogoyf')).length).toBeGreaterThan(0);
    expect((await get('/cards/search?q=f:alchemy+kumano')).status).toBe(404);
    expect((await get('/migrations')).data).toHaveLength(2);
    expect(await find('Cephalid Coliseum', 'name(locale: "de")')).toEqual([{ name: 'Zephaliden-Kolosseum' }]);
    expect((await get('/cards/ody/317/de')).printed_name).toBe('Zephaliden-Kolosseum');
  });

  test("a printing in Dwarvish comes from either publisher's file", async () => {
    expect(await server().import(sharedPath('faults/HOC-dwarvish.json'))).toMatchObject({ printings: { added: 1 } });
    expect(await get('/cards/hoc/96/dw')).toMatchObject({ name: 'Mox Amber', lang: 'dw' });
    expect(await get('/cards/hoc/95/dw')).toMatchObject({ name: 'Arcane Signet', lang: 'dw' });
  });
});
