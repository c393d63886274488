// What `sync` takes from its process's variables, and what it leaves on the disk.
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { scryfallCard } from '../support/publisher-files.js';
import { type ScryfallMock, startScryfallMock } from '../support/scryfall-mock.js';
import { scratchFolder } from '../support/stores.js';
import { QUICKEST, Unmorph } from '../support/unmorph.js';
import { eventually } from '../support/waiting.js';

describe('sync [slow]', () => {
  let scryfall: ScryfallMock;
  let unmorph: Unmorph;
  const tunnels: string[] = [];
  /** It leads to the mock, and refuses every other address. */
  const proxy = createServer().on('connect', ({ url = '' }, client) => {
    tunnels.push(url);
    client.on('error', () => {});
    const { host, port } = new URL(scryfall.url);
    if (url !== host) return void client.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    client.pipe(connect(Number(port), '127.0.0.1').on('error', () => {})).pipe(client);
  });
  const proxyAddress = () => `127.0.0.1:${(proxy.address() as AddressInfo).port}`;

  function use(variables: Record<string, string>) {
    tunnels.length = 0;
    for (const name of ['https_proxy', 'http_proxy', 'no_proxy'])
      Object.assign(unmorph.env, { [name]: '', [name.toUpperCase()]: '' });
    Object.assign(unmorph.env, variables);
  }

  beforeAll(async () => {
    scryfall = await startScryfallMock({ rows: { default_cards: [scryfallCard('Red Elk')], rulings: [] } });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    unmorph = await Unmorph.create(QUICKEST, 'empty');
  });
  afterAll(async () => {
    proxy.close();
    await Promise.all([scryfall.close(), unmorph.remove()]);
  });

  test('goes through HTTP_PROXY, unless NO_PROXY lists the host', async () => {
    use({ HTTP_PROXY: proxyAddress() });
    expect(await unmorph.run('sync', '--from', scryfall.url)).toMatchObject({
      stdout: expect.stringContaining('Cards: 1 added'),
      stderr: expect.not.stringContaining('Warning'),
    });
    expect(tunnels).toContain(new URL(scryfall.url).host);
    use({ HTTP_PROXY: proxyAddress(), NO_PROXY: 'example.org,127.0.0.1' });
    expect([(await unmorph.run('sync', '--from', scryfall.url)).code, tunnels]).toEqual([0, []]);
  });

  test('asks HTTPS_PROXY for an https address', async () => {
    use({ HTTPS_PROXY: `http://${proxyAddress()}` });
    const syncing = unmorph.spawn('sync', '--from', `https://${proxyAddress()}`);
    await eventually(() => expect(tunnels).toContain(proxyAddress()));
    syncing.kill('SIGKILL');
  });

  test('names a proxy setting that it cannot use, without its password', async () => {
    use({ HTTPS_PROXY: `socks5://me:secret@${proxyAddress()}` });
    const { code, stderr } = await unmorph.run('sync', '--from', scryfall.url);
    expect([code, stderr.includes('secret')]).toEqual([1, false]);
    expect(stderr).toContain('HTTPS_PROXY: expected an http or https address');
  });

  test("deletes a killed sync's downloads, and not those of one that is running", async () => {
    use({ TMPDIR: scratchFolder() });
    const downloads = () => readdirSync(unmorph.env.TMPDIR, { recursive: true }).map(String);
    scryfall.faults = { default_cards: ['stall'] };
    const stalled = unmorph.spawn('sync', '--from', scryfall.url);
    await eventually(() => expect(downloads().join()).toContain('default_cards.bulk.part'));
    await unmorph.json('sync', '--from', scryfall.url);
    expect(downloads().join()).toContain('default_cards.bulk.part');
    stalled.kill('SIGKILL');
    await once(stalled, 'close');
    await unmorph.json('sync', '--from', scryfall.url);
    expect(downloads().filter((name) => name.startsWith('unmorph-'))).toEqual([]);
  });
});
