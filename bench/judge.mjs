// The rules library's time for one verdict, by size of table. Usage: npm run bench -- judge

import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { cardSource, resolveAction } from '../dist/rules/index.js';
import { median } from './serving/load.mjs';

const TARGET_MICROSECONDS = 50;
const SIZES = [20, 100, 200, 500];
/** Linear growth keeps the time for each object level; this leaves room for noise. */
const MOST_GROWTH_PER_OBJECT = 2;

const cards = cardSource(JSON.parse(readFileSync(new URL('../starter/cards.json', import.meta.url), 'utf8')));

/** Twenty objects and eight effects: the proportions of a table at both limits. */
function block(n) {
  const object = (id, card, more) => ({ id: `${id}${n}`, card, ...more });
  const objects = [
    object('morph', 'Efreet Weaponmaster', { faceDown: 'MORPH' }),
    object('disguise', 'Fugitive Codebreaker', { faceDown: 'DISGUISE', tapped: true }),
    object('manifest', 'Abhorrent Oculus', { faceDown: 'MANIFEST', counters: [{ kind: '+1/+1', count: 1 }] }),
    object('form', 'Lightform', { attachedTo: `manifest${n}` }),
    object('guide', 'Ainok Guide'),
    object('cloak', 'Ainok Guide', { faceDown: 'CLOAK', owner: 'B' }),
    object('eye', 'Abhorrent Oculus', { owner: 'B' }),
    object('efreet', 'Efreet Weaponmaster', { owner: 'B', damage: 1 }),
    ...['a', 'b', 'c', 'd'].flatMap((letter, at) => [
      object(`hand-${letter}`, 'Efreet Weaponmaster', { zone: 'HAND', owner: at < 2 ? 'A' : 'B' }),
      object(`top-${letter}`, 'Ainok Guide', { zone: 'LIBRARY', owner: at < 2 ? 'A' : 'B' }),
      object(`dead-${letter}`, 'Formless Nurturing', { zone: 'GRAVEYARD', owner: at < 2 ? 'A' : 'B' }),
    ]),
  ];
  const effects = ['morph', 'guide', 'cloak', 'eye'].flatMap((id) => [
    { objects: [`${id}${n}`], modifiesPowerToughness: { power: 1, toughness: 1 } },
    { objects: [`${id}${n}`], gainsAbilities: ['Trample'] },
  ]);
  return { objects, effects };
}

function tableOf(size, withEffects) {
  const blocks = Array.from({ length: size / 20 }, (_, n) => block(n));
  return {
    players: [{ id: 'A', mana: '{W}{U}{R}{C}{C}{C}' }, { id: 'B' }],
    objects: blocks.flatMap(({ objects }) => objects),
    effects: withEffects ? blocks.flatMap(({ effects }) => effects) : [],
  };
}

const PLAYS = [
  ['turn up for a morph cost', 'APPLIED', { action: { turnFaceUp: { object: 'morph0' } } }],
  ['turn up, for a viewer', 'APPLIED', { action: { turnFaceUp: { object: 'disguise0' } }, viewer: 'B' }],
  ['cast face down', 'APPLIED', { action: { castFaceDown: { object: 'hand-a0' } } }],
  ['manifest dread', 'APPLIED', { action: { manifestDread: { choose: ['top-a0'] } } }],
  ['target, with ward', 'APPLIED', { action: { target: { object: 'cloak0', player: 'A' } } }],
  ['refuse a look', 'ILLEGAL', { action: { look: { object: 'cloak0', player: 'A' } } }],
];

function timeCalls(input, count) {
  return Array.from({ length: count }, () => {
    const start = performance.now();
    resolveAction(input, cards);
    return (performance.now() - start) * 1000;
  });
}

function measure(withEffects) {
  const rows = PLAYS.map(([name, status, play]) => {
    const inputs = SIZES.map((size) => ({ table: tableOf(size, withEffects), ...play }));
    for (const input of inputs) {
      const verdict = resolveAction(input, cards);
      if (verdict.status !== status) throw new Error(`${name}: expected ${status}, but ${verdict.reason}`);
    }
    timeCalls(inputs[0], 5000);
    return { name, inputs };
  }).map(({ name, inputs }) => ({ name, times: inputs.map((input, at) => timeCalls(input, 100_000 / SIZES[at])) }));
  rows.push({ name: 'all of these', times: SIZES.map((_, at) => rows.flatMap(({ times }) => times[at])) });
  console.log(
    `\n| Median µs, ${withEffects ? '2 effects for every 5 objects' : 'no declared effects'} | ${SIZES.join(' | ')} objects |`,
  );
  console.log(`|---|${'--:|'.repeat(SIZES.length)}`);
  for (const { name, times } of rows)
    console.log(`| ${name} | ${times.map((each) => median(each).toFixed(0)).join(' | ')} |`);
  const [small, large] = [0, SIZES.length - 1].map((at) => median(rows.at(-1).times[at]));
  const growth = large / SIZES.at(-1) / (small / SIZES[0]);
  console.log(`\nEach object takes ${growth.toFixed(2)} times as long at ${SIZES.at(-1)} objects as at ${SIZES[0]}.`);
  return small < TARGET_MICROSECONDS && growth < MOST_GROWTH_PER_OBJECT;
}

console.log(`Node ${process.version}, ${cpus()[0].model}`);
if ([false, true].map(measure).includes(false)) {
  console.error(`Missed the target: under ${TARGET_MICROSECONDS} µs for 20 objects, and linear growth.`);
  process.exitCode = 1;
}
