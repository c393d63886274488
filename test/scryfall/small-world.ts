// Made-up cards with every kind of id, on top of the starter data.
import { beforeAll } from '@jest/globals';
import { jsonLines, mtgjsonCard, scryfallCard, scryfallRuling, uuidOf } from '../support/publisher-files.js';
import { QUICKEST, type Unmorph, useServer } from '../support/unmorph.js';

export const HERD_SIZE = 360;
export const ELK_RULINGS = ['Its *power* counts <twice>, @everyone.', 'Trample assigns the rest to the player.'];

const pictures = (name: string) =>
  Object.fromEntries(['small', 'normal', 'large'].map((size) => [size, `https://img.example/${size}/${name}.jpg`]));

const inSet = (set: string, set_name: string, released_at: string) => ({
  set,
  set_name,
  released_at,
  set_id: `00000000-0000-4000-8000-00000000${released_at.slice(0, 4)}`,
  set_type: 'expansion',
  rarity: 'common',
  legalities: { modern: 'legal', legacy: 'banned' },
});
const OLD = inSet('old', 'Old Woods', '2001-01-01');
const NEW = inSet('new', 'New Woods', '2021-01-01');
const HERD = inSet('hrd', 'The Herd', '2011-01-01');
const spell = { power: undefined, toughness: undefined, oracle_text: 'Draw a card.' };
const elk = {
  keywords: ['Trample', 'Scry', 'Landfall'],
  color_identity: ['G'],
  artist: 'Ann Painter',
  watermark: 'leaf',
};
const face = (name: string, fields: object) => ({
  object: 'card_face',
  name,
  mana_cost: '',
  oracle_text: '',
  ...fields,
});

const CARDS = [
  scryfallCard('Élan Elk', {
    ...elk,
    ...NEW,
    id: '00000000-0000-4000-8000-000000000001',
    oracle_id: uuidOf('Élan Elk'),
    illustration_id: '00000000-0000-4000-8000-000000000002',
    collector_number: '7★',
    multiverse_ids: [11],
    mtgo_id: 12,
    mtgo_foil_id: 13,
    arena_id: 14,
    tcgplayer_id: 15,
    cardmarket_id: 16,
    image_uris: pictures('elk'),
    all_parts: [{ object: 'related_card', component: 'token', id: uuidOf('printing of Calf'), name: 'Calf' }],
  }),
  scryfallCard('Élan Elk', { ...elk, ...OLD, id: uuidOf('old elk'), collector_number: '7' }),
  scryfallCard('Élan Elk', {
    ...elk,
    ...OLD,
    id: uuidOf('German elk'),
    collector_number: '7',
    lang: 'de',
    printed_name: 'Schwungelch',
    printed_type_line: 'Kreatur — Elch',
    printed_text: 'Verursacht Trampelschaden',
  }),
  scryfallCard('Calf', { ...NEW, collector_number: '90', layout: 'token', type_line: 'Token Creature — Ox' }),
  scryfallCard('Dawn Stag // Dusk Stag', {
    ...NEW,
    collector_number: '8',
    layout: 'transform',
    type_line: 'Creature — Elk // Creature — Elk',
    card_faces: ['Dawn', 'Dusk'].map((time) =>
      face(`${time} Stag`, { type_line: 'Creature — Elk', power: '3', toughness: '4', image_uris: pictures(time) }),
    ),
  }),
  scryfallCard('Hide // Seek Shelter', {
    ...NEW,
    ...spell,
    collector_number: '9',
    layout: 'split',
    type_line: 'Instant // Instant',
    card_faces: ['Hide', 'Seek Shelter'].map((name) => face(name, { type_line: 'Instant', mana_cost: '{G}' })),
  }),
  ...Object.entries({
    'Antler Blade': 'Artifact — Equipment',
    'Mossy Coat': 'Enchantment — Aura',
    'Quiet Glade': 'Land — Forest',
    'Quiet Grove': 'Sorcery — Lesson',
    'Hart, the Elder': 'Legendary Planeswalker — Hart',
  }).map(([name, type_line], index) =>
    scryfallCard(name, {
      ...OLD,
      ...spell,
      type_line,
      collector_number: `${20 + index}`,
      ...(type_line.includes('Planeswalker') && { loyalty: '5' }),
    }),
  ),
  ...Array.from({ length: HERD_SIZE }, (_, index) =>
    scryfallCard(`Herd Member ${index + 1}`, { ...HERD, collector_number: `${index + 1}`, cmc: index % 3 }),
  ),
];

const RULINGS = [
  scryfallRuling('Élan Elk', ELK_RULINGS[1], '2001-02-03'),
  { ...scryfallRuling('Élan Elk', ELK_RULINGS[0], '2021-02-03'), source: 'scryfall' },
  scryfallRuling('Herd Member 1', ELK_RULINGS[1]),
];

const SET_FILE = {
  meta: { date: '2020-01-01', version: '5.2.2' },
  data: {
    code: 'TST',
    name: 'Test Set',
    releaseDate: '1999-01-01',
    tcgplayerGroupId: 77,
    cards: [mtgjsonCard('Lone Moose', [])],
  },
};

export function useSmallWorld() {
  const server = useServer(QUICKEST);
  beforeAll(() =>
    server().import(
      server().file('cards.jsonl', jsonLines(CARDS)),
      server().file('rulings.jsonl', jsonLines(RULINGS)),
      server().file('TST.json', JSON.stringify(SET_FILE)),
    ),
  );
  return server;
}

/** The JSON of a reply, whatever its status. `path` may be a link that the server gave. */
export async function getJson(unmorph: Unmorph, path: string, init?: RequestInit) {
  if (!path.startsWith('/') && !path.startsWith(`${unmorph.url}/`)) throw new Error(`${path} leads elsewhere.`);
  return JSON.parse(await (await unmorph.fetch(path.replace(unmorph.url, ''), init)).text());
}

export function postJson(unmorph: Unmorph, path: string, body: unknown) {
  const headers = { 'content-type': 'application/json' };
  return getJson(unmorph, path, { method: 'POST', headers, body: JSON.stringify(body) });
}

export async function everyPage(unmorph: Unmorph, path: string) {
  const pages = [await getJson(unmorph, path)];
  while (pages.at(-1).has_more) pages.push(await getJson(unmorph, pages.at(-1).next_page));
  return pages;
}
