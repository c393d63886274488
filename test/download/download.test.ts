import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { readPublisherFile } from '../../src/formats/publishers/read.js';
import { type DownloadOptions, downloadBulkFiles } from '../../src/import/download.js';
import {
  type Fault,
  type ScryfallMock,
  type ScryfallMockOptions,
  startScryfallMock,
} from '../support/scryfall-mock.js';

const comments = Array.from({ length: 50 }, (_, index) => `Ruling number ${index}.`);
const rulings = comments.map((comment) => ({
  object: 'ruling',
  oracle_id: '00000000-0000-4000-8000-000000000001',
  published_at: '2024-09-20',
  comment,
}));

let mock: ScryfallMock;
let folder: string;
let messages: string[];

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'unmorph-download-'));
  messages = [];
});
afterEach(async () => {
  await mock.close();
  rmSync(folder, { recursive: true });
});

async function serve(options: Partial<ScryfallMockOptions> = {}) {
  mock = await startScryfallMock({ rows: { rulings, default_cards: [] }, ...options });
}

const download = (options: Partial<DownloadOptions> = {}) =>
  downloadBulkFiles({
    from: mock.url,
    types: ['rulings'],
    folder,
    userAgent: 'Unmorph/test',
    retryDelayMs: 1,
    onProgress: (message) => messages.push(message),
    ...options,
  });

async function commentsIn(path: string) {
  const found = [];
  for await (const batch of readPublisherFile(path)) found.push(...batch.rulings.map((ruling) => ruling.text));
  return found;
}

test.each(['jsonl', 'array'] as const)('downloads each type as %s, with the required headers', async (format) => {
  await serve({ format, updatedAt: '2026-08-02T09:10:11.123+00:00' });
  const files = await download({ types: ['default_cards', 'rulings'] });
  expect(files.map((file) => file.type)).toEqual(['default_cards', 'rulings']);
  expect(files[1]!.updatedAt.toISOString()).toBe('2026-08-02T09:10:11.123Z');
  expect(await commentsIn(files[1]!.path)).toEqual(comments);
  expect(mock.requests.map(({ headers }) => headers['user-agent'])).toEqual(Array(3).fill('Unmorph/test'));
  expect(mock.requests[0]!.headers.accept).toContain('application/json');
  expect(messages).toContain('Downloading rulings, updated 2026-08-02');
});

test.each(['', '/', '/bulk-data', '/bulk-data/'])('takes an address with a path, ending in "%s"', async (ending) => {
  await serve({ prefix: '/mirror/api' });
  expect(await download({ from: mock.url + ending })).toHaveLength(1);
});

const transient: Fault[] = [
  { status: 503 },
  { status: 429 },
  'reset',
  'cut',
  'cut-cleanly',
  'stall',
  'silence',
  { body: '' },
];

test.each(transient)('tries the list and the file again after %j', async (fault) => {
  await serve({ faults: { 'bulk-data': [fault], rulings: [fault] } });
  const [file] = await download({ stallTimeoutMs: 500 });
  expect(await commentsIn(file!.path)).toEqual(comments);
  expect(messages.filter((message) => message.includes('attempt 2 of 5'))).toHaveLength(2);
});

test('notices a plain array that was cut off', async () => {
  await serve({ format: 'array', faults: { rulings: ['cut-cleanly'] } });
  const [file] = await download();
  expect(await commentsIn(file!.path)).toEqual(comments);
});

test('waits as long as Retry-After says, but not for hours', async () => {
  const faults = [
    { status: 429, retryAfter: '1' },
    { status: 503, retryAfter: '7200' },
  ];
  await serve({ faults: { rulings: faults } });
  await expect(download()).rejects.toThrow('asks to come back in 7200 s');
  expect(messages.join()).toContain('Trying again in 1 s');
});

test('backs off, gives up after five attempts, and leaves no file', async () => {
  await serve({ faults: { rulings: Array(9).fill('cut') } });
  await expect(download()).rejects.toThrow(/rulings.jsonl.gz: the connection failed .*after 5 attempts/);
  expect(messages.flatMap((message) => /again in ([\d.]+)/.exec(message)?.[1] ?? [])).toEqual([
    '0.001',
    '0.002',
    '0.004',
    '0.008',
  ]);
  expect(readdirSync(folder)).toEqual([]);
});

const listOf = (entry: object) => ({ body: JSON.stringify({ data: [{ type: 'rulings', ...entry }] }) });

test.each<[Record<string, Fault[]>, string]>([
  [{ rulings: [{ status: 404 }] }, 'answered 404 "Mock error 404"'],
  [{ rulings: [{ body: '<html>Sign in</html>' }] }, 'expected JSON, found "<html>'],
  [{ 'bulk-data': [{ body: '<html>' }] }, "expected Scryfall's list of bulk files"],
  [{ 'bulk-data': [listOf({ type: 'art' })] }, 'no bulk file of type rulings (it has art)'],
  [{ 'bulk-data': [listOf({ updated_at: 'today' })] }, 'no valid updated_at'],
  [{ 'bulk-data': [listOf({ updated_at: '2026-01-01T00:00:00Z' })] }, 'no http or https jsonl_download_uri'],
])('does not retry %j', async (faults, reason) => {
  await serve({ faults });
  await expect(download()).rejects.toThrow(reason);
  expect(messages.join()).not.toContain('again');
});

test('leaves out an optional type that the server lacks', async () => {
  await serve();
  const optionalTypes = ['all_cards', 'default_cards'];
  const files = await download({ types: [...optionalTypes, 'rulings'], optionalTypes });
  expect(files.map((file) => file.type)).toEqual(['default_cards', 'rulings']);
});

test('refuses an address that is not one', async () => {
  await serve();
  await expect(download({ from: 'no address' })).rejects.toThrow('expected an http or https address');
});

test('stops when it is aborted, and leaves no file', async () => {
  await serve({ faults: { rulings: ['stall'] } });
  const controller = new AbortController();
  const onProgress = () => void setTimeout(() => controller.abort(new Error('stopped')), 50);
  await expect(download({ signal: controller.signal, onProgress })).rejects.toThrow('stopped');
  expect(readdirSync(folder)).toEqual([]);
});
