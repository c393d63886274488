// A server with all data, the Chinese notes and the rules: how it bears ten minutes of reads and writes.
import { setTimeout as sleep } from 'node:timers/promises';
import { Editor } from './editor.mjs';
import { installation } from './installations.mjs';
import { CORPUS, inLab } from './lab.mjs';
import { load } from './load.mjs';
import { atMost, printGoals, printMachine, short, whole } from './report.mjs';
import { graphql, Workloads } from './workloads.mjs';

const MINUTES = Number(process.env.BENCH_MINUTES ?? 10);
const PRINTINGS = 'query($name: String!) { card(name: $name) { printings { id set { name } } } }';

function mixedRequests(workloads) {
  const byName = (make) => workloads.names.map((name) => make(encodeURIComponent(name), name));
  const shares = [
    [22, workloads.card()],
    [20, workloads.rest()],
    [20, workloads.typos(50_000)],
    [10, byName((name) => ({ path: `/rulings?card=${name}&lang=ru&format=markdown` }))],
    [5, byName((name) => ({ path: `/cards/named?exact=${name}` }))],
    [5, byName((_, name) => ({ path: `/cards/autocomplete?q=${encodeURIComponent(name.slice(0, 4))}` }))],
    [3, byName((_, name) => graphql(PRINTINGS, { name }))],
    [8, workloads.judge()],
    [2, workloads.search()],
    [1, workloads.deck()],
    [1, workloads.restDeck()],
    [1, workloads.fullPages()],
    [1, ['trample', 'copy', 'mana'].map((text) => graphql(`{ searchRulings(text: "${text}") { nodes { text } } }`))],
    [1, ['/sets', '/cards/search?q=set:ktk+r:rare', '/cards/search?q=a:avon'].map((path) => ({ path }))],
  ];
  const kinds = shares.flatMap(([share, requests]) => Array(share).fill(requests));
  return Array.from({ length: 200_000 }, () => workloads.pick(workloads.pick(kinds)));
}

await inLab(async (lab) => {
  printMachine();
  const env = await installation(lab, { data: 'notes', kind: 'postgres' });
  const server = await lab.startUnmorph(env);
  const workloads = new Workloads(CORPUS);
  const editor = await Editor.join(lab, env, server);
  let isRunning = true;
  const reading = load(lab, server, mixedRequests(workloads), { seconds: Math.round(MINUTES * 60), readReplies: true });
  const stop = () => {
    isRunning = false;
  };
  reading.then(stop, stop);
  let writes = 0;
  // Each approval drops the kept replies, so they come seldom enough for the cache to fill between them.
  for (; isRunning; writes += 1) {
    await editor.translate(workloads.names[writes]);
    await Promise.race([sleep(writes % 10 === 9 ? 30_000 : 1000), reading]);
  }
  const run = await reading;

  const reads = `${whole(run.requests)} reads (${whole(run.rate)} a second, p99 ${short(run.p99)} ms)`;
  console.log(`\n${reads} and ${writes} approved translations in ${MINUTES} minutes.`);
  printGoals([atMost('Peak memory, MB', server.peakMegabytes, 600), atMost('Failed requests', run.failed, 0)]);
});
