// Each kind of term, on made-up cards that came by a sync.
import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { getJson, useSyncs, wholeCard } from '../import/synced.js';
import { jsonLines, uuidOf } from '../support/publisher-files.js';
import { describeWithData, sharedPath } from '../support/shared-data.js';
import { QUICKEST, useServer } from '../support/unmorph.js';

const LEGAL = { commander: 'legal', brawl: 'legal' };
const inSet = (set: string, released_at: string, set_type = 'expansion') => ({ set, released_at, set_type });
const [OLD, NEW] = [inSet('zen', '2009-10-02'), inSet('nwx', '2024-02-09')];
const NO_SIZE = { power: undefined, toughness: undefined };

let number = 0;
const card = (name: string, type_line: string, oracle_text = '', fields: object = {}) =>
  wholeCard(name, {
    ...NEW,
    ...(!/Creature|Vehicle/.test(type_line) && NO_SIZE),
    collector_number: `${++number}`,
    type_line,
    oracle_text,
    legalities: LEGAL,
    border_color: 'black',
    frame: '2015',
    rarity: 'rare',
    games: ['paper'],
    ...fields,
  });
const land = (name: string, subtypes: string, text: string, produced_mana: string[]) =>
  card(name, `Land${subtypes}`, text, { mana_cost: '', cmc: 0, produced_mana });

const elk = (fields: object) =>
  card('Elk', 'Creature — Elk', 'Trample', { artist: 'Ann', keywords: ['Trample'], ...fields });
const firstElk = elk({ ...OLD, border_color: 'white', frame: '1997', illustration_id: uuidOf('doe'), booster: true });
const secondElk = elk({
  reprint: true,
  rarity: 'common',
  illustration_id: uuidOf('stag'),
  flavor_text: 'Mishra never saw one.',
  prices: { usd: '0.25' },
  highres_image: true,
});
const promoElk = elk({
  ...inSet('pnwx', '2024-03-01', 'promo'),
  reprint: true,
  promo: true,
  promo_types: ['prerelease', 'datestamped'],
  frame_effects: ['showcase'],
  illustration_id: uuidOf('stag'),
  prices: { usd: '9.00' },
});
const translated = (of: any, lang: string, printed_name: string) => ({
  ...of,
  id: uuidOf(of.id + lang),
  lang,
  printed_name,
});

const CARDS = [
  firstElk,
  secondElk,
  promoElk,
  elk({ ...inSet('wc9', '2025-01-01', 'memorabilia'), reprint: true, border_color: 'gold' }),
  card('Raider', 'Creature — Orc Pirate', '', { mana_cost: '{U/B}{U}{B}', game_changer: true, story_spotlight: true }),
  card('Rite', 'Sorcery', 'Choose one —\n• Draw a card.\n• Add {B}{B}.', {
    ...inSet('wwk', '2010-02-05'),
    produced_mana: ['B'],
  }),
  card('Howler', 'Creature — Werewolf Shapeshifter', 'Flying, haste', {
    keywords: ['Flying', 'Haste'],
    ...inSet('nwc', NEW.released_at, 'commander'),
  }),
  card('Faraway', 'Plane — Elsewhere', '', { layout: 'planar', legalities: {} }),
  card('Walker', 'Legendary Planeswalker — Wren', '+1: Scry 1.'),
  card(
    'Swarm',
    'Legendary Planeswalker — Swarm',
    "As long as Swarm isn't on the battlefield, it's a 1/1 Insect creature in addition to its other types.",
  ),
  card('Engine', 'Legendary Artifact — Vehicle', 'Crew 8', inSet('ori', '2015-07-17', 'core')),
  card('Fused', 'Legendary Creature — Angel', 'Flying', { layout: 'meld', mana_cost: '' }),
  card('Friend', 'Legendary Creature — Dog', 'Partner (You can have two commanders if both have partner.)'),
  land(
    'Fountain',
    ' — Plains Island',
    "({T}: Add {W} or {U}.)\nAs this land enters, you may pay 2 life. If you don't, it enters tapped.",
    ['W', 'U'],
  ),
  land('Tundra Flat', ' — Forest Island', '({T}: Add {G} or {U}.)', ['G', 'U']),
  land(
    'Delta',
    '',
    '{T}, Pay 1 life, Sacrifice this land: Search your library for an Island or Swamp card, put it onto the battlefield, then shuffle.',
    [],
  ),
];
const tag = (slug: string, type: string, ids: string[], fields = {}) => ({
  object: 'tag',
  id: uuidOf(slug),
  slug,
  type,
  taggings: ids.map((id) => ({ [`${type}_id`]: uuidOf(id) })),
  ...fields,
});

describe('after a sync', () => {
  const server = useServer(QUICKEST, 'empty');
  const sync = useSyncs(server);
  const search = (q: string) => getJson(server(), `/cards/search?${new URLSearchParams({ q })}`);
  beforeAll(() =>
    sync({
      default_cards: CARDS,
      all_cards: [
        translated(firstElk, 'de', 'Elch'),
        translated(secondElk, 'de', 'Elch'),
        translated(secondElk, 'ru', 'Лось'),
      ],
      oracle_tags: [
        tag('ramp', 'oracle', ['Delta'], { aliases: ['acceleration'] }),
        tag('mana-ritual', 'oracle', ['Rite'], { parent_ids: [uuidOf('ramp')] }),
      ],
      art_tags: [tag('antlers', 'illustration', ['stag'])],
    }),
  );

  test.each([
    ['t:orc', 'Raider'],
    ['t:plane', 'Faraway'],
    ['t:wolf or t:ape or t:rat', ''],
    ['t:planesw', 'Swarm, Walker'],
    ['t:"orc pirate"', 'Raider'],
    ['is:commander', 'Engine, Friend, Swarm'],
    ['is:brawler -is:commander', 'Walker'],
    ['is:partner', 'Friend'],
    ['is:meldresult', 'Fused'],
    ['is:gamechanger is:spotlight is:outlaw is:vanilla', 'Raider'],
    ['is:frenchvanilla', 'Elk, Howler'],
    ['is:modal', 'Rite'],
    ['o:/^flying(?!, haste)/', 'Fused'],
    ['devotion:{u/b}{u/b}{u/b}', 'Raider'],
    ['devotion>{u}{u}', ''],
    ['produces=wu', 'Fountain'],
    ['produces:u', 'Fountain, Tundra Flat'],
    ['is:shockland', 'Fountain'],
    ['is:dual', 'Tundra Flat'],
    ['is:fetchland', 'Delta'],
    ['otag:ramp', 'Delta, Rite'],
    ['function:acceleration -otag:mana-ritual', 'Delta'],
    ['b:wwk', 'Elk, Rite'],
    ['in:booster', 'Elk'],
    ['in:ru in:de papersets=4 illustrations=2', 'Elk'],
    ['date<ori date>zen', 'Rite'],
    ['date>now', ''],
  ])('%s finds the cards %j', async (q, names) => {
    const { data = [], warnings = [] } = await search(q);
    expect([data.map(({ name }) => name).join(', '), warnings]).toEqual([names, []]);
  });

  test.each([
    ['ft:mishra', 'nwx'],
    ['has:flavor is:hires', 'nwx'],
    ['border:white', 'zen'],
    ['is:old frame:1997 is:booster is:firstprint', 'zen'],
    ['frame:showcase is:datestamped is:prerelease is:atypical', 'pnwx'],
    ['new:art', 'nwx zen'],
    ['new:art -new:artist', 'nwx'],
    ['new:rarity is:reprint is:newinpauper', 'nwx'],
    ['art:antlers', 'nwx pnwx'],
    ['cheapest:usd', 'nwx'],
    ['is:reprint', 'nwx pnwx'],
    ['border:gold include:extras', 'wc9'],
    ['lang:german', 'nwx/de zen/de'],
    ['lang:de new:language', 'zen/de'],
    ['lang:any e:nwx', 'nwx nwx/de nwx/ru'],
    ['-lang:en e:nwx', 'nwx/de nwx/ru'],
    ['-lang:en e:zzz,nwx', 'nwx/de nwx/ru'],
  ])('%s finds the printings %j', async (q, printings) => {
    const { data = [], warnings = [] } = await search(`!elk ${q} unique:prints`);
    const found = data.map(({ set, lang }) => (lang === 'en' ? set : `${set}/${lang}`));
    expect([found.sort().join(' '), warnings]).toEqual([printings, []]);
  });

  test.each([
    ['!elk prefer:oldest', firstElk],
    ['!elk prefer:usd-high', promoElk],
    ['!elk prefer:atypical', promoElk],
    ['лось', { lang: 'ru', printed_name: 'Лось' }],
    ['!elch', { lang: 'de', printed_name: 'Elch' }],
    ['elch lang:any', { lang: 'de', printed_name: 'Elch' }],
    ['elk lang:ru', { lang: 'ru', printed_name: 'Лось', oracle_text: 'Trample' }],
  ])('%s chooses its printing', async (q, { id, lang, printed_name }: any) =>
    expect((await search(q)).data).toMatchObject([printed_name ? { lang, printed_name } : { id }]),
  );

  test('`group:` and an unknown tag say what they were taken for', async () => {
    expect(await search('g:nwc t:creature -t:legendary')).toMatchObject({
      total_cards: 3,
      warnings: [expect.stringContaining('nwc, nwx, pnwx')],
    });
    expect(await search('otag:flavour')).toMatchObject({ status: 404, warnings: ['No tag is called “flavour”.'] });
  });

  describeWithData("the searches of Scryfall's manual and of real tools", () => {
    test('lose no term but a cube', async () => {
      const { cases } = JSON.parse(readFileSync(sharedPath('cases/searches.json'), 'utf8'));
      const ignored: string[] = [];
      for (const { query } of cases)
        for (const warning of (await search(query)).warnings ?? [])
          ignored.push(...(warning.match(/(?<=“).*(?=” was ignored)/) ?? []));
      expect(ignored).toEqual(['cube:vintage', 'cube:modern', 'cube:modern']);
    });
  });

  test('GraphQL gives a random card of a search, and another each time', async () => {
    const query = '{ land: randomCard(query: "t:land") { name } none: randomCard(query: "t:ape") { name } }';
    const names = new Set();
    for (let tries = 0; tries < 100 && (tries < 6 || names.size < 3); tries++) {
      const { land, none } = await server().query(query);
      names.add(land.name);
      expect(none).toBeNull();
    }
    expect([...names].sort()).toEqual(['Delta', 'Fountain', 'Tundra Flat']);
  });
});

describe('a back face', () => {
  const server = useServer(QUICKEST, 'empty');

  test('that has only a name is not taken for a colorless one', async () => {
    const twoSided = (name: string, back: object) =>
      card(name, 'Creature', '', {
        layout: 'transform',
        colors: undefined,
        card_faces: [
          { name, type_line: 'Creature', colors: ['R'] },
          { name: `${name} Back`, ...back },
        ],
      });
    const cards = [twoSided('Known', { type_line: 'Land', colors: [] }), twoSided('Unknown', {})];
    await server().import(server().file('cards.jsonl', jsonLines(cards)));
    expect((await getJson(server(), '/cards/search?q=c:c')).data).toMatchObject([{ name: 'Known' }]);
  });
});

describe('with the starter data alone', () => {
  const server = useServer(QUICKEST, 'starter');

  test.each([
    'is:gamechanger',
    'f:modern',
    'ft:mishra',
    'border:white',
    'is:booster',
    'usd<1',
    'otag:ramp',
    'game:arena',
    'st:core',
    'wm:jeskai',
    'has:flavor',
  ])('%s says that a sync would tell', async (term) =>
    expect((await getJson(server(), `/cards/search?q=light+${term}`)).warnings).toEqual([
      expect.stringContaining('unmorph sync'),
    ]),
  );
});
