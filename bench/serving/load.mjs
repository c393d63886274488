// Load from wrk, which takes far less of the machine than a client in Node would.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { projectPath } from './lab.mjs';

export const CONNECTIONS = 32;
export const SECONDS = Number(process.env.BENCH_SECONDS ?? 2);
export const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3);

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** In milliseconds. */
export async function timed(work) {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

export async function load(lab, server, requests, { seconds = SECONDS, readReplies = false } = {}) {
  const cpuBefore = server.cpuMilliseconds;
  const lines = requests.map(({ path = '/graphql', body }) => (body ? `${path}\t${body}` : path));
  const script = ['-s', projectPath('bench/serving/replay.lua'), server.url, '--', lab.file('load', lines.join('\n'))];
  const options = ['-t1', `-c${CONNECTIONS}`, `-d${seconds}s`, '--timeout', '30s'];
  const { stdout } = await promisify(execFile)('wrk', [...options, ...script, readReplies ? 'read-replies' : '']).catch(
    (error) => {
      throw error.code === 'ENOENT' ? new Error('The benchmark needs wrk: install the package of that name.') : error;
    },
  );
  const run = JSON.parse(stdout.trim().split('\n').at(-1));
  const cpu = (server.cpuMilliseconds - cpuBefore) / run.requests;
  // What wrk left unanswered would take a core from whoever is timed next.
  await server.untilIdle();
  return { ...run, rate: run.requests / run.seconds, cpu };
}

/** Until a server has answered each request once, so that its replies are cached before they are timed. */
export async function fillCache(lab, server, requests) {
  for (let tries = 0; tries < 20; tries += 1) if ((await load(lab, server, requests)).repeated) return;
}

/**
 * Times each `{ server, requests }` in turn, round after round, so that a slow spell of the machine falls on all.
 * `requests` may be a function of how many are wanted, for a workload that must never repeat.
 */
export async function race(lab, entrants) {
  const runs = entrants.map(() => []);
  for (let round = 0; round <= ROUNDS; round += 1)
    for (const [index, { server, requests }] of entrants.entries()) {
      const isFresh = typeof requests === 'function';
      const fastest = round === 0 ? 30_000 : Math.max(...runs[index].map(({ rate }) => rate));
      const run = await load(lab, server, isFresh ? requests(Math.ceil(fastest * SECONDS * 3)) : requests);
      if (run.requests === 0) throw new Error('No request was answered in a whole round. Raise BENCH_SECONDS.');
      if (run.failed > 0) throw new Error(`${run.failed} requests failed: ${server.child.said}`);
      if (isFresh && run.repeated) throw new Error('The requests ran out, so some were repeated.');
      runs[index].push(run);
    }
  return runs.map(([_warmUp, ...timed]) => {
    const rates = timed.map(({ rate }) => rate);
    const p99 = median(timed.map((run) => run.p99));
    const cpu = median(timed.map((run) => run.cpu));
    return { cpu, rate: median(rates), lowest: Math.min(...rates), highest: Math.max(...rates), p99 };
  });
}

/** Every reply's text, a few at a time. */
export async function repliesTo(server, requests) {
  const replies = [];
  const waiting = requests.entries();
  const ask = async () => {
    for (const [index, request] of waiting) replies[index] = await server.text(request);
  };
  await Promise.all(Array.from({ length: 8 }, ask));
  return replies;
}
