import { expect, test } from '@jest/globals';
import { startServer } from '../../src/server/serve.js';
import { connectServices } from '../../src/services.js';
import { readSettings } from '../../src/settings.js';
import { Database } from '../../src/store/database.js';
import { tryLockFolder } from '../../src/store/folder-lock.js';
import { InProcess } from '../support/unmorph.js';

const graphql = (query: string) => `/graphql?${new URLSearchParams({ query })}`;

const CARD_ROUTES = [
  '/cards/named?exact=Lightform',
  '/cards/named?fuzzy=lihgtform&format=text',
  '/cards/search?q=o:manifest',
  '/cards/search?q=o:manifest+unique:prints+order:released',
  '/cards/random',
  '/cards/autocomplete?q=light',
  '/sets',
  '/rulings?card=Lightform&lang=ru',
  '/bulk-data',
  graphql('{ card(name: "Lightform") { image printings { id } } }'),
];

test('cards are served while an import or a backup has the embedded database [slow]', async () => {
  const unmorph = await InProcess.create('embedded');
  const settings = readSettings({ ...unmorph.store.env, PORT: '0', UNMORPH_LOG: 'error', UNMORPH_REPLY_CACHE_MB: '0' });
  const { lock } = await tryLockFolder(settings.dataFolder);
  const database = await Database.open({ folder: settings.dataFolder, lock });
  const services = connectServices(database, console.error);
  const server = await startServer(services, settings, services.catalog.load());
  const ask = async (path: string) => (await fetch(server.url + path)).text();
  const askAll = async () => {
    for (const path of CARD_ROUTES)
      expect([path, await ask(path)]).toEqual([path, expect.not.stringMatching(/"errors?"/)]);
    expect(await ask('/glossary/export?locale=ru&format=csv')).toContain('"status":503');
  };
  try {
    await database.import(askAll);
    await database.snapshot(askAll, { long: true });
  } finally {
    await server.stop();
    await database.close();
    lock.release();
    await unmorph.remove();
  }
});
