// The first release beside this one, with the reply cache off.
import assert from 'node:assert/strict';
import { KIND_NAMES, KINDS, prepared, RELEASES } from './installations.mjs';
import { CORPUS, inLab, isChosen } from './lab.mjs';
import { race, repliesTo } from './load.mjs';
import { atLeast, printGoals, printMachine, printTable, rateOf, whole } from './report.mjs';
import { Workloads } from './workloads.mjs';

const CHECKED = 10;
const idsOf = (items) => items.map(({ id }) => id);
const withRulings = ({ name, rulings }) => [name, idsOf(rulings)];

function fullPage({ data }) {
  assert.equal(data.length, 175);
  return data.length;
}

/**
 * `gist` is what both releases must answer alike, so that neither is quick by saying less.
 * `onBoth` marks what the first release read from the database. The other rows run on one kind.
 */
const ROWS = [
  { title: '`/cards/search`, a full page', goal: 10, workload: 'fullPages', onBoth: true, gist: fullPage },
  {
    title: 'A 100-card `/decks/rulings`',
    goal: 5,
    workload: 'restDeck',
    gist: ({ cards }) => cards.map(({ card, rulings }) => [card.name, idsOf(rulings)]),
  },
  { title: '`/rulings`', goal: 3, workload: 'rest', gist: ({ card, data }) => [card.name, idsOf(data)] },
  {
    title: '`/cards/named`',
    goal: 3,
    workload: 'named',
    onBoth: true,
    gist: ({ name, oracle_text }) => [name, oracle_text],
  },
  {
    title: 'A 100-card deck by GraphQL',
    goal: 3,
    workload: 'deck',
    gist: ({ data }) => data.deck.entries.map(({ card }) => withRulings(card)),
  },
  {
    title: 'A card with its rulings by GraphQL',
    goal: 1.5,
    workload: 'card',
    gist: ({ data }) => withRulings(data.card),
  },
  { title: 'A mistyped name by GraphQL', goal: 1, workload: 'typos', gist: ({ data }) => data.findCard.card?.name },
  {
    title: '`/actions/resolve`, 20 objects',
    goal: 2,
    workload: 'restJudge',
    gist: ({ status, objects }) => [status, idsOf(objects)],
  },
].filter(({ title }) => isChosen(title));

await inLab(async (lab) => {
  printMachine();
  const workloads = new Workloads(CORPUS);
  const rows = [];
  const goals = [];
  for (const kind of KINDS) {
    const chosen = ROWS.filter(({ onBoth }) => onBoth || kind === KINDS[0]);
    if (chosen.length === 0) continue;
    const start = async (env) => lab.startSettled({ ...env, UNMORPH_REPLY_CACHE_MB: '0' });
    const envs = [];
    for (const release of RELEASES) envs.push(await prepared(lab, { data: 'corpus', kind, release }));
    const servers = await Promise.all(envs.map(start));
    for (const { title, goal, workload, gist } of chosen) {
      const requests = workloads[workload]();
      const gistsOf = async (server) =>
        (await repliesTo(server, requests.slice(0, CHECKED))).map((reply) => gist(JSON.parse(reply)));
      assert.deepEqual(await gistsOf(servers[1]), await gistsOf(servers[0]));
      const both = await race(
        lab,
        servers.map((server) => ({ server, requests })),
      );
      rows.push([title, KIND_NAMES[kind], ...both.map(rateOf), ...both.map(({ cpu }) => whole(cpu * 1000))]);
      goals.push(atLeast(`${title}, ${KIND_NAMES[kind]}`, both[1].rate / both[0].rate, goal));
    }
    await Promise.all(servers.map((server) => server.stop()));
  }
  printTable(['Workload', 'Database', '0.1.0, a second', 'Now', '0.1.0, CPU µs each', 'Now'], rows);
  printGoals(goals);
});
