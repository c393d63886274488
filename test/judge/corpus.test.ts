import { expect, test } from '@jest/globals';
import { casesOf } from '../support/cases.js';
import { describeWithData } from '../support/shared-data.js';
import { QUICKEST, useServer } from '../support/unmorph.js';
import { playCase, RESOLVE, resolve } from './verdicts.js';

const cases = [...casesOf('judge'), ...casesOf('judge-peers')];
const morph = (card) => ({ objects: [{ id: 'c', card, faceDown: 'MORPH' }] });

describeWithData('the judge, with every card', () => {
  const server = useServer(QUICKEST, 'corpus');

  test.each(cases)('$name', (each) => playCase(server(), each));

  test("a card with no sheet gets its own rulings first, and the sheets' Russian", async () => {
    const { rulings } = await resolve(server(), {
      table: morph('Sagu Mauler'),
      action: { turnFaceUp: { object: 'c' } },
      locale: 'ru',
    });
    expect(rulings[0]).toMatchObject({ card: { name: 'Sagu Mauler' }, locale: 'ru' });
  });

  test("a viewer gets the mechanic's rulings, the same whatever the hidden card", async () => {
    const seen = (card) =>
      resolve(server(), { table: morph(card), action: { look: { object: 'c', player: 'B' } }, viewer: 'B' });
    const verdict = await seen('Sagu Mauler');
    expect(verdict.rulings[0].topics).toContain('look-at-others');
    for (const card of ['Aerie Bowmasters', verdict.rulings[0].card.name]) expect(await seen(card)).toEqual(verdict);
  });

  test('a name that several cards have is an error that offers their ids', async () => {
    const { errors } = await server().graphql(RESOLVE, {
      input: { table: morph('Elemental'), action: { endGame: {} } },
    });
    expect(errors[0].message).toMatch(/names several cards.*Elemental \([\da-f-]{36}\)/);
  });
});
