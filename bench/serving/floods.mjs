// One client floods a server that has a 512 MB heap, inside every limit, and hangs up. Another looks up rulings.
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { floodsOf } from './flood-requests.mjs';
import { KIND_NAMES, KINDS, prepared } from './installations.mjs';
import { CORPUS, inLab, isChosen } from './lab.mjs';
import { SECONDS, timed } from './load.mjs';
import { atMost, printGoals, printMachine, printTable, short, whole } from './report.mjs';
import { Workloads } from './workloads.mjs';

const [kind] = KINDS;
const IDLE_WINDOW_MS = 300;
const from = (address) => ({ 'x-forwarded-for': address });

/** Returns the function that hangs up, which tells how the requests had ended by then. */
function send(server, { requests, stalls }, address) {
  const statuses = new Map();
  const sent = requests.map(({ path = '/graphql', body, headers }) => {
    const type = body && { 'content-type': 'application/json' };
    const options = { method: body ? 'POST' : 'GET', agent: false, headers: { ...type, ...headers, ...from(address) } };
    return request(server.url + path, options, (reply) => {
      statuses.set(reply.statusCode, (statuses.get(reply.statusCode) ?? 0) + 1);
      if (!stalls) reply.resume();
    })
      .on('error', () => {})
      .end(body);
  });
  return () => {
    for (const each of sent) each.destroy();
    return [...statuses].map(([status, count]) => `${count} × ${status}`).join(', ') || 'none';
  };
}

async function measure(server, flood, lookups, address) {
  const hangUp = send(server, flood, address);
  let slowest = 0;
  for (const end = performance.now() + SECONDS * 1000; performance.now() < end; await sleep(20)) {
    const lookup = { ...lookups.pop(), headers: from('198.51.100.1') };
    slowest = Math.max(slowest, await timed(() => server.text(lookup)));
  }
  const replies = hangUp();
  await sleep(1000);
  const before = server.threadMilliseconds;
  await sleep(IDLE_WINDOW_MS);
  return { replies, slowest, busy: (100 * (server.threadMilliseconds - before)) / IDLE_WINDOW_MS };
}

await inLab(async (lab) => {
  printMachine();
  const workloads = new Workloads(CORPUS);
  const env = await prepared(lab, { data: 'corpus', kind });
  const server = await lab.startSettled({
    ...env,
    NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --max-old-space-size=512`,
  });
  const lookups = workloads.rest();
  await server.text(lookups.pop());
  const runs = [];
  for (const [title, make] of Object.entries(floodsOf(workloads)))
    if (isChosen(title)) runs.push({ title, ...(await measure(server, make(), lookups, `192.0.2.${runs.length}`)) });
  printTable(
    [`Flood, ${KIND_NAMES[kind]}`, 'Its replies', 'Slowest `/rulings`, ms', 'Busy a second later, %'],
    runs.map(({ title, replies, slowest, busy }) => [title, replies, short(slowest), whole(busy)]),
  );
  console.log(`\nThe server lived, and held ${whole(server.peakMegabytes)} MB at most.`);
  printGoals([
    atMost('Another client’s slowest `/rulings`, ms', Math.max(...runs.map(({ slowest }) => slowest)), 250),
    atMost('Busy a second after a hang-up, %', Math.max(...runs.map(({ busy }) => busy)), 10),
  ]);
});
