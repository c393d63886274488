import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { escapeFor, mentionsIn, messagesOf } from '../../src/formats/chat.js';
import { uuidOf } from '../support/publisher-files.js';
import { ELK_RULINGS, getJson, postJson, useSmallWorld } from './small-world.js';

const server = useSmallWorld();
const get = (path: string) => getJson(server(), path);
const text = async (path: string) => (await server().fetch(path)).text();

describe('/rulings', () => {
  test('takes a typo, another language or an oracle id', async () => {
    for (const card of ['elan ekl', 'schwungelch', uuidOf('Élan Elk')]) {
      const reply = await get(`/rulings?card=${encodeURIComponent(card)}&lang=de`);
      expect(reply.card).toMatchObject({ name: 'Élan Elk', printed_name: 'Schwungelch' });
      expect(reply.data).toMatchObject(ELK_RULINGS.map((comment) => ({ comment, lang: 'en' })));
    }
  });

  test('as Markdown keeps card text as text, and marks a fallback', async () =>
    expect(await text('/rulings?card=elan+elk&format=markdown&lang=de')).toBe(
      '**Schwungelch (Élan Elk)**\n' +
        '- 2021-02-03 (en): Its \\*power\\* counts \\<twice\\>, @\u200beveryone.\n' +
        '- 2001-02-03 (en): Trample assigns the rest to the player.\n',
    ));

  test('says so where there are none', async () =>
    expect(await text('/rulings?card=antler+blade&format=text')).toBe('Antler Blade\nNo rulings.\n'));

  test('splits between rulings, and loses nothing', async () => {
    const path = '/rulings?card=lightform&lang=ru&format=markdown';
    const { data } = await get(`${path}&split=2000`);
    expect(data.length).toBeGreaterThan(2);
    expect(Math.max(...data.map(({ length }) => length))).toBeLessThanOrEqual(2000);
    expect(`${data.join('\n')}\n`).toBe(await text(path));
  });

  test('with `first` gives the rarest, and counts the rest', async () => {
    const all = await get('/rulings?card=lightform&lang=ru&group=passage');
    const few = await get('/rulings?card=lightform&lang=ru&group=passage&first=4');
    const counts = ({ data }) => data.map(({ card_count }) => card_count);
    expect(new Set(counts(all)).size).toBeGreaterThan(1);
    expect(counts(few)).toEqual(counts(all).sort().slice(0, 4));
    expect(few.omitted).toBe((await get('/rulings?card=lightform&lang=ru')).data.length - 4);
  });

  test.each([
    ['', 400, /`card`/],
    [`card=${'a'.repeat(201)}`, 400, /200 characters/],
    ['card=calf&split=2000', 400, /`split` needs/],
    ['card=calf&format=text&split=5', 400, /split/],
    ['card=calf&first=none', 400, /first/],
    ['card=calf&format=html', 400, /markdown/],
    ['card=quiet&format=text', 404, /Several cards/],
  ])('refuses request %#', async (query, status, cause) =>
    expect(await get(`/rulings?${query}`)).toMatchObject({ status, details: expect.stringMatching(cause) }),
  );
});

describe('/mentions', () => {
  const message = 'Does [[elan elk]] beat [[!Herd Member 1|HRD]], [[quiet]], [[ELAN ELK]] or [[**zzz** @here]]?';

  test('answers each name once, in order', async () =>
    expect((await postJson(server(), '/mentions', { message })).data).toMatchObject([
      { name: 'elan elk', status: 'found', rulings: { length: 2 } },
      { name: 'Herd Member 1', status: 'found', rulings: { length: 1 } },
      { name: 'quiet', status: 'ambiguous', candidates: { length: 2 } },
      { status: 'not_found' },
    ]));

  test('gives a shared passage once, with its cards', async () =>
    expect((await postJson(server(), '/mentions?group=passage', { message })).passages).toMatchObject([
      { comment: ELK_RULINGS[0], cards: [{ name: 'Élan Elk' }] },
      { comment: ELK_RULINGS[1], cards: [{ name: 'Élan Elk' }, { name: 'Herd Member 1' }] },
    ]));

  test('escapes what the user typed', async () =>
    expect(await text(`/mentions?format=markdown&message=${encodeURIComponent(message)}`)).toContain(
      '“\\*\\*zzz\\*\\* @\u200bhere”',
    ));

  test('has no messages for a message without names', async () =>
    expect((await postJson(server(), '/mentions?format=text&split=2000', { message: 'hi' })).data).toEqual([]));

  test('takes the message as curl posts it', async () => {
    const headers = { 'content-type': 'application/x-www-form-urlencoded' };
    for (const body of ['100% [[calf]] & co', 'user=me&message=%5B%5Bcalf%5D%5D'])
      expect((await getJson(server(), '/mentions', { method: 'POST', headers, body })).data).toMatchObject([
        { name: 'calf', status: 'found' },
      ]);
  });

  test.each([
    ['a'.repeat(10_001), /10000 characters/],
    [Array.from({ length: 201 }, (_, index) => `[[${index}]]`).join(''), /200 names/],
  ])('refuses a message past a limit (%#)', async (long, cause) =>
    expect((await postJson(server(), '/mentions', { message: long })).details).toMatch(cause),
  );
});

describe('chat text', () => {
  test('has its mentions read through escapes and stray brackets', () =>
    expect(mentionsIn('\\[\\[A\\]\\] [[ ]] [[[B]]] [[C] [[$D|KTK|1]]')).toEqual(['A', 'B', 'D']));

  test('is split at any length without losing or breaking a character', () => {
    const line = fc.string({ unit: fc.constantFrom(...'ab *\\😀я'), minLength: 1, maxLength: 150 });
    fc.assert(
      fc.property(fc.array(fc.array(line, { minLength: 1 })), fc.integer({ min: 20, max: 200 }), (cards, limit) => {
        const sections = cards
          .map((lines) => lines.map((each) => escapeFor('markdown', each)))
          .map(([heading, ...lines]) => ({ heading, lines }));
        const messages = [...messagesOf(sections, limit)];
        for (const message of messages) {
          expect(message.length).toBeLessThanOrEqual(limit);
          expect(message.replace(/\\[\\*]/g, '')).not.toMatch(/[\\*\p{Cs}]/u);
        }
        expect(messages.join('').replace(/\\(.)|[\s…]/g, '$1')).toBe(cards.flat().join('').replaceAll(' ', ''));
      }),
      { seed: 4, numRuns: 300 },
    );
  });
});
