// With three whole locales translated: the first release beside this one.
import assert from 'node:assert/strict';
import { Editor } from './editor.mjs';
import { installation, KIND_NAMES, KINDS, RELEASES, WHOLE_LOCALES } from './installations.mjs';
import { inLab } from './lab.mjs';
import { median, ROUNDS, timed } from './load.mjs';
import { atLeast, printGoals, printMachine, printTable, short } from './report.mjs';

const [kind] = KINDS;
const PAGE = `query($after: String) { translationQueue(locale: "${WHOLE_LOCALES[0]}", first: 50, after: $after,
  filter: { statuses: [UNTRANSLATED, NEEDS_REVIEW, FLAGGED, UNLINKED, APPROVED] }) {
  totalCount pageInfo { endCursor } nodes { id statuses passage { id english cardCount } translation { text version } } } }`;
const TEAM_RULING = 'mutation($input: AddTeamRulingInput!) { addTeamRuling(input: $input) { __typename } }';
const NAME = 'mutation($input: CardNameInput!) { addCardName(input: $input) { id } }';

async function measure(lab, release) {
  const env = await installation(lab, { data: 'locales', kind, release });
  const server = await lab.startSettled(env);
  const editor = await Editor.join(lab, env, server);
  let after;
  const page = async () => {
    const { totalCount, pageInfo, nodes } = (await server.query(PAGE, { after }, editor.token)).translationQueue;
    assert.ok(totalCount > 29_000 && nodes.length === 50);
    after = pageInfo.endCursor;
  };
  const bulkData = () => server.text({ path: '/bulk-data' });
  const first = await timed(page);
  const later = [];
  for (let round = 0; round < ROUNDS; round += 1) later.push(await timed(page));
  const firstBulk = await timed(bulkData);
  await editor.translate('Willbender');
  const cardId = (await server.query('{ card(name: "Willbender") { id } }')).card.id;
  const write = (query, input) => timed(() => server.query(query, { input: { cardId, ...input } }, editor.token));
  const times = {
    'The first queue page': first,
    'A later queue page': median(later),
    'The first `/bulk-data`': firstBulk,
    '`/bulk-data` after an edit': await timed(bulkData),
    'Adding a name': await write(NAME, { locale: 'ru', text: 'Сгибатель' }),
    'Adding a team’s ruling': await write(TEAM_RULING, { locale: 'en', text: 'It bends.', date: '2025-01-01' }),
  };
  await server.stop();
  return times;
}

await inLab(async (lab) => {
  printMachine();
  // A server has only one first page, so each round starts new ones.
  const runs = RELEASES.map(() => []);
  for (let round = 0; round < ROUNDS; round += 1)
    for (const [at, release] of RELEASES.entries()) runs[at].push(await measure(lab, release));
  const [before, now] = runs.map((times) =>
    Object.fromEntries(Object.keys(times[0]).map((what) => [what, median(times.map((each) => each[what]))])),
  );
  printTable(
    [`Milliseconds, ${KIND_NAMES[kind]}`, '0.1.0', 'Now'],
    Object.keys(now).map((what) => [what, short(before[what]), short(now[what])]),
  );
  printGoals(['The first queue page', 'A later queue page'].map((what) => atLeast(what, before[what] / now[what], 10)));
});
