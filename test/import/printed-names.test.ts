import { describe, expect, test } from '@jest/globals';
import { mtgjsonCard, mtgjsonSet, touched, uuidOf } from '../support/publisher-files.js';
import { QUICKEST, useServer } from '../support/unmorph.js';

describe('a card with several names in one language', () => {
  const server = useServer(QUICKEST, 'empty');
  let number = 0;
  const printed = (name: string, ...inSpanish: string[]) =>
    inSpanish.map((text) =>
      mtgjsonCard(name, [], {
        number: `${++number}`,
        identifiers: { scryfallId: uuidOf(`${number}`), scryfallOracleId: uuidOf(name) },
        foreignData: [{ language: 'Spanish', name: text }],
      }),
    );
  const file = (...cards: object[][]) => server().file(`${++number}.json`, mtgjsonSet('2022-01-01', cards.flat()));
  const card = async (name: string) =>
    (await server().query('query ($name: String) { card(name: $name) { name es: name(locale: "es") } }', { name }))
      .card;

  test('shows the one that most printings bear, and is found by each', async () => {
    const files = [file(printed('Wisher', 'Amigo')), file(printed('Wisher', 'Bienhechora', 'Bienhechora'))];
    for (const each of files) await server().import(each);
    expect(await card('Amigo')).toEqual({ name: 'Wisher', es: 'Bienhechora' });
    expect(touched(await server().import(...files))).toBe(0);
  });

  test("never takes another card's name from a faulty row, even on a tie or before that card comes", async () => {
    await server().import(file(printed('Plains', 'Isla', 'Llanura', 'Llanura'), printed('Wastes', 'Isla', 'Yermos')));
    await server().import(file(printed('Island', 'Isla')));
    expect(await Promise.all(['Isla', 'Plains', 'Wastes'].map(card))).toEqual([
      { name: 'Island', es: 'Isla' },
      { name: 'Plains', es: 'Llanura' },
      { name: 'Wastes', es: 'Yermos' },
    ]);
  });

  test('two cards that really have one name both keep it', async () => {
    await server().import(file(printed('Divert', 'Desviar'), printed('Redirect', 'Desviar', 'Desviar', 'Redirigir')));
    expect([(await card('Divert')).es, (await card('Redirect')).es]).toEqual(['Desviar', 'Desviar']);
  });
});
