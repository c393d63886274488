import { expect, test } from '@jest/globals';
import { readSettings } from '../../src/settings.js';
import { pageOf } from '../support/manual.js';
import { sheetOf } from '../support/sheets.js';
import { InProcess, QUICKEST } from '../support/unmorph.js';

test('the manual has a row for every setting', () => {
  const read = new Set<string>();
  readSettings(new Proxy({}, { get: (_, name: string) => void read.add(name) }));
  const rows = pageOf('operating.md')
    .match(/^\| [^|]+/gm)!
    .join();
  expect(read).toContain('PORT');
  expect([...read].filter((name) => !rows.includes(`\`${name}\``))).toEqual([]);
});

test.each(['operating.md', 'importing.md'])('the commands in %s print what it shows', async (name) => {
  const unmorph = await InProcess.create(QUICKEST);
  unmorph.file('lightform.ru.txt', sheetOf('Lightform').content);
  const examples = [...pageOf(name).matchAll(/^\$ unmorph (.*)\n((?:[^$`].*\n)*)/gm)];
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
