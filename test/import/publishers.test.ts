import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import {
  jsonLines,
  mtgjsonCard,
  mtgjsonSet,
  scryfallCard,
  scryfallRuling,
  touched,
  uuidOf,
} from '../support/publisher-files.js';
import { rulingsOf, textsOf } from '../support/sheets.js';
import { describeOnBoth, useServer } from '../support/unmorph.js';

const OLD =
  'If the creature leaves the battlefield, its converted mana cost is used to determine how much life you gain.';
const REWORDED = 'If the creature leaves the battlefield, its mana value is used to determine how much life you gain.';
const OTHER = 'You may choose not to search your library.';

describeOnBoth("importing publishers' files", (kind) => {
  const unmorph = useServer(kind, 'empty');
  let serial = 0;
  const file = (content) => unmorph().file(`${++serial}.json`, content);
  const rulingsFile = (name, ...texts) => file(jsonLines(texts.map((text) => scryfallRuling(name, text))));
  const cardFile = (name, fields = {}) => file(JSON.stringify([scryfallCard(name, fields)]));
  const cardNamed = async (name, fields) =>
    (await unmorph().query(`query ($name: String) { card(name: $name) { ${fields} } }`, { name })).card;
  const rulingById = async (id) =>
    (await unmorph().query('query ($id: ID!) { ruling(id: $id) { text withdrawn } }', { id })).ruling;

  test('rulings wait for their card, and keep their order', async () => {
    const { stats } = await unmorph().query('{ stats { rulings } }');
    await unmorph().import(rulingsFile('Patient Elk', OTHER, OLD, OTHER));
    expect(await unmorph().query('{ stats { rulings } }')).toEqual({ stats });
    await unmorph().import(file(gzipSync(jsonLines([scryfallCard('Patient Elk')]))));
    expect(await textsOf(unmorph(), 'Patient Elk')).toEqual([OTHER, OLD]);
  });

  test('a face known by name alone is not filled in from its namesake, so a second import changes nothing', async () => {
    const card_faces = [{ name: 'Painted Elk' }, { name: 'Painted Elk', type_line: 'Card' }];
    const painted = cardFile('Painted Elk // Painted Elk', { layout: 'art_series', type_line: undefined, card_faces });
    await unmorph().import(painted);
    expect(touched(await unmorph().import(painted))).toBe(0);
  });

  test('both publishers give one card and one ruling, whatever their quotes', async () => {
    await unmorph().import(cardFile('Twice Elk'), rulingsFile('Twice Elk', 'It doesn’t “fight” — ever.'));
    const foreignData = [{ language: 'German', name: 'Doppelelch' }];
    const report = await unmorph().import(
      file(mtgjsonSet('2021-01-01', [mtgjsonCard('Twice Elk', [`It doesn't "fight" - ever.`], { foreignData })])),
    );
    expect(report).toMatchObject({
      cards: { added: 0 },
      printings: { added: 0 },
      names: { added: 1 },
      rulings: { added: 0, unchanged: 1 },
    });
    expect(await textsOf(unmorph(), 'Doppelelch')).toEqual(['It doesn’t “fight” — ever.']);
  });

  test.each(['older first', 'newer first', 'together'])('the newer file wins: %s', async (order) => {
    const name = `Elk ${order}`;
    const older = file(mtgjsonSet('2021-01-01', [mtgjsonCard(name, [OLD, OTHER], { text: 'Banding' })]));
    const newer = file(mtgjsonSet('2023-01-01', [mtgjsonCard(name, [REWORDED])]));
    const commands = {
      'older first': [[older], [newer]],
      'newer first': [[newer], [older]],
      together: [[newer, older]],
    };
    for (const files of commands[order]) await unmorph().import(...files);
    expect(await cardNamed(name, 'oracleText rulings { text }')).toEqual({
      oracleText: 'Trample',
      rulings: [{ text: REWORDED }],
    });
    expect(touched(await unmorph().import(older, newer))).toBe(0);
  });

  test('a rewording keeps the old ids working, and a dropped ruling is found by its id alone', async () => {
    const unique = (text) => text.replace('creature', 'reworded creature');
    const first = rulingsFile('Reworded Elk', unique(OLD), OTHER);
    await unmorph().import(cardFile('Reworded Elk'), first);
    const [old, dropped] = await rulingsOf(unmorph(), 'Reworded Elk');
    const report = await unmorph().import(rulingsFile('Reworded Elk', unique(REWORDED)));
    expect(report.rulings).toEqual({ added: 0, changed: 1, unchanged: 0, withdrawn: 1 });
    expect(await rulingById(old.id)).toEqual({ text: unique(REWORDED), withdrawn: false });
    expect(await rulingById(dropped.id)).toEqual({ text: OTHER, withdrawn: true });
    expect(await unmorph().query('query ($id: ID!) { passage(id: $id) { english } }', old.passage)).toEqual({
      passage: { english: unique(REWORDED) },
    });

    // The first file counts as of its first import, until it is given a later date.
    expect(touched(await unmorph().import(first))).toBe(0);
    const [reworded] = await rulingsOf(unmorph(), 'Reworded Elk');
    await unmorph().import(first, '--as-of', '2999-01-01');
    expect(await rulingsOf(unmorph(), 'Reworded Elk')).toEqual([old, dropped]);
    expect(await rulingById(reworded.id)).toEqual({ text: unique(OLD), withdrawn: false });
  });

  test('a file speaks only for the rulings of the cards that it names', async () => {
    await unmorph().import(
      cardFile('Named Elk'),
      cardFile('Unnamed Elk'),
      rulingsFile('Named Elk', OLD),
      rulingsFile('Unnamed Elk', OLD),
    );
    await unmorph().import(
      cardFile('Unnamed Elk', { power: '3' }),
      file(mtgjsonSet('2999-01-01', [mtgjsonCard('Named Elk', [])])),
    );
    expect([await textsOf(unmorph(), 'Named Elk'), await textsOf(unmorph(), 'Unnamed Elk')]).toEqual([[], [OLD]]);
  });

  test('a face given by name alone is filled in from an older file', async () => {
    const name = 'Day Elk // Night Elk';
    const front = { object: 'card_face', name: 'Day Elk', mana_cost: '{2}{G/W}', type_line: 'Creature — Elk' };
    const card = (back) =>
      file(
        JSON.stringify([
          { object: 'card', oracle_id: uuidOf(name), name, layout: 'transform', card_faces: [front, back] },
        ]),
      );
    await unmorph().import(card({ name: 'Night Elk' }));
    await unmorph().import(card({ name: 'Night Elk', type_line: 'Creature — Horror' }), '--as-of', '2018-01-01');
    expect(await cardNamed('Night Elk', 'typeLine manaValue manaCost')).toEqual({
      typeLine: 'Creature — Elk // Creature — Horror',
      manaValue: 3,
      manaCost: null,
    });
  });

  test('a dry run reports what the real one then does, and stores nothing', async () => {
    const files = [cardFile('Dry Elk'), rulingsFile('Dry Elk', OLD)];
    const dry = await unmorph().import(...files, '--dry-run');
    expect(await cardNamed('Dry Elk', 'id')).toBeNull();
    expect(dry).toMatchObject({ dryRun: true, cards: { added: 1 }, rulings: { added: 1 } });
    expect(await unmorph().import(...files)).toEqual({ ...dry, dryRun: false });
  });

  test('a cut-off file stores nothing, not even the good file before it', async () => {
    const rows = Array.from({ length: 2500 }, (_, index) => scryfallCard(`Cut Elk ${index}`));
    unmorph().file('cut.jsonl', jsonLines(rows).slice(0, -40));
    const { code, stderr } = await unmorph().run('import', cardFile('Whole Elk'), 'cut.jsonl');
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining('error: cut.jsonl, line 2500: ') });
    const report = await unmorph().import(cardFile('Whole Elk'), file(jsonLines(rows)), '--dry-run');
    expect(report.cards).toEqual({ added: 2501, changed: 0, unchanged: 0 });
  });
});
