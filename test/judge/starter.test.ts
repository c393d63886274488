import { describe, expect, test } from '@jest/globals';
import { casesOf } from '../support/cases.js';
import { Team } from '../support/team.js';
import { QUICKEST, useServer } from '../support/unmorph.js';
import { playCase, RESOLVE, resolve } from './verdicts.js';

const server = useServer(QUICKEST);
const cases = casesOf('judge');

const SHEETS = {
  O: 'Abhorrent Oculus',
  E: 'Efreet Weaponmaster',
  N: 'Formless Nurturing',
  C: 'Fugitive Codebreaker',
  L: 'Lightform',
};

/** Model-labelled: the topics that each of these sheets states. */
const STATED = {
  OENCL:
    'face-down-characteristics effects-apply-on-top special-action no-enters-trigger same-permanent attachments-stay look-at-own look-at-others reveal-leaving-battlefield reveal-leaving-game keep-apart',
  ONCL: 'tapped-unchanged track-cause',
  ONL: 'manifest-turn-up manifest-reads-the-card manifested-morph instant-sorcery-stays-down double-faced-manifested double-faced-front',
  ONC: 'no-name',
  OC: 'lost-abilities legality-rechecked reveal-leaving-stack',
  ON: 'manifest-without-abilities',
  EC: 'face-down-spell spell-stays-down',
  O: 'manifest-dread dread-short-library dread-still-triggers additional-cost',
  E: 'morph-cast morph-turn-up',
  C: 'disguise-cast disguise-ward disguise-turn-up empty-hand-draw',
  L: 'double-faced-stays-up form-empty-library',
};

const turningUp = (card, faceDown = 'MANIFEST') => ({
  table: { objects: [{ id: 'c', card, faceDown }] },
  action: { turnFaceUp: { object: 'c' } },
});

const post = (body, path = '/actions/resolve') =>
  server().fetch(path, { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) });

test.each(cases.filter(({ starter }) => starter))('$name', (each) => playCase(server(), each));

describe('topics', () => {
  test.each(['ru', 'en'])(
    'each of the 65 paragraphs has one, and each sheet has those that it states (%s)',
    async (locale) => {
      const query =
        'query ($name: String, $locale: Locale) { card(name: $name) { rulings(locale: $locale) { topics } } }';
      let paragraphs = 0;
      for (const [letter, name] of Object.entries(SHEETS)) {
        const { rulings } = (await server().query(query, { name, locale })).card;
        const stated = Object.entries(STATED).flatMap(([letters, topics]) =>
          letters.includes(letter) ? topics.split(' ') : [],
        );
        expect(rulings.flatMap(({ topics }) => topics)).toEqual(expect.arrayContaining(stated));
        paragraphs += rulings.filter(({ topics }) => topics.length > 0).length;
      }
      expect(paragraphs).toBe(65);
    },
  );

  test("a topic's rulings are paged, in the language asked for", async () => {
    const query = `query ($after: String) { topic(id: "no-name", locale: "ru") { summary
      rulings(first: 1, after: $after) { nodes { id text } pageInfo { endCursor } } } }`;
    const { summary, rulings } = (await server().query(query)).topic;
    const next = (await server().query(query, { after: rulings.pageInfo.endCursor })).topic.rulings;
    expect([summary, rulings.nodes[0].text, next.nodes[0].text]).toEqual(
      Array(3).fill(expect.stringMatching(/им[её]н/)),
    );
    expect(next.nodes[0].id).not.toBe(rulings.nodes[0].id);
    expect(await server().query('{ topic(id: "constructor") { id } }')).toEqual({ topic: null });
  });

  test('the translation queue filters by one', async () => {
    const { admin } = await new Team().join(server());
    const query =
      '{ translationQueue(locale: "de", filter: { topic: "empty-hand-draw" }) { nodes { passage { english } } } }';
    const { nodes } = (await server().query(query, {}, admin)).translationQueue;
    expect(nodes).toEqual([{ passage: { english: expect.stringContaining('still draw three cards') } }]);
  });
});

describe("a verdict's rulings", () => {
  test("are on its topics, the card's own first, in the language asked for", async () => {
    const { reason, rulings, topics } = await resolve(server(), { ...turningUp(SHEETS.O), locale: 'ru' });
    expect(reason).toContain('«Отвратительный Окулус»');
    expect(rulings[0]).toMatchObject({
      card: { name: SHEETS.O },
      locale: 'ru',
      topics: expect.arrayContaining(['manifest-turn-up']),
    });
    for (const ruling of rulings) expect(ruling.topics.some((topic) => topics.includes(topic))).toBe(true);
  });

  test("are other cards' for a card that has none", async () => {
    const { rulings } = await resolve(server(), { ...turningUp('Ainok Guide'), locale: 'ru' });
    expect(rulings[0]).toMatchObject({ isFallback: false, topics: expect.arrayContaining(['manifest-turn-up']) });
  });

  test('never give a hidden card away', async () => {
    const seen = (card) =>
      resolve(server(), { ...turningUp(card), action: { look: { object: 'c', player: 'B' } }, viewer: 'B' });
    for (const card of Object.values(SHEETS)) {
      expect(await seen(card)).toEqual(await seen('Ainok Guide'));
      expect(JSON.stringify(await seen(card))).not.toContain(card);
    }
  });
});

describe('REST', () => {
  test('gives the verdict that GraphQL gives', async () => {
    const input = { ...turningUp(SHEETS.E, 'MORPH'), locale: 'ru' };
    const verdict = JSON.parse(JSON.stringify(await resolve(server(), input)));
    expect(await (await post(input)).json()).toMatchObject(verdict);
    expect(await (await post({ ...input, locale: undefined }, '/actions/resolve?lang=ru')).json()).toMatchObject(
      verdict,
    );
  });

  test('shows a card as it is now, whatever it was in the last reply', async () => {
    const face = (more, effects = []) => ({ objects: [{ id: 'ё"', card: SHEETS.E, ...more }], effects });
    const effect = (does) => face({}, [{ objects: ['ё"'], ...does }]);
    const changed = [
      face({ faceDown: 'CLOAK', tapped: true }),
      face({ counters: [{ kind: '+1/+1', count: 1 }] }),
      effect({ gainsAbilities: ['Полёт'] }),
      effect({ setsColors: ['G'] }),
      effect({ addsTypes: ['Bird'] }),
    ];
    for (const table of changed.flatMap((each) => [face({}), each]))
      for (const locale of ['en', 'ru']) {
        const input = { table, action: { look: { object: 'ё"' } }, locale };
        const reply = await (await post(input)).json();
        expect(reply).toMatchObject(JSON.parse(JSON.stringify(await resolve(server(), input))));
        expect(reply.objects[0].card.localName === reply.objects[0].card.name).toBe(locale === 'en');
      }
  });

  test('answers alike with and without Fastify', async () => {
    const [direct, routed] = await Promise.all(
      ['', '?pretty=false'].map((query) => post(turningUp(SHEETS.E, 'MORPH'), `/actions/resolve${query}`)),
    );
    const headersOf = ({ headers }) =>
      [...headers].filter(([name]) => !/^(?:date|x-request-id|content-length|transfer-encoding)$/.test(name));
    expect([headersOf(direct), await direct.json()]).toEqual([headersOf(routed), await routed.json()]);
  });

  test.each([
    ['input', null],
    ['input', { ...turningUp(SHEETS.E), viewr: 'B' }],
    ['table', {}],
    ['locale', { ...turningUp(SHEETS.E), locale: 'not a tag' }],
    ['table.objects', { ...turningUp(SHEETS.E), table: { objects: Array(501).fill({}) } }],
  ])('refuses a bad %s', async (path, body) => {
    expect(await (await post(body)).json()).toMatchObject({ object: 'error', status: 400, path });
  });

  test('/turn-up answers for every cause, and refuses what it cannot answer', async () => {
    const get = async (query) => (await server().fetch(`/turn-up?${query}`)).json();
    const { answers } = await get(`card=${encodeURIComponent('ифрит мастер')}`);
    expect(answers.map(({ faceDown, ways }) => `${faceDown} ${ways.length}`)).toEqual([
      'MORPH 1',
      'DISGUISE 0',
      'MANIFEST 2',
      'CLOAK 2',
      'EFFECT 1',
    ]);
    expect(answers[0].rulings[0].card.name).toBe(SHEETS.E);
    expect(await get('card=lightform&as=foretell')).toMatchObject({
      status: 400,
      details: expect.stringContaining('cloak'),
    });
    expect([(await get('as=morph')).status, (await get('card=zzzzzz')).status]).toEqual([400, 404]);
  });
});

test('an impossible table is BAD_USER_INPUT, with its path and candidates', async () => {
  const { errors } = await server().graphql(RESOLVE, { input: turningUp('Lightfrom') });
  expect(errors[0].message).toMatch(/table\.objects\[0\]\.card.*Lightform/);
  expect(errors[0].extensions).toMatchObject({
    code: 'BAD_USER_INPUT',
    path: 'table.objects[0].card',
    candidates: ['Lightform'],
  });
});

test("a card's face-down abilities are read from its text", async () => {
  const { card } = await server().query(`{ card(name: "${SHEETS.C}") { faceDownAbilities { keyword cost } } }`);
  expect(card.faceDownAbilities).toEqual([{ keyword: 'DISGUISE', cost: '{5}{R}' }]);
});
