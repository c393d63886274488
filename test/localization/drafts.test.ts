import { once } from 'node:events';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { protect } from '../../src/localization/drafts/engines/protect.js';
import { swapNumbers } from '../../src/localization/drafts/memory.js';
import { passageId } from '../../src/text/ids.js';
import { jsonLines, scryfallRuling } from '../support/publisher-files.js';
import { cardId, RESULT, Team } from '../support/team.js';
import { InProcess, QUICKEST, type Unmorph } from '../support/unmorph.js';
import { cyrillic, KEY, useEngine } from './engine-stand-in.js';

const ENGINES = ['openai', 'deepl', 'libretranslate'];
const FAULTS = ['refuses', 'hangs', 'garbles', 'miscounts', 'behaves', 'injects'];
const SHARED = 'Pay {2}{G} & turn a creature face up if its power < 3.';
const about = (engine, fault) => `Pay {T} when ${engine} ${fault} today.`;
const NAMED = 'Moss Elk enters the battlefield beside the old gate.';
const NEAR = 'The fox enters the battlefield beside the old gate.';
const MANY = Array.from({ length: 25 }, (_, index) => `The ${'very '.repeat(index)}tall tower stands.`);
const CARDS = {
  ...Object.fromEntries(ENGINES.map((engine) => [`Faults ${engine}`, FAULTS.map((fault) => about(engine, fault))])),
  Common: [SHARED, 'A lone ruling of this card.'],
  Twin: [SHARED],
  'Moss Elk': [NAMED],
  Fox: [NEAR],
  Racer: ['The racer is quick today.'],
  Killed: MANY,
  Served: ['The bell rings at noon.'],
  Editor: ['Tap it with {T} at dawn.'],
  'Red Bear': ['Red Bear deals 2 damage and gets +1/+1.', 'Red Bear costs {3} in the rain.'],
  'Blue Wolf': ['Blue Wolf deals 5 damage and gets +1/+1.', 'Blue Wolf costs {3} in the sun.'],
};
const idOf = (english) => passageId('en', english);

const engine = useEngine();
const team = new Team();
let unmorph: Unmorph;
beforeAll(async () => {
  const env = { ENGINE: 'deepl', ENGINE_URL: engine.url, ENGINE_KEY: KEY, SERVE_MACHINE_DRAFTS: 'on' };
  unmorph = await InProcess.create(
    QUICKEST,
    'empty',
    Object.fromEntries(Object.entries(env).map(([name, value]) => [`UNMORPH_${name}`, value])),
  );
  await (await team.join(await unmorph.serve())).publish(CARDS);
});
afterAll(() => unmorph.remove());

const command = (name, card, ...more) => [
  'pretranslate',
  ...['--locale', 'ru', '--engine', name, '--url', engine.url, '--model', 'm', '--card', card],
  ...more,
];
const pretranslate = (name, card, ...more) => unmorph.json(...command(name, card, ...more));
const sentTexts = () => engine.requests.flatMap(({ texts }) => texts);

describe.each(ENGINES)('%s', (name) => {
  test('each way to fail costs only its passage, and is reported', async () => {
    engine.mischief = (texts) => {
      const has = (fault) => texts.some((text) => text.includes(fault));
      const spoilt = (text) =>
        text.includes('garbles')
          ? cyrillic(text.replace(/<[^>]*>/g, ''))
          : cyrillic(text) + (text.includes('injects') ? ' <script>' : '');
      if (has('refuses')) return { status: 400 };
      if (has('miscounts')) return { texts: [...texts, 'Лишний.'] };
      return { hang: has('hangs'), texts: texts.map(spoilt) };
    };
    const report = await pretranslate(name, `Faults ${name}`, '--timeout', '1');
    expect(report).toMatchObject({ passages: 6, drafted: 2, stopped: null });
    expect(Object.fromEntries(report.failed.map(({ english, reason }) => [english.split(' ')[4], reason]))).toEqual({
      refuses: 'The engine answered 400: No.',
      hangs: 'The engine did not answer in 1 s.',
      garbles: expect.stringContaining('Expected the symbols {T}'),
      miscounts: 'The engine sent 2 texts for 1.',
    });
    const title = name === 'openai' ? 'openai (m)' : name;
    expect(await team.translation(idOf(about(name, 'injects')), 'text state source { kind title }')).toEqual({
      text: expect.stringMatching(/^паы \{T\} .* <script>$/),
      state: 'NEEDS_REVIEW',
      source: { kind: 'MACHINE', title },
    });
    expect(await team.served(`Faults ${name}`, idOf(about(name, 'behaves')))).toBe(about(name, 'behaves'));

    engine.mischief = () => undefined;
    expect(await pretranslate(name, `Faults ${name}`)).toMatchObject({ passages: 4, drafted: 4, failed: [] });
  });

  test('a wrong key ends the run, and is not shown', async () => {
    const visitor = new InProcess(unmorph.store, { ...unmorph.env, UNMORPH_ENGINE_KEY: 'sk-wrong-0123456789' });
    const { code, stdout, stderr } = await visitor.run(...command(name, 'Common'));
    expect([code, stderr]).toEqual([1, expect.stringMatching(/answered 40[13]: Refused.*\[key\]/)]);
    expect(stdout + stderr).not.toContain('sk-wrong');
  });
});

test('it shows its size first, takes the most shared, and waits as long as it is told to', async () => {
  const dry = await unmorph.run(...command('deepl', 'Common', '--first', '1', '--dry-run'));
  expect([dry.stdout, engine.requests]).toEqual([
    expect.stringContaining(`1 passages, ${SHARED.length} characters`),
    [],
  ]);
  engine.mischief = () => engine.requests.length === 1 && { status: 429, headers: { 'retry-after': '2' } };
  await pretranslate('deepl', 'Common', '--first', '1');
  const [first, second] = engine.requests;
  expect(second.at - first.at).toBeGreaterThanOrEqual(2000);
  expect((await team.translation(idOf(SHARED))).text).toMatch(/^паы \{2\}\{G\} & .* < 3\.$/);
  expect(engine.glossaries).toMatchObject([
    { glossary_id: second.body.glossary_id, entries: expect.stringContaining('morph\tоборотень') },
  ]);
});

test('an engine gets the card’s name, the glossary and the nearest translation', async () => {
  await team.saveApproved(idOf(NEAR), 'Лиса выходит на поле битвы у старых ворот.');
  await team.mutate(
    'addCardName',
    { cardId: cardId('Moss Elk'), locale: 'ru', text: 'Моховой Лось' },
    '{ id }',
    team.reviewer,
    'CardNameInput',
  );
  engine.mischief = () => ({ status: 400 });
  await unmorph.run(...command('openai', 'Moss Elk'));
  const { content } = engine.requests[0].body.messages[0];
  for (const hint of ['Moss Elk: Моховой Лось', 'battlefield: поле битвы (never поле боя)', 'Лиса выходит'])
    expect(content).toContain(hint);
  engine.mischief = () => undefined;
  await pretranslate('libretranslate', 'Moss Elk');
  expect((await team.translation(idOf(NAMED))).text).toMatch(/^Моховой Лось ентерс/);
});

test('a person’s text is never replaced, and a machine’s is in nobody’s way', async () => {
  const id = idOf(CARDS.Racer[0]);
  engine.mischief = () => ({ status: 503, headers: { 'retry-after': '1' } });
  const run = pretranslate('deepl', 'Racer');
  while (engine.requests.length === 0) await new Promise((resolve) => setTimeout(resolve, 10));
  await team.save(id, 'Гонщик быстр.');
  engine.mischief = () => undefined;
  expect(await run).toMatchObject({ drafted: 0, failed: [] });
  expect(await team.translation(id)).toMatchObject({ text: 'Гонщик быстр.', version: 1 });

  const [typed, filed] = [about('deepl', 'behaves'), about('deepl', 'hangs')];
  expect(await team.save(idOf(typed), 'Моё {T}.', 0)).toMatchObject({ version: 2 });
  const report = await team.upload(`id,version,translation\n${idOf(filed)},0,Из файла {T}.\n`, 'locale=ru');
  expect(report).toMatchObject({ translations: { changed: 1 }, conflicts: [] });
});

test('a server’s own limit on a request is learnt', async () => {
  engine.mischief = (texts) => texts.length > 4 && { status: 400 };
  expect(await unmorph.json(...command('libretranslate', 'Killed', '--locale', 'uk'))).toMatchObject({
    drafted: 25,
    failed: [],
  });
  expect(engine.requests.slice(-4).every(({ texts }) => texts.length <= 4)).toBe(true);
});

test('a kill loses and repeats nothing but the batch in hand [slow]', async () => {
  const child = unmorph.spawn(...command('libretranslate', 'Killed'));
  engine.mischief = () => engine.requests.length === 2 && { hang: child.kill('SIGKILL') };
  await once(child, 'close');
  const [stored, inHand] = engine.requests.map(({ texts }) => texts);
  engine.requests = [];
  engine.mischief = () => undefined;
  await pretranslate('libretranslate', 'Killed');
  expect([...stored, ...sentTexts()].sort()).toEqual(MANY.toSorted());
  expect(sentTexts()).toEqual(expect.arrayContaining(inHand));
  for (const english of MANY) expect((await team.translation(idOf(english))).version).toBe(1);
});

test('the editor asks for one passage, and only where there is no text', async () => {
  const draft = () =>
    team.mutate('draftTranslation', { passageId: idOf(CARDS.Editor[0]), locale: 'ru' }, RESULT, team.translator);
  engine.mischief = () => ({ texts: ['Без символа.'] });
  await expect(draft()).rejects.toThrow('No draft was made. Expected the symbols {T}');
  engine.mischief = () => undefined;
  expect(await draft()).toMatchObject({ author: 'deepl', state: 'NEEDS_REVIEW', text: expect.stringContaining('{T}') });
  expect(await draft()).toMatchObject({ __typename: 'EditConflict' });
  expect(engine.requests).toHaveLength(2);
});

test('readers get a machine draft only by asking, marked, and it counts apart', async () => {
  const [english] = CARDS.Served;
  const get = async (path) => (await unmorph.fetch(path)).text();
  const coverage = async () =>
    (await unmorph.query('{ coverage(locale: "ru") { translatedRulings machineDrafts { rulings } } }')).coverage;
  const path = '/rulings?card=Served&lang=ru';
  const asked = `${path}&machine_drafts=true`;
  expect(await get(asked)).toContain(english);
  const before = await coverage();
  await pretranslate('deepl', 'Served');
  expect(await coverage()).toEqual({ ...before, machineDrafts: { rulings: before.machineDrafts.rulings + 1 } });

  const marked = {
    comment: cyrillic(english),
    translation_source: { kind: 'machine', title: 'deepl', unreviewed: true },
  };
  expect(JSON.parse(await get(asked)).data).toMatchObject([marked]);
  const deck = await unmorph.fetch('/decks/rulings?lang=ru&machine_drafts=true', { method: 'POST', body: '1 Served' });
  expect(await deck.text()).toContain('"unreviewed":true');
  for (const format of ['text', 'markdown'])
    expect(await get(`${asked}&format=${format}`)).toContain('(машинный черновик): тхе');
  const { card } = await unmorph.query(`{ card(name: "Served") {
    asked: rulings(locale: "ru", machineDrafts: true) { translationSource { kind unreviewed } }
    plain: rulings(locale: "ru") { isFallback } } }`);
  expect(card).toEqual({
    asked: [{ translationSource: { kind: 'MACHINE', unreviewed: true } }],
    plain: [{ isFallback: true }],
  });
  expect(await get(path)).toContain(english);
  expect(await team.download('format=csv&card=Served')).toContain('Machine draft by deepl');
  expect(await team.download('format=tmx&card=Served')).not.toContain('тхе');

  await team.review(idOf(english), 1, false);
  expect(await get(asked)).toContain(english);
  await team.review(idOf(english), 1);
  expect(JSON.parse(await get(path)).data[0].translation_source).toEqual({ kind: 'machine', title: 'deepl' });
});

test('memory fills what differs only in a name or a number', async () => {
  await team.saveApproved(idOf(CARDS['Red Bear'][0]), 'Red Bear получает +1/+1 и наносит 2 повреждения.');
  await team.saveApproved(idOf(CARDS['Red Bear'][1]), 'Red Bear стоит {3} в дождь.');
  expect(await team.mutate('fillFromMemory', { locale: 'ru' }, '{ drafted }', team.reviewer)).toEqual({ drafted: 1 });
  expect(await team.translation(idOf(CARDS['Blue Wolf'][0]))).toMatchObject({
    text: 'Blue Wolf получает +1/+1 и наносит 5 повреждения.',
    state: 'NEEDS_REVIEW',
    author: 'memory',
  });
});

test('a model’s thoughts are left out, and a file that would publish its draft unedited says so', async () => {
  await team.publish({ Thinker: ['The owl thinks.'] });
  engine.mischief = () => ({ texts: ['An owl, so feminine.</think>\nСова думает.'] });
  await pretranslate('openai', 'Thinker');
  expect(await team.translation(idOf('The owl thinks.'), 'text')).toEqual({ text: 'Сова думает.' });
  const report = await team.upload(await team.download('format=po&card=Thinker'), 'approve&dryRun', team.reviewer);
  expect(report.warnings).toMatchObject([{ message: expect.stringContaining('nobody has edited: 1') }]);
});

test('a draft does not keep out another Unmorph’s published translation', async () => {
  const row = { ...scryfallRuling('Thinker', 'The owl thinks.'), translations: { ru: 'Сова размышляет.' } };
  await unmorph.import(unmorph.file('bulk.jsonl', jsonLines([row])));
  expect(await team.served('Thinker', idOf(row.comment))).toBe('Сова размышляет.');
});

test.each([
  ['Плата {2}, 3 карты.', '3 2', '2 4', 'Плата {4}, 2 карты.'],
  ['Оно 2/2.', '2 2', '3 1', 'Оно 3/1.'],
  ['2 из 2.', '2 2', '3 1', undefined],
  ['Две карты.', '2', '3', undefined],
])('numbers in “%s” go from %s to %s', (text, from, to, expected) => {
  expect(swapNumbers(text, from.split(' '), to.split(' '))).toBe(expected);
});

test('a protected symbol or term comes back by its number, whatever the engine did inside its tag', () => {
  const terms = [{ english: 'face down', preferred: ['牌面朝下'], discouraged: [], note: null }];
  const job = { english: 'Pay {W/U}{T} & go face-down.', names: [], terms, examples: async () => [] };
  const { text, restore } = protect(job, { tag: 'x', isParsed: true, fixesTerms: true });
  expect(text).toBe('Pay <x id="0">{W/U}{T}</x> &amp; go <x id="1">牌面朝下</x>.');
  expect(restore(`<X ID='1'/>&amp;<x id="0">{白}</x>`)).toBe('牌面朝下&{W/U}{T}');
});
