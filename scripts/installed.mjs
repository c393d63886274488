// What must hold of Unmorph however it was installed. Each check throws where it does not.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

function addressOf(server) {
  let log = '';
  return new Promise((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr])
      stream.on('data', (text) => {
        log += text;
        const url = /serving at (\S+)\n/.exec(log)?.[1];
        if (url) resolve(url);
      });
    server.once('error', reject).once('close', (code) => reject(new Error(`The server exited with ${code}: ${log}`)));
  });
}

/** `server` is a process that was just started on an empty database. It is stopped here. */
export async function checkServer(server) {
  const url = await addressOf(server);
  const closed = once(server, 'close');
  const get = async (path) => {
    const reply = await fetch(url + path);
    assert.equal(reply.status, 200, path);
    return reply.text();
  };
  try {
    assert.match(await get('/graphql?query={card(name:"Световая форма"){name}}'), /"name":"Lightform"/);
    assert.match(await get('/rulings?card=Lightform&lang=ru'), /лицом вниз/);
    const assets = (await get('/')).match(/\/assets\/[^"]+/g) ?? [];
    assert.notEqual(assets.length, 0, 'The page names no script.');
    await Promise.all(assets.map(get));
  } finally {
    server.kill('SIGTERM');
    await closed;
  }
  assert.equal(server.exitCode, 0);
}

const RULES_USER = `
import { resolveAction } from 'unmorph/rules';
// @ts-expect-error Without types, this call would pass.
export const misuse = () => resolveAction(1);
console.log(typeof resolveAction);
`;

/** `project` has Unmorph in its node_modules. No types of Node or the DOM are given, since the rules need neither. */
export function checkRulesImport(project) {
  const node = (...args) => spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' });
  writeFileSync(join(project, 'user.mts'), `declare const console: { log(text: string): void };${RULES_USER}`);
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  assert.equal(node(tsc, '--strict', '--module', 'nodenext', '--lib', 'es2023', 'user.mts').stdout, '');
  const { stdout, stderr } = node('user.mjs');
  assert.equal(stdout, 'function\n', stderr);
}
