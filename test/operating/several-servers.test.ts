import { once } from 'node:events';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import pg from 'pg';
import { LOCKS } from '../../src/store/locks.js';
import { elks } from '../support/publisher-files.js';
import { startRelay } from '../support/relay.js';
import { rulingsOf, textsOf } from '../support/sheets.js';
import { createStore, hasPostgres, sql, storeAt } from '../support/stores.js';
import { Team } from '../support/team.js';
import { Unmorph } from '../support/unmorph.js';
import { eventually } from '../support/waiting.js';

const SAVE = 'mutation ($input: SaveTranslationInput!) { saveTranslation(input: $input) { __typename } }';

(hasPostgres ? describe : describe.skip)('servers that started together on an empty PostgreSQL [slow]', () => {
  let near: Unmorph;
  /** Reaches the database through the relay. */
  let far: Unmorph;
  let relay: Awaited<ReturnType<typeof startRelay>>;
  let team: Team;
  let passageId: string;
  let version = 0;
  const direct = () => near.store.env.DATABASE_URL;

  beforeAll(async () => {
    near = new Unmorph(await createStore('postgres'));
    relay = await startRelay(direct());
    far = new Unmorph(storeAt(relay.url));
    await Promise.all([near.serve(), far.serve()]);
    team = await new Team().join(near);
    await team.publish({ 'Red Elk': ['It is red.'] });
    [{ id: passageId }] = (await rulingsOf(near, 'Red Elk')).map(({ passage }) => passage);
  });
  afterAll(async () => {
    await far.stop('SIGKILL');
    relay.stop();
    await near.remove();
  });

  const saveOn = (server: Unmorph, text: string, more = {}) =>
    server.graphql(SAVE, { input: { passageId, locale: 'ru', text, baseVersion: version, ...more } }, team.reviewer);
  const servedBy = (server: Unmorph, text: string) =>
    eventually(async () => expect(await textsOf(server, 'Red Elk', 'ru')).toEqual([text]));

  async function approveOn(server: Unmorph, text: string) {
    expect(await saveOn(server, text, { approve: true })).toEqual({
      data: { saveTranslation: { __typename: 'Translation' } },
    });
    version += 1;
  }

  test('migrated and loaded the starter data once', async () => {
    const [{ imports }] = await sql(direct(), "SELECT count(*)::int AS imports FROM change WHERE kind = 'cards'");
    expect(imports).toBe(2);
    await far.caughtUp();
    for (const server of [near, far])
      expect(await server.query('{ stats { cards } }')).toEqual({ stats: { cards: 7 } });
  });

  test("serve each other's approvals", async () => {
    await approveOn(near, 'Он красный.');
    await servedBy(far, 'Он красный.');
    await approveOn(far, 'Он алый.');
    await servedBy(near, 'Он алый.');
  });

  test('let one of two saves of the same version through', async () => {
    const replies = await Promise.all([near, far, near, far].map((server, index) => saveOn(server, `Он ${index}.`)));
    const outcomes = replies.map(({ data }) => data.saveTranslation.__typename).sort();
    expect(outcomes).toEqual(['EditConflict', 'EditConflict', 'EditConflict', 'Translation']);
    version += 1;
  });

  test('keep connections for reads while edits wait for an import', async () => {
    const importer = new pg.Client(direct());
    await importer.connect();
    await importer.query('SELECT pg_advisory_lock($1)', [LOCKS.edit]);
    const comment = { passageId, locale: 'ru', text: 'Ждём.' };
    const comments = Array.from({ length: 20 }, () => team.mutate('addComment', comment, '{ text }', team.translator));
    const waiting = "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'";
    await eventually(async () => expect(await sql(direct(), waiting)).toHaveLength(1));
    expect(await team.passage(passageId, 'comments(locale: "ru") { text }')).toEqual({ comments: [] });
    await importer.end();
    expect(await Promise.all(comments)).toEqual(Array(20).fill({ text: 'Ждём.' }));
  });

  test.each(['stop', 'hang'] as const)(
    'after the database is made to %s, read from memory, refuse writes, and then catch up',
    async (fault) => {
      await approveOn(far, `Он был до ${fault}.`);
      relay[fault]();
      await approveOn(near, `Он стал после ${fault}.`);

      const refusals = await Promise.all(Array.from({ length: 15 }, () => saveOn(far, 'Он потерян.')));
      for (const { errors } of refusals)
        expect(errors).toMatchObject([{ message: 'The database is not reachable. Try again shortly.' }]);
      const headers = { authorization: `Bearer ${team.translator}` };
      const upload = await far.fetch('/translations/import', { method: 'POST', headers, body: 'text' });
      expect([upload.status, upload.headers.get('retry-after')]).toEqual([503, '5']);
      expect(await textsOf(far, 'Red Elk', 'ru')).toEqual([`Он был до ${fault}.`]);
      for (const path of ['/readyz', '/rulings?card=Lightform&lang=ru'])
        expect([path, (await far.fetch(path)).status]).toEqual([path, 200]);

      await relay.mend();
      await servedBy(far, `Он стал после ${fault}.`);
      await approveOn(far, 'Он вернулся.');
    },
  );

  test('stop in order while the database hangs', async () => {
    await near.import(near.file('elks.jsonl', elks(1)));
    relay.hang();
    const exited = once(far.server!, 'exit');
    await far.stop();
    expect(await exited).toEqual([0, null]);
  });
});
