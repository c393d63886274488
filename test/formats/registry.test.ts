import { expect, test } from '@jest/globals';
import iconv from 'iconv-lite';
import { contentHash } from '../../src/formats/open/bytes.js';
import { readWithProgress } from '../../src/formats/publishers/read.js';
import { inWorker, streamFromWorker } from '../../src/runtime/worker-pool.js';
import { passageId } from '../../src/text/ids.js';
import { useTeam } from '../support/team.js';
import { QUICKEST, useServer } from '../support/unmorph.js';
import { saved, uuid } from './files.js';

const ENGLISH = 'If the owl leaves the battlefield, you must reveal it to all players.';
const server = useServer(QUICKEST, 'empty');
const team = useTeam(server, { Owl: [ENGLISH] });

test('every format that fileFormats offers can be downloaded, and uploaded again', async () => {
  await team.save(passageId('en', ENGLISH), 'Покажите сову всем игрокам.', 0);
  const query = encodeURIComponent('{ fileFormats { id holds canUpload canDownload } }');
  const reply = await server().fetch(`/graphql?query=${query}`, { headers: { 'content-type': 'application/json' } });
  const { fileFormats } = (await reply.json()).data;
  expect(fileFormats).toContainEqual({ id: 'json', holds: ['CARDS'], canUpload: false, canDownload: false });
  const offered = fileFormats.filter(({ canDownload }) => canDownload);
  expect(offered.length).toBeGreaterThan(6);
  for (const { id, holds } of offered) {
    const path = holds.includes('GLOSSARY') ? '/glossary/export?' : '/translations/export?card=Owl&';
    const headers = { authorization: `Bearer ${team.translator}` };
    const file = Buffer.from(await (await server().fetch(`${path}locale=ru&format=${id}`, { headers })).arrayBuffer());
    expect(await team.upload(file, 'locale=ru&dryRun', team.reviewer)).toMatchObject({ status: 200, refused: [] });
  }
});

test('a named encoding is used by the command and by an upload', async () => {
  const table = (locale, text) => iconv.encode(`locale;english;translation\n${locale};${ENGLISH};${text}`, 'macintosh');
  const stored = async (locale) =>
    (await team.passage(passageId('en', ENGLISH), `translation(locale: "${locale}") { text }`)).translation.text;
  await server().run('import', saved(table('de', 'Zeige sie für alle.')), '--encoding', 'macintosh');
  expect(await stored('de')).toBe('Zeige sie für alle.');
  await team.upload(table('es', 'Enseña la carta.'), 'encoding=macintosh', team.admin);
  expect(await stored('es')).toBe('Enseña la carta.');
  expect(await team.upload('a', 'encoding=martian')).toMatchObject({ status: 415 });
});

test('a refusal keeps its code and place across threads', async () => {
  await expect(inWorker('formats/open/bytes.js', contentHash, '/absent')).rejects.toMatchObject({
    code: 'BAD_INPUT',
    place: { file: '/absent' },
  });
});

test('a stream that is left early frees its thread', async () => {
  const ruling = (at) => ({ object: 'ruling', oracle_id: uuid(at), published_at: '2020-01-01', comment: 'Yes.' });
  const path = saved(JSON.stringify(Array.from({ length: 20_000 }, (_, at) => ruling(at))));
  const batches = () => streamFromWorker('formats/publishers/read.js', readWithProgress, path, {});
  // As many times as the pool has threads.
  for (let time = 0; time < 4; time++) for await (const _ of batches()) break;
  const sizes = [];
  for await (const { batch } of batches()) sizes.push(batch.rulings.length);
  expect(sizes.length).toBeGreaterThan(2);
  expect(sizes.reduce((sum, size) => sum + size)).toBe(20_000);
});
