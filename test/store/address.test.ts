// DATABASE_URL's schema and sslmode.
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { join } from 'node:path';
import { TLSSocket } from 'node:tls';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { createStore, dropStore, hasPostgres, type Store, scratchFolder, sql, storeAt } from '../support/stores.js';
import { InProcess } from '../support/unmorph.js';

/** PostgreSQL's answer to a request for TLS, with a certificate that no authority signed, in front of the real one. */
async function startTlsFront(databaseUrl: string) {
  const [key, certificate] = ['key', 'certificate'].map((name) => join(scratchFolder(), name));
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost';
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', certificate], { stdio: 'pipe' });
  const { hostname, port } = new URL(databaseUrl);
  const server = createServer((socket) =>
    socket.once('data', () => {
      socket.write('S');
      const near = new TLSSocket(socket, { isServer: true, key: readFileSync(key), cert: readFileSync(certificate) });
      const far = connect(Number(port || 5432), hostname);
      for (const side of [near, far])
        side.on('error', () => {}).on('close', () => [near, far].map((each) => each.destroy()));
      near.pipe(far).pipe(near);
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url: Object.assign(new URL(databaseUrl), { host }).href, certificate, server };
}

(hasPostgres ? describe : describe.skip)('DATABASE_URL', () => {
  const user = `unmorph_${randomBytes(4).toString('hex')}`;
  let store: Store;
  let url: string;
  beforeAll(async () => {
    store = await createStore('postgres');
    url = store.env.DATABASE_URL;
    await sql(url, `CREATE USER ${user} PASSWORD '${user}'; CREATE SCHEMA AUTHORIZATION ${user}`);
  });
  afterAll(async () => {
    await dropStore(store);
    await sql(process.env.UNMORPH_TEST_DATABASE_URL, `DROP USER ${user}`);
  });

  const at = (address: string, env = {}) => new InProcess(storeAt(address), env);

  test.each([
    ["the user's own schema", () => [Object.assign(new URL(url), { username: user, password: user }).href, user]],
    ['the schema that it names', () => [`${url}?schema=My cards`, 'My cards']],
  ])('puts the tables in %s, and backs them up from there', async (_, address) => {
    const [given, schema] = address();
    const unmorph = at(given);
    expect(await unmorph.run('rulings', 'Lightform')).toMatchObject({
      code: 0,
      stderr: expect.not.stringMatching(/error/i),
    });
    expect((await unmorph.json('backup', 'b')).rows.card).toBe(6);
    expect((await unmorph.json('restore', 'b')).rows.card).toBe(6);
    const schemas = (await sql(url, "SELECT schemaname FROM pg_tables WHERE tablename = 'card'")).flatMap(
      Object.values,
    );
    expect([schemas.includes(schema), schemas.includes('public')]).toEqual([true, false]);
  });

  test('takes a private certificate as psql does', async () => {
    const front = await startTlsFront(url);
    const outcome = (base: string, parameters: string) =>
      at(`${base}?schema=tls&${parameters}`, { UNMORPH_STARTER_DATA: 'off' }).run('token', 'list');
    try {
      for (const mode of ['require', 'prefer', `verify-ca&sslrootcert=${front.certificate}`])
        expect(await outcome(front.url, `sslmode=${mode}`)).toMatchObject({ code: 0 });
      expect(await outcome(url, 'sslmode=prefer')).toMatchObject({ code: 0 });
      expect(await outcome(front.url, 'sslmode=verify-full')).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(/^error: .*DATABASE_URL.*self-signed certificate[^\n]*\n$/),
      });
    } finally {
      front.server.close();
    }
  });
});
