// Users' programs, run against the test's server and nothing else.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { blocksOf } from '../support/manual.js';
import { projectPath, type Unmorph } from '../support/unmorph.js';

export const MANUAL_ADDRESS = 'http://localhost:4000';

async function run(command: string, args: string[], unmorph: Unmorph, input = '') {
  // No proxy setting is inherited.
  const env = { PATH: process.env.PATH, HOME: unmorph.folder, UNMORPH_URL: unmorph.url };
  const child = spawn(command, args, { env, cwd: projectPath(''), timeout: 90_000 });
  child.stdin.on('error', () => {}).end(input);
  const text = async (stream) => Buffer.concat(await stream.toArray()).toString();
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { code, stdout, stderr };
}

export function runNode(unmorph: Unmorph, args: string[], input?: string) {
  const guard = new URL('only-our-server.mjs', import.meta.url).href;
  return run(process.execPath, ['--import', guard, ...args], unmorph, input);
}

export function runScript(unmorph: Unmorph, source: string) {
  return runNode(unmorph, ['--input-type=commonjs'], source.replaceAll(MANUAL_ADDRESS, unmorph.url));
}

export function runShell(unmorph: Unmorph, source: string) {
  const script = source.replaceAll(MANUAL_ADDRESS, unmorph.url);
  const addresses = script.match(/https?:\/\/[^/\s']+/g);
  if (!addresses?.every((address) => address === unmorph.url)) throw new Error(`Not for the test's server: ${source}`);
  return run('sh', ['-ec', `curl() { command curl -sS --fail-with-body "$@"; }\n${script}`], unmorph);
}

/**
 * Switches a client by the manual's own lines, then runs each function in that process, on the package's exports.
 * `uncalled` lists the methods of `groups` that none of them reached.
 */
export async function runClient(unmorph: Unmorph, name: string, groups: string[], calls: ((client) => unknown)[]) {
  const [switching] = blocksOf('scryfall.md', 'js')
    .find((block) => block.includes(`require('${name}')`))!
    .split('\n\n');
  const { code, stdout, stderr } = await runScript(
    unmorph,
    `${switching}
    const client = require('${name}');
    const uncalled = new Set();
    for (const group of ${JSON.stringify(groups)}) {
      const methods = Object.getPrototypeOf(client[group]);
      for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(methods))) {
        if (key === 'constructor' || typeof value !== 'function') continue;
        uncalled.add(group + '.' + key);
        client[group][key] = function (...args) {
          uncalled.delete(group + '.' + key);
          return value.apply(this, args);
        };
      }
    }
    (async () => {
      const results = [];
      for (const call of [${calls.join(',\n')}])
        results.push(await (async () => call(client))().catch((error) => ({ thrown: { ...error, message: error.message } })));
      // The timer of a client's cache would keep the process alive.
      process.stdout.write(JSON.stringify({ results, uncalled: [...uncalled] }), () => process.exit());
    })();`,
  );
  if (code !== 0) throw new Error(`${name} exited with ${code}: ${stderr}`);
  return JSON.parse(stdout);
}
