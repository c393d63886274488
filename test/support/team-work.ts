// Some of every kind of work, so that no table is empty.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect } from '@jest/globals';
import { passageId } from '../../src/text/ids.js';
import { CONTAINERS } from '../notes/containers.js';
import { ENGLISH, importSet, NOTES } from '../notes/made-up.js';
import { englishRules, OLDER, russianRules } from '../rulebook/rules-text.js';
import { jsonLines, scryfallCard, scryfallRuling, uuidOf } from './publisher-files.js';
import { startScryfallMock } from './scryfall-mock.js';
import { rulingsOf, sheetText } from './sheets.js';
import { Team } from './team.js';
import type { Unmorph } from './unmorph.js';
import { eventually } from './waiting.js';

export const AWKWARD_TEXT = 'Кавычки " и \', слэши \\ и \\N, $1, {"a": [null]}, 😀,\nвторая\tстрока.';

const RULINGS = ['It is red.', 'It tramples.', 'It can block an elk with flying.'];

async function syncOnce(unmorph: Unmorph) {
  const cards = [scryfallCard('Red Elk', { cmc: 0.1 + 0.2, keywords: ['NULL', 'a,b', '{"}'], mtgo_id: 7, prices: {} })];
  const tag = { object: 'tag', id: uuidOf('tag'), slug: 'red', taggings: [{ oracle_id: uuidOf('Red Elk') }] };
  const german = { id: uuidOf('German'), lang: 'de', printed_name: 'Roter Elch', printed_text: 'Trampelschaden' };
  const rulings = RULINGS.map((text) => scryfallRuling('Red Elk', text));
  const scryfall = await startScryfallMock({
    rows: { default_cards: cards, all_cards: [scryfallCard('Red Elk', german)], oracle_tags: [tag], rulings },
    updatedAt: '2020-02-02T00:00:00Z',
  });
  Object.assign(unmorph.env, { UNMORPH_SYNC_EVERY: '1d', UNMORPH_SYNC_FROM: scryfall.url });
  try {
    await unmorph.serve();
    await eventually(async () => expect(await rulingsOf(unmorph, 'Red Elk')).toHaveLength(RULINGS.length));
  } finally {
    Object.assign(unmorph.env, { UNMORPH_SYNC_EVERY: '', UNMORPH_SYNC_FROM: '' });
    await scryfall.close();
  }
}

async function workOnDocuments(unmorph: Unmorph, team: Team) {
  const change = (name, input) => team.mutate(name, { locale: 'ru', ...input }, '{ id }', team.reviewer);
  await importSet(unmorph);
  await unmorph.import(
    unmorph.file('rules.txt', englishRules(OLDER)),
    unmorph.file('rules.ru.txt', russianRules()),
    unmorph.file('notes.ru.txt', CONTAINERS.txt(NOTES.ru)),
  );
  const query = '{ releaseNotes(locale: "ru") { paragraphs(first: 1, skip: 1) { id } } }';
  const [{ paragraphs }] = (await unmorph.query(query, {}, team.reviewer)).releaseNotes;
  const pair = { paragraphId: paragraphs[0].id, passageId: passageId('en', ENGLISH.general[0]) };
  await change('decideNoteLinks', { decisions: [{ ...pair, linked: true }] });
  await change('replaceTerm', { find: 'Ауры', replace: 'Чары' });
}

async function failOneDraft(unmorph: Unmorph) {
  const engine = createServer((_, response) => response.writeHead(400).end());
  await once(engine.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(engine.address() as AddressInfo).port}`;
  await unmorph.run('pretranslate', ...`--locale de --engine libretranslate --url ${url} --first 1`.split(' '));
  engine.close().closeAllConnections();
}

/** Starts the server, and leaves it serving. */
export async function doTeamWork(unmorph: Unmorph) {
  await syncOnce(unmorph);
  const team = await new Team().join(unmorph);
  const { reviewer, translator } = team;
  const [cardId, locale] = [uuidOf('Red Elk'), 'ru'];
  const [red, tramples, blocks] = (await rulingsOf(unmorph, 'Red Elk')).map(({ passage }) => passage.id);

  await team.save(red, 'Он красный.');
  await team.review(red, 1, true, { note: 'Хорошо' });
  await team.save(red, 'Он рыжий.', 1);
  await team.saveApproved(tramples, 'Он топчет.');
  await team.saveApproved(blocks, 'Он может блокировать лося с Полётом.');
  await team.mutate('addComment', { passageId: red, locale, text: AWKWARD_TEXT }, '{ id }', translator);
  await team.mutate('addCardName', { cardId, locale, text: 'Рыжик' }, '{ id }', reviewer, 'CardNameInput');
  const ownRuling = { cardId, locale, text: 'Лось не олень.', date: '2021-01-01' };
  await team.mutate('addTeamRuling', ownRuling, '{ id }', reviewer);
  const term = { locale, english: 'elk', preferred: ['лось'], discouraged: ['олень'] };
  await team.mutate('saveGlossaryTerm', term, '{ english }', reviewer);
  const sheet = sheetText('Красный лось', [{ date: '01/01/2020', text: 'Он красный.' }]);
  expect(await team.upload(sheet, `locale=ru&card=${cardId}`)).toMatchObject({ status: 200 });

  const reworded = RULINGS.map((text) => scryfallRuling('Red Elk', text.replace('an elk', 'any elk')));
  await unmorph.import(
    unmorph.file('reworded.jsonl', jsonLines(reworded)),
    unmorph.file('blue.jsonl', jsonLines([scryfallCard('Blue Elk'), scryfallRuling('Blue Elk', 'It costs {U}{U}.')])),
    unmorph.file('blue-elk.ru.txt', sheetText('Синий лось', [{ date: '01/01/2020', text: 'Он стоит {U}{U}.' }])),
    ...['--as-of', '2020-03-03'],
  );
  await workOnDocuments(unmorph, team);
  await failOneDraft(unmorph);
  return team;
}
