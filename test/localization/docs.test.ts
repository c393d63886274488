import { execFile, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { textsOf } from '../support/sheets.js';
import { projectPath, QUICKEST, useServer } from '../support/unmorph.js';

const server = useServer(QUICKEST);
const manual = ['translators', 'exchange']
  .map((page) => readFileSync(projectPath(`docs/${page}.md`), 'utf8'))
  .join('\n');
const examples = (language) =>
  Array.from(manual.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms')), ([, code]) => code);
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
