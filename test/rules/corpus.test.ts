// Every real card. What is expected comes from the raw rows, by other means than the judge's.
import { beforeAll, expect, test } from '@jest/globals';
import { cardSource, faceDownAbilities, resolveAction, turnUpOptions } from '../../src/rules/index.js';
import { describeWithData, readJsonLines } from '../support/shared-data.js';

const PAYERS = [
  ...['Mountain', 'Mountain', 'Island', 'Island', 'Forest', 'Storm Crow'].map((card) => ({ card })),
  ...['Savannah Lions', 'Opt', 'Walking Corpse', 'Shock', 'Grizzly Bears'].map((card) => ({ card, zone: 'HAND' })),
].map((object, at) => ({ id: `p${at}`, ...object }));

const withXAsOne = (cost) => {
  const generic = (cost.match(/\{X\}/g)?.length ?? 0) + Number(/\{(\d+)\}/.exec(cost)?.[1] ?? 0);
  return `${generic > 0 ? `{${generic}}` : ''}${cost.replace(/\{(?:X|\d+)\}/g, '')}` || '{0}';
};

/** Just enough to pay: the first color of each hybrid symbol. */
const poolFor = (cost) => cost.replace(/\/\w/g, '');

describeWithData('the real corpus', () => {
  let rows;
  let cards;
  const judge = (table, action) => resolveAction({ table, action }, cards);
  beforeAll(() => {
    rows = readJsonLines('data/scryfall/oracle-cards.jsonl.gz');
    cards = cardSource(rows);
  });

  test('every card with morph, megamorph or disguise is cast face down, resolves, and turns up at its printed cost', () => {
    const counts = {};
    for (const { oracle_id: card, name, oracle_text: text = '' } of rows) {
      const [, keyword, printed] = /^(Morph|Megamorph|Disguise)(?: (?=\{)|—)(.+?)(?:\.| \(|$)/m.exec(text) ?? [];
      expect(faceDownAbilities(cards.find(card))).toEqual(
        keyword ? [{ keyword: keyword.toUpperCase(), cost: printed }] : [],
      );
      if (!keyword) continue;
      counts[keyword] = (counts[keyword] ?? 0) + 1;
      const cost = printed.startsWith('{') ? withXAsOne(printed) : printed;
      const cast = judge({ objects: [{ id: 'c', card, zone: 'HAND' }, ...PAYERS] }, { castFaceDown: { object: 'c' } });
      const players = [{ id: 'A', mana: cost.startsWith('{') ? poolFor(cost) : '' }, { id: 'B' }];
      const table = { ...judge(cast.table, { resolveTop: {} }).table, players };
      const { options } = judge(table, { turnFaceUp: { object: 'c', x: 1 } });
      const verdict = judge(table, {
        turnFaceUp: { object: 'c', x: 1, payWith: options.slice(0, / two /.test(cost) ? 2 : 1) },
      });
      expect([name, verdict.status, verdict.cost, verdict.players[0].mana]).toEqual([name, 'APPLIED', cost, '']);
      expect(verdict.objects.find(({ id }) => id === 'c')).toMatchObject({ name, faceDown: null });
      const triggers = /^When(?:ever)? (?!a |another )[^.\n]*? is turned face up,/m.test(text);
      if (triggers)
        expect([name, verdict.table.triggers.map(({ source }) => source)]).toEqual([
          name,
          expect.arrayContaining(['c']),
        ]);
    }
    expect(counts).toEqual({ Morph: 153, Megamorph: 31, Disguise: 40 });
  });

  test('every card can be manifested, and gets the right answer on turning up', () => {
    const wrong = [];
    for (const row of rows) {
      const { type_line: type = '', mana_cost: printed } = row.card_faces?.[0] ?? row;
      const { table, objects } = judge(
        { objects: [{ id: 'c', card: row.oracle_id, zone: 'LIBRARY' }] },
        { manifest: {} },
      );
      const paid = judge(table, { turnFaceUp: { object: 'c', method: 'MANA_COST', x: 1 } });
      const forced = judge(table, { turnFaceUp: { object: 'c', method: 'EFFECT' } });
      const [offered] = turnUpOptions(cards.find(row.oracle_id), { faceDown: 'MANIFEST' });
      const canPay = /\bCreature\b/.test(type.split('—')[0]) && Boolean(printed);
      const received = [
        objects[0].power,
        paid.status,
        paid.cost,
        forced.events[0]?.kind,
        offered.ways.some(({ method }) => method === 'MANA_COST'),
      ];
      const expected = [
        2,
        canPay ? 'APPLIED' : 'ILLEGAL',
        canPay ? withXAsOne(printed) : null,
        /Instant|Sorcery/.test(type) ? 'REVEALED' : 'TURNED_FACE_UP',
        canPay,
      ];
      if (String(received) !== String(expected)) wrong.push({ name: row.name, received, expected });
    }
    expect(wrong).toEqual([]);
    expect(rows).toHaveLength(31_702);
  });

  test.each([
    ['Humility', 'Lumithread Field', 'APPLIED'],
    ['Humility', 'Willbender', 'ILLEGAL'],
    ['Blood Moon', 'Zoetic Cavern', 'ILLEGAL'],
    ['Karlov Watchdog', 'Willbender', 'ILLEGAL'],
  ])("under an opponent's %s, turning %s up is %s", (law, card, status) => {
    const objects = [
      { id: 'law', card: law, owner: 'B' },
      { id: 'c', card, faceDown: 'MORPH' },
    ];
    expect(judge({ objects, activePlayer: 'B' }, { turnFaceUp: { object: 'c' } }).status).toBe(status);
  });
});
