// The two promises: what a release stored still opens, and what its API offered still works.
import { afterEach, describe, expect, test } from '@jest/globals';
import { readMigrations } from '../../src/store/migrate.js';
import { elkRulings, elks } from '../support/publisher-files.js';
import { rulingsOf, textsOf } from '../support/sheets.js';
import { hasPostgres } from '../support/stores.js';
import { Team } from '../support/team.js';
import { QUICKEST, Unmorph } from '../support/unmorph.js';
import { graphqlBreaks } from './graphql-breaks.js';
import { openApiBreaks } from './openapi-breaks.js';
import { offerOf, Release, releasedVersions } from './release.js';

let unmorph: Unmorph;
afterEach(() => unmorph?.stop('SIGKILL'));

async function expectWorkToGoOn(release: Release) {
  await unmorph.serve();
  const { token, answers } = release.json('answers.json');
  for (const { query, data } of answers) expect(await unmorph.query(query, {}, token)).toEqual(data);
  // Not among the answers, since the terms that ship with Unmorph may grow.
  const { glossary } = await unmorph.query('{ glossary(locale: "ru") { english preferred } }', {}, token);
  expect(glossary).toContainEqual({ english: 'elk', preferred: ['лось'] });

  await unmorph.import(unmorph.file('new.jsonl', elks(1, 'New') + elkRulings(1, 'New')));
  const [{ passage }] = await rulingsOf(unmorph, 'New 0');
  await Object.assign(new Team(), { unmorph, reviewer: token }).saveApproved(passage.id, 'Новый 0 зелёный.');
  expect(await textsOf(unmorph, 'New 0', 'ru')).toEqual(['Новый 0 зелёный.']);
}

if (releasedVersions().length === 0) test.todo('a release to keep promises to: npm run release:freeze');

for (const release of releasedVersions().map((version) => new Release(version)))
  describe(`release ${release.version}`, () => {
    test('its migrations are unedited, and new ones come after them', () => {
      const released = release.json('migrations.json');
      expect(readMigrations().slice(0, released.length)).toMatchObject(released);
    });

    test('its GraphQL schema and its OpenAPI document have lost nothing', async () => {
      unmorph = await (await Unmorph.create(QUICKEST)).serve();
      const offer = await offerOf(unmorph);
      expect([
        ...graphqlBreaks(release.text('schema.graphql'), offer['schema.graphql']),
        ...openApiBreaks(release.json('openapi.json'), JSON.parse(offer['openapi.json'])),
      ]).toEqual([]);
    });

    test('its embedded database opens, answers as it did, and takes new work', async () => {
      unmorph = await release.onEmbedded();
      await expectWorkToGoOn(release);
    });

    (hasPostgres ? test : test.skip)('so does its PostgreSQL database', async () => {
      unmorph = await release.onPostgres();
      await expectWorkToGoOn(release);
    });

    test('and its backup', async () => {
      unmorph = await Unmorph.create(QUICKEST);
      await unmorph.json('restore', release.path('backup.jsonl.gz'));
      await expectWorkToGoOn(release);
    });
  });
