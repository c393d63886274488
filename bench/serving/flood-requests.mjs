// The costliest requests that the limits allow. Each differs from the others, so that no cache answers it.
import { graphql } from './workloads.mjs';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const aliases = (count, make) => times(count, (index) => `a${index}: ${make(index)}`).join(' ');
const flood = (count, make) => ({ requests: times(count, make) });
const search = (q) => ({ path: `/cards/search?${new URLSearchParams({ q })}` });
const deck = (body, query = '') => ({
  path: `/decks/rulings${query}`,
  headers: { 'content-type': 'text/plain' },
  body,
});

/** By title: a function that gives the requests, which are all sent at once. */
export function floodsOf(workloads) {
  const everyCard = Buffer.from(workloads.cards.map(({ name }) => `1 ${name}`).join('\n'));
  const typos = (count) => workloads.typos(count).map(({ body }) => JSON.parse(body).variables.name);
  const table = (at) => ({
    objects: times(500, (index) => ({ id: `o${index}`, card: workloads.names[at + index] })),
    effects: times(200, (index) => ({ objects: [`o${index}`], gainsAbilities: ['Flying'] })),
  });
  return {
    'Decks of every card': () => flood(10, () => deck(everyCard)),
    'Decks of every card, never read': () => ({ ...flood(10, () => deck(everyCard)), stalls: true }),
    'Decks of every card, as messages and by passage': () =>
      flood(6, (at) => deck(everyCard, at % 2 ? '?format=markdown&split=2000' : '?group=passage')),
    'Decks of every card, checked and by GraphQL': () => {
      const paths = ['/decks/legality?format=commander', '/decks/tokens'];
      const query = 'query($list: String!) { deck(list: $list) { entries { card { name rulings { id } } } } }';
      const byGraphql = graphql(query, { list: everyCard.toString() });
      return flood(12, (at) => (at % 3 === 2 ? byGraphql : { ...deck(everyCard), path: paths[at % 3] }));
    },
    'Decks of typos': () => flood(10, () => deck(typos(2000).join('\n'))),
    'Searches by a slow pattern': () => flood(100, (at) => search(`ruling:/[a-m].{40}#${at}/`)),
    'Searches of every printing, sorted and indented': () =>
      flood(100, (at) => {
        const order = ['artist', 'usd', 'released', 'color', 'set'][at % 5];
        return { path: `${search(`-o:/x.{9}${at}/ unique:prints order:${order}`).path}&pretty=true` };
      }),
    'Searches of rulings for common words': () =>
      flood(100, (at) =>
        graphql(`{ ${aliases(20, (index) => `searchRulings(text: "the creature ${at}${index}") { totalCount }`)} }`),
      ),
    '29 aliases of `coverageBySet`': () =>
      flood(20, (at) =>
        graphql(`{ ${aliases(29, (index) => `coverageBySet(locale: "de-${100 + at * 29 + index}") { code }`)} }`),
      ),
    '20 aliases of `findCards` with 1,000 typos': () =>
      flood(20, () =>
        graphql(`query($names: [String!]!) { ${aliases(20, () => 'findCards(names: $names) { status }')} }`, {
          names: typos(1000),
        }),
      ),
    'Large GraphQL replies, never read': () => ({
      ...flood(100, (at) =>
        graphql('query($names: [String!]!) { findCards(names: $names) { card { rulings { id text english } } } }', {
          names: workloads.names.slice(at, at + 1000),
        }),
      ),
      stalls: true,
    }),
    'Printings and pictures of 1,000 cards, with a junk token': () =>
      flood(50, (at) => ({
        ...graphql(
          `query($names: [String!]!) { findCards(names: $names) {
            card { image printedText(locale: "de") { locale } sets { name } printings { image } } } }`,
          { names: workloads.names.slice(at, at + 1000) },
        ),
        headers: { authorization: 'Bearer junk' },
      })),
    'Aliases of the schema, the topics and a question': () =>
      flood(99, (at) => {
        const fields = [
          () => '__schema { types { name description fields { name description args { name } } } }',
          (index) => `topics(locale: "de-${100 + at + index}") { id }`,
          (index) => `ask(question: "${workloads.names[index]} dies, copy trample ${at}") { __typename }`,
        ];
        return graphql(`{ ${aliases(99, fields[at % 3])} }`);
      }),
    'Catalogs, sets and the OpenAPI document, indented': () =>
      flood(100, (at) => {
        const paths = ['/catalog/card-names', '/catalog/word-bank', '/catalog/artist-names', '/sets', '/openapi.json'];
        return { path: `${paths[at % 5]}?pretty=true&${at}` };
      }),
    'Long GraphQL queries': () =>
      flood(100, (at) =>
        graphql(`{ ${aliases(99, (index) => `card(name: "${at} ${index}") { ${'id '.repeat(19)}}`)} }`),
      ),
    'Bodies of 4 MB': () => {
      const body = Buffer.from(
        JSON.stringify({ query: '{ __typename }', variables: { a: times(1_300_000, () => ({})) } }),
      );
      return flood(10, () => ({ body }));
    },
    'Decks as JSON and as forms of many parts': () => {
      const json = Buffer.from(JSON.stringify({ list: '1 Lightform', a: times(1_300_000, () => ({})) }));
      const form = Buffer.from(
        `${'--b\r\nContent-Disposition: form-data; name="a"\r\n\r\n1\r\n'.repeat(70_000)}--b--\r\n`,
      );
      const headers = { 'content-type': 'multipart/form-data; boundary=b' };
      return flood(10, (at) => ({ path: '/decks/rulings', ...(at % 2 ? { body: json } : { body: form, headers }) }));
    },
    Questions: () =>
      flood(100, (at) => ({
        path: `/ask?${new URLSearchParams({ question: workloads.names.slice(at, at + 20).join(' and ') })}`,
      })),
    'Tables of 500 objects': () =>
      flood(100, (at) => ({
        path: '/actions/resolve',
        body: JSON.stringify({ table: table(at), action: { look: { object: 'o0' } } }),
      })),
    'Messages of 200 mistyped names': () =>
      flood(100, () => ({ path: '/mentions', body: JSON.stringify({ message: `[[${typos(200).join(']] [[')}]]` }) })),
    'Downloads of every ruling, never read': () => ({
      ...flood(100, (at) => ({ path: at % 2 ? `/bulk-data/files/rulings.json?${at}` : `/changes?limit=5000&${at}` })),
      stalls: true,
    }),
  };
}
