// Each stated limit, with a request of any size. The tests try both sides of each edge, and the benchmark times the refusal.
const graphql = (query, variables) => ({ body: JSON.stringify({ query, variables }) });
const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join(' ');
const FIND = 'query($names: [String!]!) { findCards(names: $names) { status } }';
const JUDGE = 'mutation($input: ResolveActionInput!) { resolveAction(input: $input) { status } }';

function nested(levels) {
  const path = ['card(name: "none")', ...Array.from({ length: levels - 2 }, (_, at) => (at % 2 ? 'card' : 'rulings'))];
  return `{ ${path.join(' { ')} { id${' }'.repeat(levels)}`;
}

function fields(count) {
  const inFragment = repeat(19, () => '__typename');
  return `{ ${repeat(Math.floor(count / 20) - 1, () => '...F')} ${'... { '.repeat((count % 20) + 19)} stats ${'}'.repeat((count % 20) + 19)} } fragment F on Query { ${inFragment} }`;
}

function table(objects, effects) {
  const cards = Array.from({ length: objects }, (_, index) => ({ id: `o${index}`, card: 'Ainok Guide' }));
  const input = {
    table: { objects: cards, effects: Array(effects).fill({ objects: ['o0'], gainsAbilities: ['Flying'] }) },
    action: { look: { object: 'o0' } },
  };
  return graphql(JUDGE, { input });
}

export const edges = [
  {
    name: 'body size',
    limit: 4 * 1024 * 1024,
    request: (size) => ({ body: '{"query":"{__typename}"}'.padEnd(size) }),
    refusal: /body may have 4,194,304 bytes/,
  },
  {
    name: 'values in a JSON body',
    limit: 100_000,
    request: (count) => graphql('{__typename}', { unused: Array(count - 3).fill('[,"') }),
    refusal: /100,000 values/,
  },
  {
    name: 'length of a query',
    limit: 100_000,
    request: (length) => graphql('{__typename}'.padEnd(length, '#\n')),
    refusal: /100,000 characters/,
  },
  {
    name: 'tokens',
    limit: 20_000,
    request: (count) => graphql(`{ findCards(names: [${'"" '.repeat(count - 12)}]) { status } }`),
    refusal: /20,000 tokens/,
  },
  {
    name: 'brackets',
    limit: 64,
    request: (count) => graphql(`{ findCards(names: ${'['.repeat(count - 1)}${']'.repeat(count - 1)}) { status } }`),
    refusal: /nest 64 brackets/,
  },
  {
    name: 'operations and fragments',
    limit: 100,
    request: (count) => graphql(repeat(count, (index) => `query Q${index} { __typename }`)),
    refusal: /100 operations/,
  },
  { name: 'fields', limit: 2000, request: (count) => graphql(fields(count)), refusal: /2,000 fields/ },
  { name: 'depth', limit: 15, request: (levels) => graphql(nested(levels)), refusal: /15 levels/ },
  {
    name: 'aliases',
    limit: 100,
    request: (count) => graphql(`{ ${repeat(count, (index) => `a${index}: __typename`)} }`),
    refusal: /100 aliases/,
  },
  {
    name: 'repeats of a field',
    limit: 20,
    request: (count) => graphql(`{ ${'__typename '.repeat(count)} }`),
    refusal: /one field 20 times/,
  },
  {
    name: 'cost, in searches',
    limit: 29,
    request: (count) => graphql(`{ ${repeat(count, (index) => `a${index}: searchCards(query: "x") { totalCount }`)} }`),
    refusal: /may cost 300,000/,
  },
  {
    name: 'names in a batch',
    limit: 1000,
    request: (count) => graphql(FIND, { names: Array(count).fill('Lightform') }),
    refusal: /may have 1000/,
  },
  {
    name: 'page size',
    limit: 1000,
    request: (first) => graphql(`{ searchRulings(first: ${first}) { totalCount } }`),
    refusal: /from 0 to 1000/,
  },
  {
    name: 'cards in a collection',
    limit: 75,
    request: (count) => ({
      path: '/cards/collection',
      body: JSON.stringify({ identifiers: Array(count).fill({ name: 'Lightform' }) }),
    }),
    refusal: /"object":"error"/,
  },
  {
    name: 'length of a name',
    limit: 200,
    request: (length) => ({ path: `/rulings?card=${'a'.repeat(length)}` }),
    refusal: /200 characters/,
  },
  {
    name: 'length of a search',
    limit: 1000,
    request: (length) => ({ path: `/cards/search?q=${'a'.repeat(length)}` }),
    refusal: /1,?000 characters/,
  },
  {
    name: 'size of a decklist',
    limit: 1024 * 1024,
    request: (size) => ({
      path: '/decks/rulings',
      headers: { 'content-type': 'text/plain' },
      body: '1 Lightform'.padEnd(size, '\n'),
    }),
    refusal: /1 MB|bytes at most/,
  },
  { name: 'objects on a table', limit: 500, request: (count) => table(count, 0), refusal: /"errors"/ },
  { name: 'effects on a table', limit: 200, request: (count) => table(1, count), refusal: /"errors"/ },
];
