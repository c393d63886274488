import { execFile, spawnSync } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { blocksOf } from '../support/manual.js';
import { textsOf } from '../support/sheets.js';
import { projectPath, QUICKEST, useServer } from '../support/unmorph.js';

const server = useServer(QUICKEST);
const examples = (language) => ['translators.md', 'exchange.md'].flatMap((page) => blocksOf(page, language));
const hasShell = ['bash', 'curl'].every((program) => !spawnSync(program, ['--version']).error);

test('the translators’ GraphQL examples run', async () => {
  const { token } = await server().json('token', 'create', '--name', 'docs', '--role', 'reviewer');
  const results = [];
  for (const operation of examples('graphql')) results.push(await server().query(operation, {}, token));
  expect(results).toMatchObject([
    { translationQueue: { nodes: expect.arrayContaining([expect.anything()]) } },
    { saveTranslation: { version: 1 }, reviewTranslation: { state: 'APPROVED' } },
    { saveGlossaryTerm: { english: 'graveyard' } },
  ]);
});

(hasShell ? test : test.skip)(
  'the translators’ commands run (skipped without bash and curl)',
  async () => {
    const { url, store, folder } = server();
    const env = {
      ...process.env,
      ...store.env,
      URL: url,
      NODE: process.execPath,
      MAIN: projectPath('dist/cli/main.js'),
    };
    const script = ['unmorph() { "$NODE" "$MAIN" "$@"; }', ...examples('sh')].join('\n');
    const { stdout } = await promisify(execFile)('bash', ['-ec', script], { env, cwd: folder });
    expect(stdout).not.toMatch(/Conflict|Not imported/);
    if (store.kind === 'postgres') await server().caughtUp();
    expect(await textsOf(server(), 'Lightform', 'de')).toContainEqual(expect.stringContaining('Friedhof'));
  },
  300_000,
);
