// Runs the manual's examples: each block of code is followed by a part of its reply.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { projectPath, QUICKEST, useServer } from '../support/unmorph.js';

const server = useServer(QUICKEST);
const page = readFileSync(projectPath('docs/judge.md'), 'utf8');
const examples = [...page.matchAll(/```(sh|graphql|js)\n([^`]+)```\n\n```json\n([^`]+)```/g)].map((match) =>
  match.slice(1),
);

const RUNNERS = {
  graphql: (code) => server().query(code),
  js: (code) =>
    JSON.parse(
      execFileSync(process.execPath, ['--input-type=module', '-e', code], { cwd: projectPath('') }).toString(),
    ),
  async sh(code) {
    const [, path, body] = /^curl '?http:\/\/localhost:4000([^'\s]+)'?(?: --json '([^']+)')?\n$/.exec(code);
    return (
      await server().fetch(path, body && { method: 'POST', headers: { 'content-type': 'application/json' }, body })
    ).json();
  },
};

test('every block of code is an example or a reply', () => {
  expect(examples.length * 4).toBe(page.match(/```/g).length);
});

test.each(examples)('example %# (%s)', async (language, code, reply) => {
  expect(await RUNNERS[language](code)).toMatchObject(JSON.parse(reply));
});
