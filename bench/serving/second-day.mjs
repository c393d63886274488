// Two days of `sync` from a mock of Scryfall. On the second, every printing has new prices.
import assert from 'node:assert/strict';
import { readGzippedJsonLines } from '../../test/support/json-lines.js';
import { PRICED_PRINTINGS, pricedPrintings } from '../larger-corpus.mjs';
import { serveFiles } from './bulk-files.mjs';
import { installation, KIND_NAMES, KINDS, RELEASES } from './installations.mjs';
import { CORPUS, inLab, isChosen } from './lab.mjs';
import { atMost, printGoals, printMachine, printTable, short, whole } from './report.mjs';

const [kind] = KINDS;

await inLab(async (lab) => {
  printMachine();
  const mocks = [];
  for (const day of [1, 2])
    mocks.push(await serveFiles({ default_cards: await pricedPrintings(lab.kept, day), rulings: CORPUS[1] }, day));
  const rows = [];
  const goals = [];
  for (const release of RELEASES.filter(isChosen)) {
    const env = await installation(lab, { kind, release });
    await lab.command(env, 'rulings', 'Lightform');
    const days = [];
    for (const mock of mocks) days.push(await lab.command(env, 'sync', '--from', mock));
    const server = await lab.startUnmorph(env);
    assert.match(await server.text({ path: `/cards/${readGzippedJsonLines(CORPUS[0])[0].id}` }), /"usd":"\d+\.02"/);
    await server.stop();
    const [first, second] = days.map(({ seconds }) => seconds);
    rows.push([release === 'first' ? '0.1.0' : 'Now', short(first), short(second)]);
    if (release === 'current') goals.push(atMost('The second day, as a share of the first', second / first, 0.333));
  }
  printTable([`${whole(PRICED_PRINTINGS)} printings, ${KIND_NAMES[kind]}`, 'First day, s', 'Second day, s'], rows);
  printGoals(goals);
});
