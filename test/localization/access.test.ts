import { beforeAll, expect, test } from '@jest/globals';
import { passageId } from '../../src/text/ids.js';
import { CONTAINERS } from '../notes/containers.js';
import { NOTES } from '../notes/made-up.js';
import { englishRules, OLDER, russianRules } from '../rulebook/rules-text.js';
import { sheetText } from '../support/sheets.js';
import { cardId, inputType, useTeam } from '../support/team.js';
import { QUICKEST, useServer } from '../support/unmorph.js';

const ENGLISH = 'The elk may attack again.';
const server = useServer(QUICKEST, 'empty');
const team = useTeam(server, { Elk: [ENGLISH] });

const ROLES = ['TRANSLATOR', 'REVIEWER', 'ADMIN'];
const passage = { passageId: passageId('en', ENGLISH), locale: 'ru' };
const card = { cardId: cardId('Elk'), locale: 'ru' };
const review = { ...passage, version: 99, approve: true };
let spareTokenId = '';

const mutation = (name, input, type = inputType(name), argument = 'input') => ({
  name,
  async send(token) {
    const query = `mutation ($value: ${type}!) { ${name}(${argument}: $value) { __typename } }`;
    const { errors } = await server().graphql(query, { value: input ?? spareTokenId }, token);
    // Past the door, an id that is made up here may still be bad input.
    return errors?.[0].extensions.code.replace('BAD_USER_INPUT', 'allowed') ?? 'allowed';
  },
});
const upload = (what, parameters, body) => ({
  name: `POST /translations/import, ${what}`,
  async send(token) {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const { status } = await server().fetch(`/translations/import?${parameters}`, { method: 'POST', headers, body });
    return { 200: 'allowed', 401: 'UNAUTHENTICATED', 403: 'FORBIDDEN' }[status] ?? status;
  },
});
const csv = `locale,english,translation\nru,${ENGLISH},Лось снова атакует.\n`;
const sheet = sheetText('Elk', [{ date: '2020-01-01', text: 'Лось может снова атаковать.' }]);
const notes = CONTAINERS.txt(NOTES.ru);

const WRITES = {
  TRANSLATOR: [
    mutation('saveTranslation', { ...passage, text: 'Лось.', baseVersion: 0 }),
    mutation('revertTranslation', { ...passage, toVersion: 1, baseVersion: 1 }),
    mutation('addComment', { ...passage, text: 'Почему?' }),
    mutation('draftTranslation', passage),
    upload('units', '', csv),
    upload('a dry run', 'dryRun', csv),
    upload('a sheet', 'filename=elk.ru.txt', sheet),
    upload('release notes', 'filename=notes.ru.txt', notes),
  ],
  REVIEWER: [
    mutation('saveTranslation', { ...passage, text: 'Лось.', baseVersion: 2, approve: true }),
    mutation('revertTranslation', { ...passage, toVersion: 1, baseVersion: 3, approve: true }),
    mutation('reviewTranslation', review),
    mutation('reviewTranslations', [review], '[ReviewTranslationInput!]', 'inputs'),
    mutation('unpublishTranslation', { ...passage, version: 4 }),
    mutation('useSharedWording', { ...passage, version: 4 }),
    mutation('fillFromMemory', { locale: 'ru' }),
    mutation('replaceTerm', { locale: 'ru', find: 'сова', replace: 'филин' }),
    mutation('undoReplacement', { locale: 'ru', id: 'r' }),
    mutation('linkParagraph', { ...card, paragraphId: 'p', rulingId: 'r' }),
    mutation('unlinkParagraph', { ...card, paragraphId: 'p' }),
    mutation('reviewSheetUpload', { id: 'u', locale: 'ru', approve: true }),
    mutation('reviewReleaseNotes', { locale: 'ru', ids: ['n'], approve: true }),
    mutation('removeReleaseNotes', { locale: 'ru', ids: ['n'] }),
    mutation('decideNoteLinks', { locale: 'ru', decisions: [{ paragraphId: 'p', passageId: passage.passageId }] }),
    mutation('correctNoteParagraph', { locale: 'ru', paragraphId: 'p', text: 'Другое.' }),
    mutation('addCardName', { ...card, text: 'Лось' }, 'CardNameInput'),
    mutation('removeCardName', { ...card, text: 'Лось' }, 'CardNameInput'),
    mutation('addTeamRuling', { ...card, text: 'Наше правило.' }),
    mutation('correctTeamRuling', { id: 'r', locale: 'ru', text: 'Другое.' }),
    mutation('withdrawTeamRuling', { id: 'r', locale: 'ru' }),
    mutation('saveGlossaryTerm', { locale: 'ru', english: 'elk', preferred: ['лось'] }),
    mutation('removeGlossaryTerm', { locale: 'ru', english: 'elk' }),
    upload('approved units', 'approve', csv),
    upload('an approved sheet', 'approve&filename=elk.ru.txt', sheet),
    upload('approved release notes', 'approve&filename=notes.ru.txt', notes),
    upload('a translation of the rules', 'filename=rules.ru.txt', russianRules()),
    upload('names', '', 'card,locale,name\nElk,ru,Сохатый\n'),
    upload('a glossary', '', 'locale,english,preferred\nru,owl,сова\n'),
  ],
  ADMIN: [
    mutation('eraseTeamRuling', { id: 'r', locale: 'ru' }),
    mutation('createToken', { name: 'new', role: 'TRANSLATOR', locales: ['ru'] }),
    mutation('revokeToken', undefined, 'ID', 'id'),
  ],
};
const rows = Object.entries(WRITES).flatMap(([role, writes]) => writes.map((write) => ({ role, ...write })));

const tokens: Record<string, string | undefined> = { nobody: undefined, unknown: 'unmorph_madeup' };
beforeAll(async () => {
  await server().import(server().file('rules.txt', englishRules(OLDER)));
  for (const role of ROLES) tokens[role] = await team.token(role, role, ['ru']);
  tokens.otherLocale = await team.token('other', 'ADMIN', ['de']);
  tokens.revoked = await team.token('gone', 'ADMIN', []);
  await server().json('token', 'revoke', 'gone');
  const spare = { name: 'spare', role: 'TRANSLATOR', locales: ['ru'] };
  spareTokenId = (await team.mutate('createToken', spare, '{ token { id } }', team.admin)).token.id;
});

const lastChange = async () => (await (await server().fetch('/readyz')).json()).lastChange;

test.each(rows)('$name needs the role $role in its locale', async ({ role, send }) => {
  const rank = ROLES.indexOf(role);
  const before = await lastChange();
  for (const who of ['nobody', 'unknown', 'revoked'])
    expect([who, await send(tokens[who])]).toEqual([who, 'UNAUTHENTICATED']);
  for (const who of ['otherLocale', ...ROLES.slice(0, rank)])
    expect([who, await send(tokens[who])]).toEqual([who, 'FORBIDDEN']);
  expect(await lastChange()).toBe(before);
  for (const who of ROLES.slice(rank)) expect([who, await send(tokens[who])]).toEqual([who, 'allowed']);
});

test('the table has every mutation that stores anything', async () => {
  const { __schema } = await server().query('{ __schema { mutationType { fields { name } } } }');
  const untried = __schema.mutationType.fields.filter((field) => !rows.some(({ name }) => name === field.name));
  expect(untried.filter(({ name }) => !name.startsWith('resolveAction'))).toEqual([]);
});

test('a batch with one review in another locale is refused whole', async () => {
  const batch = mutation(
    'reviewTranslations',
    [review, { ...review, locale: 'de' }],
    '[ReviewTranslationInput!]',
    'inputs',
  );
  expect(await batch.send(team.reviewer)).toBe('FORBIDDEN');
});

test('a list of names with one row in another locale is refused whole', async () => {
  const names = upload('names', '', 'card,locale,name\nElk,ru,Рогач\nElk,de,Elch\n');
  const before = await lastChange();
  expect([await names.send(team.reviewer), await lastChange()]).toEqual(['FORBIDDEN', before]);
});

test.each([
  '{ translationQueue(locale: "ru") { totalCount } }',
  '{ sheets(locale: "ru") { title } }',
  '{ sheetUploads(locale: "ru") { text } }',
  `{ passage(id: "${passage.passageId}") { comments(locale: "ru") { text } } }`,
  '{ tokens { name } }',
  '{ translationEngine }',
  '{ replacementPreview(input: { locale: "ru", find: "а", replace: "б" }) { totalCount } }',
  ...['replacements', 'activity', 'inbox', 'contributors', 'communityNames', 'teamRulings'].map(
    (field) => `{ ${field}(locale: "ru") { __typename } }`,
  ),
])('%s needs a token', async (query) => {
  for (const token of [undefined, tokens.revoked])
    expect((await server().graphql(query, {}, token)).errors[0].extensions.code).toBe('UNAUTHENTICATED');
});

test('a download needs a token, and no cache may keep it', async () => {
  for (const [token, status] of [
    [tokens.revoked, 401],
    [team.translator, 200],
  ]) {
    const headers = { authorization: `Bearer ${token}` };
    const reply = await server().fetch('/translations/export?locale=ru&format=po', { headers });
    expect([reply.status, reply.headers.get('cache-control')]).toEqual([status, 'private, no-store']);
  }
});

test('a token is printed alone and once, and stops working the moment that it is revoked', async () => {
  const { stdout } = await server().run(
    ...'token create --name Аня --role reviewer --locale ru --locale pt-BR'.split(' '),
  );
  expect(stdout).toMatch(/^\S+\n$/);
  const me = async () => (await server().query('{ me { id name role locales } }', {}, stdout.trim())).me;
  const { id, ...person } = await me();
  expect(person).toEqual({ name: 'Аня', role: 'REVIEWER', locales: ['pt', 'ru'] });
  const listed = JSON.stringify(await server().json('token', 'list'));
  expect(listed).toContain(id);
  expect(listed).not.toMatch(/unmorph_|hash/);
  await server().json('token', 'revoke', id);
  expect(await me()).toBeNull();
});
