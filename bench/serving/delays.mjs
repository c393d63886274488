// What a reader waits for: an approval made on another server, a read during an import, and a refusal at a limit.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { edges } from '../limit-edges.mjs';
import { Editor } from './editor.mjs';
import { CORPUS, inLab, mtgjsonFiles } from './lab.mjs';
import { median, timed } from './load.mjs';
import { atMost, printGoals, printMachine, printTable, short } from './report.mjs';
import { graphql, Workloads } from './workloads.mjs';

const RULING = 'query($id: ID!) { ruling(id: $id, locale: "de") { text } }';
const REFUSALS = 5;

/** From asking one server to approve, until the other serves the text. */
async function slowestApproval(lab, env, writer, names) {
  const reader = await lab.startSettled(env);
  const editor = await Editor.join(lab, env, writer);
  const delays = [];
  for (const name of names) {
    const { id, text, askedAt } = await editor.translate(name);
    while ((await reader.query(RULING, { id })).ruling.text !== text) await sleep(1);
    delays.push(performance.now() - askedAt);
  }
  await reader.stop();
  return Math.max(...delays);
}

/** Reads without pause while the corpus and then MTGJSON come in, until the server has caught up with each. */
async function slowestReadDuringImport(lab, env, server, paths) {
  let slowest = 0;
  let isImporting = true;
  const read = async (request) => {
    for (; isImporting; await sleep(10)) slowest = Math.max(slowest, await timed(() => server.text(request)));
  };
  const readers = Promise.all(paths.map(read));
  const importing = async () => {
    for (const files of [CORPUS, mtgjsonFiles()]) await lab.command(env, 'import', ...files);
    while (!(await server.query('{ card(name: "Blitzschlag") { id } }')).card) await sleep(100);
    await sleep(3000);
    isImporting = false;
  };
  await Promise.all([readers, importing()]);
  return slowest;
}

async function refusals(server) {
  const rows = [];
  for (const { name, limit, request, refusal } of edges) {
    const past = request(limit + 1);
    const times = [];
    for (let count = 0; count < REFUSALS; count += 1)
      times.push(await timed(async () => assert.match(await (await server.send(past)).text(), refusal)));
    rows.push([name, median(times), Math.max(...times)]);
  }
  return rows;
}

await inLab(async (lab) => {
  printMachine();
  const fromCatalog = [
    { path: '/rulings?card=Lihgtform&lang=ru' },
    graphql('{ card(name: "Lightform") { rulings { text } } stats { cards } }'),
    graphql('{ searchCards(query: "t:creature o:morph") { totalCount } }'),
    graphql('{ searchRulings(text: "manifest") { totalCount } }'),
    { path: '/cards/named?exact=Lightform' },
    { path: '/cards/search?q=o:manifest' },
    { path: '/cards/search?q=o:manifest+order:released' },
    { path: '/sets' },
  ];

  const embedded = lab.embedded('embedded');
  const alone = await lab.startUnmorph(embedded);
  const onEmbedded = await slowestReadDuringImport(lab, embedded, alone, fromCatalog);
  await alone.stop();

  const env = await lab.database('shared');
  const server = await lab.startUnmorph(env);
  const onPostgres = await slowestReadDuringImport(lab, env, server, fromCatalog);
  const approval = await slowestApproval(lab, env, server, new Workloads(CORPUS).names.slice(0, 100));
  await server.stop();

  const limits = await refusals(await lab.startSettled({ ...env, NODE_OPTIONS: '--max-old-space-size=512' }));
  printTable(
    ['Limit', 'Refused in, ms: median', 'Slowest'],
    limits.map(([name, ...times]) => [name, ...times.map(short)]),
  );
  printGoals([
    atMost('Slowest of 100 approvals to reach another server, ms', approval, 1000),
    atMost('Slowest read during an import, PostgreSQL, ms', onPostgres, 1000),
    atMost('Slowest catalog read during an import, embedded, ms', onEmbedded, 1000),
    atMost('Slowest refusal at a limit, ms', Math.max(...limits.map(([, , slowest]) => slowest)), 100),
  ]);
});
