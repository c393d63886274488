// Unmorph beside the usual ways to serve the same data, and beside the most that Node can send.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { CORPUS, inLab, projectPath, sql } from './lab.mjs';
import { fillCache, race, repliesTo } from './load.mjs';
import { atLeast, printGoals, printMachine, printTable, rateOf, short, whole } from './report.mjs';
import { Workloads } from './workloads.mjs';

const NAMES = {
  kept: 'Unmorph',
  fresh: 'Unmorph, reply cache off',
  plain: 'Apollo + Prisma + DataLoader',
  graphile: 'PostGraphile',
  trigram: 'pg_trgm behind Fastify',
  bare: 'Bare node:http',
};

const rival = (path) => projectPath(`bench/rivals/${path}`);
const dataOf = (replies) => replies.map((reply) => JSON.parse(reply).data);
const withoutNodes = (card) => ({ ...card, rulings: card.rulings.nodes });

async function startServers(lab) {
  if (!existsSync(rival('postgraphile/node_modules')))
    execFileSync('npm', ['ci', '--no-audit', '--no-fund'], { cwd: rival('postgraphile'), stdio: 'ignore' });
  const ours = await lab.database('unmorph');
  await lab.command(ours, 'import', ...CORPUS);
  const theirs = await lab.database('rivals', 'unmorph');
  await sql(theirs.DATABASE_URL, readFileSync(rival('tables.sql'), 'utf8'));
  for (const { DATABASE_URL } of [ours, theirs]) await sql(DATABASE_URL, 'VACUUM ANALYZE');
  return {
    kept: await lab.startSettled(ours),
    fresh: await lab.startSettled({ ...ours, UNMORPH_REPLY_CACHE_MB: '0' }),
    plain: await lab.start([rival('plain-apollo.mjs')], theirs),
    graphile: await lab.start([rival('postgraphile/server.mjs')], theirs),
    trigram: await lab.start([rival('trigram.mjs')], theirs),
  };
}

/** Checks every reply of every server, and returns Unmorph's, for the bare server to send. */
async function checkReplies({ kept, fresh, plain, graphile }, requests, names) {
  const recorded = {};
  for (const name of ['card', 'rest', 'deck', 'search', 'judge']) {
    recorded[name] = await repliesTo(fresh, requests[name]);
    // Twice: as the replies are made, and as they are kept. Their links lead to their own server.
    for (let pass = 0; pass < 2; pass += 1)
      for (const [at, reply] of (await repliesTo(kept, requests[name])).entries())
        assert.equal(reply.replaceAll(kept.url, fresh.url), recorded[name][at]);
  }
  const cards = dataOf(recorded.card).map(({ card }) => card);
  const decks = dataOf(recorded.deck).map(({ deck }) => deck.entries.map(({ card }) => card));
  for (const name of ['card', 'deck'])
    for (const [at, reply] of (await repliesTo(plain, requests[name])).entries())
      assert.equal(reply, recorded[name][at]);
  for (const [at, { card }] of dataOf(await repliesTo(graphile, requests.graphileCard)).entries())
    assert.deepEqual(withoutNodes(card), cards[at]);
  for (const [at, { cardsNamed }] of dataOf(await repliesTo(graphile, requests.graphileDeck)).entries())
    assert.deepEqual(cardsNamed.nodes.map(withoutNodes), decks[at]);
  for (const [at, { name, rulings }] of cards.entries()) {
    assert.ok(name === names[at] && rulings.length > 0, names[at]);
    const overRest = JSON.parse(recorded.rest[at]).data;
    assert.deepEqual(
      overRest.map(({ id, published_at: date, comment: text }) => ({ id, date, text })),
      rulings,
    );
  }
  for (const [at, { searchCards }] of dataOf(recorded.search).entries()) {
    const fits = ({ typeLine }) => typeLine.toLowerCase().includes(requests.search[at].type);
    assert.ok(searchCards.totalCount > 0 && searchCards.nodes.every(fits), requests.search[at].body);
  }
  for (const { resolveAction } of dataOf(recorded.judge)) assert.equal(resolveAction.status, 'APPLIED');
  return Object.entries(recorded).flatMap(([name, replies]) =>
    requests[name].map(({ path, body }, at) => [body ?? path, replies[at]]),
  );
}

async function percentFound(server, typos) {
  const found = dataOf(await repliesTo(server, typos)).filter(
    ({ findCard }, at) => findCard.card?.name === typos[at].meant,
  );
  return (100 * found.length) / typos.length;
}

await inLab(async (lab) => {
  printMachine();
  const workloads = new Workloads(CORPUS);
  const requests = {
    card: workloads.card(),
    graphileCard: workloads.cardForPostGraphile(),
    rest: workloads.rest(),
    deck: workloads.deck(),
    graphileDeck: workloads.deckForPostGraphile(),
    search: workloads.search(),
    judge: workloads.judge(),
    typos: (count) => workloads.typos(count),
  };
  const servers = await startServers(lab);
  const recorded = await checkReplies(servers, requests, workloads.names);
  servers.bare = await lab.start([rival('bare.mjs')], { REPLIES: lab.file('replies', JSON.stringify(recorded)) });
  const typos = workloads.typos(2000);
  const accuracy = [await percentFound(servers.kept, typos), await percentFound(servers.trigram, typos)];

  const rows = [];
  async function run(title, workload, others, theirOwn = {}) {
    const keys = ['kept', 'fresh', ...others];
    const entrants = keys.map((key) => ({ server: servers[key], requests: theirOwn[key] ?? workload }));
    if (Array.isArray(workload)) await fillCache(lab, servers.kept, workload);
    const results = await race(lab, entrants);
    rows.push(...results.map((each, at) => [at ? '' : title, NAMES[keys[at]], rateOf(each), short(each.p99)]));
    return Object.fromEntries(keys.map((key, at) => [key, results[at].rate]));
  }
  const everyRival = ['plain', 'graphile', 'bare'];
  const card = await run('Card with rulings, GraphQL', requests.card, everyRival, { graphile: requests.graphileCard });
  const rest = await run('Card with rulings, REST', requests.rest, ['bare']);
  const typo = await run('Mistyped name', requests.typos, ['trigram']);
  await run('100-card deck', requests.deck, everyRival, { graphile: requests.graphileDeck });
  await run('Search', requests.search, ['bare']);
  await run('`resolveAction`, 20 objects', requests.judge, ['bare']);

  printTable(['Workload', 'Server', 'Requests a second', 'p99, ms'], rows);
  printTable(
    ['Server', 'Start, s', 'Peak memory, MB'],
    Object.entries(servers).map(([key, each]) => [NAMES[key], short(each.startSeconds), whole(each.peakMegabytes)]),
  );
  console.log(`\nOf 2,000 mistyped names, Unmorph finds ${accuracy[0]}% and pg_trgm ${accuracy[1]}%.`);
  printGoals([
    atLeast('GraphQL, against bare node:http', card.kept / card.bare, 0.5),
    atLeast('GraphQL, against Apollo + Prisma', card.kept / card.plain, 15),
    atLeast('GraphQL, against PostGraphile', card.kept / card.graphile, 8),
    atLeast('GraphQL with the reply cache off, against Apollo + Prisma', card.fresh / card.plain, 5),
    atLeast('REST, against bare node:http', rest.kept / rest.bare, 0.6),
    atLeast('Mistyped names, against pg_trgm', typo.kept / typo.trigram, 10),
    atLeast('Mistyped names found, against pg_trgm', accuracy[0] / accuracy[1], 1),
  ]);
});
