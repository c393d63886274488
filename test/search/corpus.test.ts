// The filters below read the corpus file as it is, and share no code with the product.
import { beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { everyPage, getJson } from '../scryfall/small-world.js';
import { describeWithData, readJsonLines } from '../support/shared-data.js';
import { QUICKEST, useServer } from '../support/unmorph.js';

interface Filter {
  q: string;
  fits(card): boolean;
}

const COMPARISONS = {
  '=': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};
const RARITIES = ['common', 'uncommon', 'rare', 'special', 'mythic', 'bonus'];
const words = (text: string) => fc.constantFrom(...text.split(','));
const operator = fc.constantFrom(...Object.keys(COMPARISONS));
const faces = (card) => card.card_faces ?? [card];
const plain = (text = '') => text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();

/** Lists compare by inclusion, counting repeats. */
function compareLists(have: string[], sign: string, wanted: string[]) {
  const count = (list, item) => list.filter((each) => each === item).length;
  const within = (part, whole) => part.every((item) => count(part, item) <= count(whole, item));
  const [atLeast, atMost] = [within(wanted, have), within(have, wanted)];
  return COMPARISONS[sign](atLeast || atMost ? Number(atLeast) : Number.NaN, Number(atMost));
}

function symbols(cost: string) {
  return [...cost.matchAll(/\{(.+?)\}/g)].flatMap(([, each]) =>
    /^\d+$/.test(each) ? Array(Math.min(+each, 99)).fill('1') : each,
  );
}

/** Some cards of the corpus have no `colors`. Only a split card has those of its second face. */
function colorsOfCosts(card) {
  const counted = faces(card).slice(0, card.layout === 'split' ? undefined : 1);
  return [...'WUBRG'].filter((color) => counted.some((face) => face.mana_cost?.includes(color)));
}

function prepared(card, rulings: string[]) {
  const text = plain(
    faces(card)
      .map((face) => face.oracle_text)
      .join('\n'),
  );
  const isTwoSided = /transform|modal_dfc|double_faced|art_series/.test(card.layout);
  const sides = faces(card).filter((face) => isTwoSided && face.type_line);
  return {
    ...card,
    plainName: plain(card.name).replaceAll("'", ''),
    text,
    rules: text.replace(/ ?\(.*?\)/g, ''),
    types: plain(
      card.type_line ??
        faces(card)
          .map((face) => face.type_line)
          .join(' '),
    ),
    sides: sides.length > 0 ? sides.map((face) => face.colors ?? []) : [card.colors ?? colorsOfCosts(card)],
    costs: faces(card).flatMap((face) => (face.mana_cost ? [symbols(face.mana_cost)] : [])),
    rulings: plain(rulings.join('\n')),
  };
}

const of = <T>(values: fc.Arbitrary<T>, q: (value: T) => string, fits: (card, value: T) => boolean) =>
  values.map((value): Filter => ({ q: q(value), fits: (card) => fits(card, value) }));

const colors = fc.subarray([...'WUBRG'], { minLength: 1, maxLength: 3 });
const stat = (keyword: string, field: string) =>
  of(
    fc.tuple(operator, fc.nat(7)),
    ([sign, number]) => keyword + sign + number,
    (card, [sign, number]) =>
      faces(card).some(
        (face) =>
          face[field] &&
          COMPARISONS[sign](Number.parseFloat(face[field].replace('∞', 'Infinity').replace(/^\*\+/, '')) || 0, number),
      ),
  );

const term = fc.oneof(
  of(words('dragon,storm,elf,vault,ae,of'), String, (card, word) => card.plainName.includes(word)),
  of(
    words('Fire,Lightform,Red Herring,Insectile Aberration'),
    (name) => `!"${name}"`,
    (card, name) => faces(card).some((face) => face.name === name),
  ),
  of(
    words("flying,draw a card,face down,can't block,{t}: add,+1/+1"),
    (text) => `o:"${text}"`,
    (card, text) => card.rules.includes(text),
  ),
  of(
    words('face down,first strike'),
    (text) => `fo:"${text}"`,
    (card, text) => card.text.includes(text),
  ),
  of(
    words('creature,legend,instant,goblin,land,aura,orc,ape,rat,wolf,plane,fish'),
    (type) => `t:${type}`,
    (card, type) => new RegExp(`\\b${type}${type === 'legend' ? '' : '\\b'}`).test(card.types),
  ),
  of(
    words('Morph,Flying,Manifest dread,Trample'),
    (word) => `kw:"${word}"`,
    (card, word) => card.keywords?.includes(word) === true,
  ),
  of(
    fc.tuple(fc.oneof(operator, words(':')), colors),
    ([sign, wanted]) => `c${sign}${wanted.join('')}`,
    (card, [sign, wanted]) => card.sides.some((side) => compareLists(side, sign.replace(':', '>='), wanted)),
  ),
  of(
    fc.tuple(fc.oneof(operator, words(':')), colors),
    ([sign, wanted]) => `id${sign}${wanted.join('')}`,
    (card, [sign, wanted]) => compareLists(card.color_identity ?? [], sign.replace(':', '<='), wanted),
  ),
  of(
    fc.tuple(operator, words('{G}{G},{2}{W},{X}{R},{W/U},{1}{B}{B}')),
    ([sign, cost]) => `m${sign}${cost}`,
    (card, [sign, cost]) => card.costs.some((own) => compareLists(own, sign, symbols(cost))),
  ),
  of(
    fc.tuple(operator, fc.nat(8)),
    ([sign, value]) => `mv${sign}${value}`,
    (card, [sign, value]) => COMPARISONS[sign](card.cmc ?? 0, value),
  ),
  stat('pow', 'power'),
  stat('tou', 'toughness'),
  of(
    words('modern,pauper,vintage'),
    (format) => `f:${format}`,
    (card, format) => /^(?:legal|restricted)/.test(card.legalities?.[format]),
  ),
  of(
    words('modern,legacy,commander'),
    (format) => `banned:${format}`,
    (card, format) => card.legalities?.[format] === 'banned',
  ),
  of(
    words('ktk,dsk,mkm,ons'),
    (set) => `set:${set}`,
    (card, set) => card.set === set,
  ),
  of(
    fc.tuple(operator, fc.constantFrom(0, 1, 2, 4)),
    ([sign, rank]) => `r${sign}${RARITIES[rank]}`,
    (card, [sign, rank]) => card.rarity !== undefined && COMPARISONS[sign](RARITIES.indexOf(card.rarity), rank),
  ),
  of(
    words('split,transform,adventure,saga,meld,flip'),
    (layout) => `is:${layout}`,
    (card, layout) => card.layout === layout,
  ),
  of(
    words('en,ja'),
    (lang) => `lang:${lang}`,
    (card, lang) => (card.lang ?? 'en') === lang,
  ),
  of(
    words('summoning,last known information,face-down'),
    (text) => `ruling:"${text}"`,
    (card, text) => card.rulings.includes(text),
  ),
);

const { filter } = fc.letrec<{ filter: Filter }>((tie) => ({
  filter: fc.oneof(
    { maxDepth: 3 },
    term,
    tie('filter').map(({ q, fits }) => ({ q: `-${q}`, fits: (card) => !fits(card) })),
    fc
      .tuple(tie('filter'), tie('filter'))
      .map(([a, b]) => ({ q: `(${a.q} ${b.q})`, fits: (card) => a.fits(card) && b.fits(card) })),
    fc
      .tuple(tie('filter'), tie('filter'))
      .map(([a, b]) => ({ q: `(${a.q} or ${b.q})`, fits: (card) => a.fits(card) || b.fits(card) })),
  ),
}));

describeWithData('searches of the corpus', () => {
  // Without the starter cards, whose Russian rulings the files lack.
  const server = useServer(QUICKEST, 'corpusAlone');
  let cards: any[];
  beforeAll(() => {
    const rulings = new Map<string, string[]>();
    for (const { oracle_id, comment } of readJsonLines('data/scryfall/rulings.jsonl.gz'))
      rulings.set(oracle_id, [...(rulings.get(oracle_id) ?? []), comment]);
    cards = readJsonLines('data/scryfall/oracle-cards.jsonl.gz').map((card) =>
      prepared(card, rulings.get(card.oracle_id) ?? []),
    );
  });

  /** How the server's answer differs from the filter's. Past the first page, only the number is compared. */
  async function disagreement({ q, fits }: Filter) {
    const expected = new Map(cards.filter(fits).map(({ oracle_id, name }) => [oracle_id, name]));
    const query = 'query ($q: String!) { searchCards(query: $q, first: 1000) { totalCount nodes { id name } } }';
    const { totalCount, nodes } = (await server().query(query, { q: `${q} include:extras` })).searchCards;
    const wrong = nodes.filter(({ id }) => !expected.has(id)).map(({ name }) => name);
    const agrees = totalCount === expected.size && wrong.length === 0;
    return agrees ? [] : [`${q}: ${totalCount} for ${expected.size}; ${wrong.slice(0, 3)}`];
  }

  test('of one term agree with a plain filter', async () => {
    const terms = fc.sample(term, { seed: 4, numRuns: 200 });
    const found = [];
    for (const each of terms) found.push(...(await disagreement(each)));
    expect([...new Set(found)]).toEqual([]);
    expect(terms.filter(({ fits }) => cards.some(fits)).length).toBeGreaterThan(180);
  });

  test('with `or`, `-` and parentheses agree with a plain filter', () =>
    fc.assert(
      fc.asyncProperty(filter, async (each) => expect(await disagreement(each)).toEqual([])),
      { seed: 4, numRuns: 200 },
    ));

  test.each(['name', 'cmc&dir=desc', 'rarity', 'set&unique=prints', 'power'])(
    'in the order %s give each card once over their pages, and no token',
    async (order) => {
      const found = (await everyPage(server(), `/cards/search?q=t:goblin+or+t:elf&order=${order}`)).flatMap(
        ({ data }) => data,
      );
      const expected = cards.filter(
        ({ types, layout }) => /\b(?:goblin|elf)\b/.test(types) && !/token|emblem|art_series|planar/.test(layout),
      );
      expect(expected.length).toBeGreaterThan(700);
      expect(found.map(({ oracle_id }) => oracle_id).sort()).toEqual(expected.map(({ oracle_id }) => oracle_id).sort());
      const values = found.map(({ cmc }) => cmc);
      if (order.startsWith('cmc')) expect(values).toEqual(values.toSorted((a, b) => b - a));
    },
  );

  test.each([
    ['is:commander (shorikai or "grist, the" or brisela)', ['Grist, the Hunger Tide', 'Shorikai, Genesis Engine']],
    ['is:commander id:gruul chariot', ["Esika's Chariot"]],
    ['t:land is:shockland id<=wu', ['Hallowed Fountain']],
  ])('%s finds %j', async (q, names) =>
    expect((await getJson(server(), `/cards/search?q=${q}`)).data.map(({ name }) => name)).toEqual(names),
  );

  test.each('dual fetchland shockland checkland fastland painland scryland slowland triland pathway triome'.split(' '))(
    'is:%s finds the whole cycle, and nothing else',
    async (cycle) => expect((await getJson(server(), `/cards/search?q=is:${cycle}`)).total_cards).toBe(10),
  );

  test('let other requests through while a slow one runs', async () => {
    const q = 'ruling:/(\\w+\\s*){1,20}qq\\d/';
    let isDone = false;
    const slow = server()
      .fetch(`/cards/search?${new URLSearchParams({ q })}`)
      .finally(() => {
        isDone = true;
      });
    let answered = 0;
    while (!isDone && (await server().fetch('/healthz')).ok) answered++;
    expect([400, 404]).toContain((await slow).status);
    expect(answered).toBeGreaterThan(5);
  });
});
