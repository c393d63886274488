// Seeded requests, made from a file of cards.
import { readGzippedJsonLines } from '../../test/support/json-lines.js';
import { mistype, seededRandom } from '../names-data.mjs';

const CARD = 'id name manaCost typeLine oracleText';
const RULINGS = 'rulings { id date text }';
const GRAPHILE_CARD = `id: rowId name manaCost typeLine oracleText
  rulings: rulingsByCardId(orderBy: PRIMARY_KEY_ASC) { nodes { id: rowId date text } }`;
const SEARCHED_TYPES = ['creature', 'instant', 'sorcery', 'artifact', 'enchantment'];
const VERDICT = 'status reason cost events { kind text } objects { id name power toughness } rules { number }';

export const graphql = (query, variables) => ({ body: JSON.stringify({ query, variables }) });

export class Workloads {
  random = seededRandom(1);
  typed = new Set();

  constructor([cardsFile, rulingsFile]) {
    const all = readGzippedJsonLines(cardsFile);
    const key = ({ name }) => name.toLowerCase().replace(/[^a-z]/g, '');
    const counts = new Map();
    for (const card of all) counts.set(key(card), (counts.get(key(card)) ?? 0) + 1);
    const ruled = new Set(
      readGzippedJsonLines(rulingsFile).flatMap((row) => (row.comment.trim() ? row.oracle_id : [])),
    );
    // One face and a name of its own, so that every server has the same one answer.
    this.cards = all.filter((card) => card.layout === 'normal' && counts.get(key(card)) === 1);
    const withRulings = this.cards.filter((card) => ruled.has(card.oracle_id));
    this.names = this.sample(withRulings, 10_000).map(({ name }) => name);
    this.longNames = this.cards.map(({ name }) => name).filter((name) => name.match(/\p{L}/gu)?.length >= 8);
    this.decklists = Array.from({ length: 200 }, () => this.sample(this.names, 100));
  }

  pick(items) {
    return items[this.random(items.length)];
  }

  sample(items, count) {
    const picked = new Set();
    while (picked.size < count) picked.add(this.pick(items));
    return [...picked];
  }

  card() {
    const query = `query($name: String!) { card(name: $name) { ${CARD} ${RULINGS} } }`;
    return this.names.map((name) => graphql(query, { name }));
  }

  cardForPostGraphile() {
    const query = `query($name: String!) { card: cardByName(name: $name) { ${GRAPHILE_CARD} } }`;
    return this.names.map((name) => graphql(query, { name }));
  }

  rest() {
    return this.names.map((name) => ({ path: `/rulings?card=${encodeURIComponent(name)}` }));
  }

  named() {
    return this.names.map((name) => ({ path: `/cards/named?exact=${encodeURIComponent(name)}` }));
  }

  restDeck() {
    const listOf = (names) => names.map((name) => `1 ${name}`).join('\n');
    return this.decklists.map((names) => ({ path: '/decks/rulings', body: JSON.stringify({ list: listOf(names) }) }));
  }

  deck() {
    const query = `query($list: String!) { deck(list: $list) { entries { card { ${CARD} ${RULINGS} } } } }`;
    return this.decklists.map((names) => graphql(query, { list: names.map((name) => `1 ${name}`).join('\n') }));
  }

  deckForPostGraphile() {
    const query = `query($names: [String]) { cardsNamed(names: $names) { nodes { ${GRAPHILE_CARD} } } }`;
    return this.decklists.map((names) => graphql(query, { names }));
  }

  /** Each with one wrong letter, and none that this object has given before. */
  typos(count = 20_000) {
    const requests = [];
    while (requests.length < count) {
      const meant = this.pick(this.longNames);
      const name = mistype(meant, this.random);
      if (this.typed.has(name)) continue;
      this.typed.add(name);
      requests.push({
        meant,
        ...graphql('query($name: String!) { findCard(name: $name) { card { id name } } }', { name }),
      });
    }
    return requests;
  }

  /** A type and a word of some card's text, so that each has a result. */
  search() {
    const query = 'query($q: String!) { searchCards(query: $q, first: 20) { totalCount nodes { id name typeLine } } }';
    const searches = new Map();
    while (searches.size < 1000) {
      const { type_line: typeLine, oracle_text: text = '', legalities } = this.pick(this.cards);
      const type = SEARCHED_TYPES.find((each) => typeLine.toLowerCase().includes(each));
      const words = text.replace(/\(.*?\)/g, '').match(/\b[a-z]{5,}\b/g);
      if (type && words && legalities?.vintage) searches.set(`t:${type} o:${this.pick(words)}`, type);
    }
    return [...searches].map(([q, type]) => ({ type, ...graphql(query, { q }) }));
  }

  /** Searches for a type and a word that fill a page of 175 cards. There are too many for a server to remember. */
  fullPages() {
    const counts = new Map();
    for (const { type_line: typeLine, oracle_text: text = '', legalities } of this.cards)
      for (const type of SEARCHED_TYPES.filter((each) => legalities?.vintage && typeLine.toLowerCase().includes(each)))
        for (const word of new Set(text.replace(/\(.*?\)/g, '').match(/\b[a-z]{4,}\b/g)))
          counts.set(`t:${type} o:${word}`, (counts.get(`t:${type} o:${word}`) ?? 0) + 1);
    const searches = [...counts].filter(([, count]) => count >= 200).map(([q]) => q);
    return this.sample(searches, searches.length).map((q) => ({ path: `/cards/search?${new URLSearchParams({ q })}` }));
  }

  judge() {
    const query = `mutation($input: ResolveActionInput!) { resolveAction(input: $input) { ${VERDICT} } }`;
    return this.plays().map((input) => graphql(query, { input }));
  }

  restJudge() {
    return this.plays().map((input) => ({ path: '/actions/resolve', body: JSON.stringify(input) }));
  }

  /** A morph is turned face up on a table of 20 objects. */
  plays() {
    const morphs = this.cards.filter((card) => /^Morph (\{[\dWUBRG]\})+ /m.test(card.oracle_text));
    const creatures = this.cards.filter((card) => card.type_line.startsWith('Creature') && card.toughness > 0);
    return Array.from({ length: 1000 }, () => {
      const others = this.sample(creatures, 19).map(({ name }, at) => ({
        id: `o${at}`,
        card: name,
        owner: 'AB'[at % 2],
      }));
      const objects = [{ id: 'morph', card: this.pick(morphs).name, faceDown: 'MORPH' }, ...others];
      return { table: { objects }, action: { turnFaceUp: { object: 'morph' } } };
    });
  }
}
