// Runs the manual's examples: each block of code is followed by a part of its reply.
import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { codeBlocks, pageOf } from '../support/manual.js';
import { projectPath, QUICKEST, useServer } from '../support/unmorph.js';

const server = useServer(QUICKEST);
const blocks = codeBlocks('judge.md');
const examples = blocks.flatMap(({ language, code }, at) =>
  at % 2 === 0 ? [[language, code, blocks[at + 1]?.code]] : [],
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
  expect(examples.length * 4).toBe(pageOf('judge.md').match(/```/g).length);
  expect(blocks.map(({ language }) => `${language} `).join('')).toMatch(/^(?:(?:sh|graphql|js) json )+$/);
});

test.each(examples)('example %# (%s)', async (language, code, reply) => {
  expect(await RUNNERS[language](code)).toMatchObject(JSON.parse(reply));
});
