import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { readSettings } from '../../src/settings.js';
import { sheetOf } from '../support/sheets.js';
import { projectPath, QUICKEST, Unmorph } from '../support/unmorph.js';

const page = (name: string) => readFileSync(projectPath(`docs/${name}.md`), 'utf8');

test('the manual has a row for every setting', () => {
  const read = new Set<string>();
  readSettings(new Proxy({}, { get: (_, name: string) => void read.add(name) }));
  const rows = page('operating')
    .match(/^\| [^|]+/gm)!
    .join();
  expect(read).toContain('PORT');
  expect([...read].filter((name) => !rows.includes(`\`${name}\``))).toEqual([]);
});

test.each(['operating', 'importing'])('the commands in %s.md print what it shows', async (name) => {
  const unmorph = await Unmorph.create(QUICKEST);
  unmorph.file('lightform.ru.txt', sheetOf('Lightform').content);
  const examples = [...page(name).matchAll(/^\$ unmorph (.*)\n((?:[^$`].*\n)*)/gm)];
  expect(examples).not.toEqual([]);
  for (const [, command, shown] of examples) {
    const pattern = shown.replace(/[.()]/g, '\\$&').replace(/…/g, '.*');
    expect(await unmorph.run(...command.split(' '))).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(new RegExp(`^${pattern}$`, 's')),
    });
  }
  await unmorph.remove();
});
