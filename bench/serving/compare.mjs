// Unmorph beside the usual ways to serve the same data, and beside the most that Node can send.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { installation, prepared } from './installations.mjs';
import { CORPUS, inLab, isChosen, projectPath, sql } from './lab.mjs';
import { fillCache, race, repliesTo } from './load.mjs';
import { atLeast, printGoals, printMachine, printTable, rateOf, short, whole } from './report.mjs';
import { Workloads } from './workloads.mjs';

const NAMES = {
  kept: 'Unmorph',
  embedded: 'Unmorph, embedded',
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
  const ours = await prepared(lab, { data: 'corpus', kind: 'postgres' });
  const embedded = await prepared(lab, { data: 'corpus', kind: 'embedded' });
  const theirs = await installation(lab, { data: 'corpus', kind: 'postgres' });
  await sql(theirs.DATABASE_URL, readFileSync(rival('tables.sql'), 'utf8'));
  await sql(theirs.DATABASE_URL, 'VACUUM ANALYZE');
  return {
    kept: await lab.startSettled(ours),
    embedded: await lab.startSettled(embedded),
    fresh: await lab.startSettled({ ...ours, UNMORPH_REPLY_CACHE_MB: '0' }),
    plain: await lab.start([rival('plain-apollo.mjs')], theirs),
    graphile: await lab.start([rival('postgraphile/server.mjs')], theirs),
    trigram: await lab.start([rival('trigram.mjs')], theirs),
  };
}

/** The rivals are slow, so they are checked on the first of each workload's requests. */
const RIVALS_CHECKED = { card: 500, deck: 20 };

const CHECKS = {
  async card({ plain, graphile }, requests, replies, names) {
    const cards = dataOf(replies).map(({ card }) => card);
    for (const [at, { name, rulings }] of cards.entries()) assert.ok(name === names[at] && rulings.length > 0, name);
    const some = (all) => all.slice(0, RIVALS_CHECKED.card);
    assert.deepEqual(await repliesTo(plain, some(requests.card)), some(replies));
    const theirs = dataOf(await repliesTo(graphile, some(requests.graphileCard)));
    assert.deepEqual(
      theirs.map(({ card }) => withoutNodes(card)),
      some(cards),
    );
  },
  async rest({ fresh }, requests, replies) {
    for (const [at, { card }] of dataOf(await repliesTo(fresh, requests.card)).entries())
      assert.deepEqual(
        JSON.parse(replies[at]).data.map(({ id, published_at: date, comment: text }) => ({ id, date, text })),
        card.rulings,
      );
  },
  async deck({ plain, graphile }, requests, replies) {
    const some = (all) => all.slice(0, RIVALS_CHECKED.deck);
    assert.deepEqual(await repliesTo(plain, some(requests.deck)), some(replies));
    const theirs = dataOf(await repliesTo(graphile, some(requests.graphileDeck)));
    assert.deepEqual(
      theirs.map(({ cardsNamed }) => cardsNamed.nodes.map(withoutNodes)),
      dataOf(some(replies)).map(({ deck }) => deck.entries.map(({ card }) => card)),
    );
  },
  search(_, requests, replies) {
    for (const [at, { searchCards }] of dataOf(replies).entries()) {
      const fits = ({ typeLine }) => typeLine.toLowerCase().includes(requests.search[at].type);
      assert.ok(searchCards.totalCount > 0 && searchCards.nodes.every(fits), requests.search[at].body);
    }
  },
  judge(_, _requests, replies) {
    for (const { resolveAction } of dataOf(replies)) assert.equal(resolveAction.status, 'APPLIED');
  },
};

/** Checks the servers' replies, and returns Unmorph's, for the bare server to send. */
async function checkReplies(servers, requests, name, names) {
  const { kept, fresh } = servers;
  const replies = await repliesTo(fresh, requests[name]);
  await CHECKS[name](servers, requests, replies, names);
  // Twice: as the replies are made, and as they are kept. Their links lead to their own server.
  for (let pass = 0; pass < 2; pass += 1)
    for (const [at, reply] of (await repliesTo(kept, requests[name].slice(0, 2000))).entries())
      assert.equal(reply.replaceAll(kept.url, fresh.url), replies[at]);
  return requests[name].map(({ path, body }, at) => [body ?? path, replies[at]]);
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
  const rows = [];
  const goals = [];

  /** Returns the rates by server, or nothing for a row that was not chosen. */
  async function run(title, name, others, theirOwn = {}) {
    if (!isChosen(title)) return undefined;
    const workload = requests[name];
    const keys = ['kept', 'fresh', ...others];
    if (others.includes('bare')) {
      const recorded = JSON.stringify(await checkReplies(servers, requests, name, workloads.names));
      await servers.bare?.stop();
      servers.bare = await lab.start([rival('bare.mjs')], { REPLIES: lab.file('replies', recorded) });
      for (const key of ['kept', 'embedded']) if (keys.includes(key)) await fillCache(lab, servers[key], workload);
    }
    const entrants = keys.map((key) => ({ server: servers[key], requests: theirOwn[key] ?? workload }));
    const results = await race(lab, entrants);
    const cells = (each) => [rateOf(each), short(each.p99), whole(each.cpu * 1000)];
    rows.push(...results.map((each, at) => [at ? '' : title, NAMES[keys[at]], ...cells(each)]));
    return Object.fromEntries(keys.map((key, at) => [key, results[at].rate]));
  }
  const againstBare = (what, { kept, embedded, bare }) => [
    atLeast(`${what} on PostgreSQL, against bare node:http`, kept / bare, 0.6),
    atLeast(`${what} on the embedded database, against bare node:http`, embedded / bare, 0.6),
  ];

  const everyRival = ['plain', 'graphile', 'bare'];
  const card = await run('Card with rulings, GraphQL', 'card', ['embedded', ...everyRival], {
    graphile: requests.graphileCard,
  });
  if (card)
    goals.push(
      ...againstBare('GraphQL', card),
      atLeast('GraphQL, against Apollo + Prisma', card.kept / card.plain, 15),
      atLeast('GraphQL, against PostGraphile', card.kept / card.graphile, 8),
      atLeast('GraphQL with the reply cache off, against Apollo + Prisma', card.fresh / card.plain, 5),
    );
  const rest = await run('Card with rulings, REST', 'rest', ['embedded', 'bare']);
  if (rest) goals.push(...againstBare('REST', rest));
  const typo = await run('Mistyped name', 'typos', ['trigram']);
  if (typo) {
    const typos = workloads.typos(2000);
    const accuracy = [await percentFound(servers.kept, typos), await percentFound(servers.trigram, typos)];
    console.log(`\nOf 2,000 mistyped names, Unmorph finds ${accuracy[0]}% and pg_trgm ${accuracy[1]}%.`);
    goals.push(
      atLeast('Mistyped names, against pg_trgm', typo.kept / typo.trigram, 10),
      atLeast('Mistyped names found, against pg_trgm', accuracy[0] / accuracy[1], 1),
    );
  }
  await run('100-card deck', 'deck', everyRival, { graphile: requests.graphileDeck });
  await run('Search', 'search', ['bare']);
  await run('`resolveAction`, 20 objects', 'judge', ['bare']);

  printTable(['Workload', 'Server', 'Requests a second', 'p99, ms', 'CPU µs each'], rows);
  printTable(
    ['Server', 'Start, s', 'Peak memory, MB'],
    Object.entries(servers).map(([key, each]) => [NAMES[key], short(each.startSeconds), whole(each.peakMegabytes)]),
  );
  printGoals(goals);
});
