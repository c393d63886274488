// Accuracy, speed and size of the name index on real cards. Usage: npm run bench -- names
import { readFileSync } from 'node:fs';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { fileURLToPath } from 'node:url';
import { isExtra, NameIndex } from '../dist/names/name-index.js';
import { localeOfMtgjson } from '../dist/text/locale.js';
import { loadNamedCards, makeTypos, mistype, namesOfOneCard, seededRandom } from './names-data.mjs';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

const shared = process.env.UNMORPH_TEST_SHARED ?? fileURLToPath(new URL('../../shared', import.meta.url));
const cards = loadNamedCards(shared, localeOfMtgjson);
const percent = (part, whole) => `${((100 * part) / whole).toFixed(2)}%`;

function cpuMilliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function megabytesHeld() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

async function build(label, from) {
  const held = megabytesHeld();
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const start = cpuMilliseconds();
  const index = await NameIndex.build(from);
  const cpu = cpuMilliseconds() - start;
  delay.disable();
  const names = from.reduce((sum, card) => sum + 1 + card.names.length, 0);
  const pauses = `pauses ${(delay.percentile(50) / 1e6).toFixed(0)} ms (longest ${(delay.max / 1e6).toFixed(0)})`;
  console.log(
    `\n${label}: ${names} names, ${cpu.toFixed(0)} ms CPU, ${pauses}, ${(megabytesHeld() - held).toFixed(0)} MB`,
  );
  return index;
}

function reportTypos(label, index, from, foreign) {
  const names = namesOfOneCard(from, { foreign });
  const runs = SEEDS.map((seed) => {
    const run = { own: 0, other: 0 };
    for (const { typed, card } of makeTypos(names, seed)) {
      const match = index.find(typed);
      if (match.card) run[match.card.name === card.name ? 'own' : 'other']++;
    }
    return run;
  });
  const summary = (field, worst) => {
    const counts = runs.map((run) => run[field]);
    const total = counts.reduce((sum, count) => sum + count);
    return `${percent(total, 2000 * runs.length)} (worst seed ${percent(worst(...counts), 2000)})`;
  };
  console.log(`  ${label}: own card ${summary('own', Math.min)}, another ${summary('other', Math.max)}`);
}

function reportSpokenNames(index) {
  const { cases } = JSON.parse(readFileSync(new URL('../test/fixtures/cases/spoken-names.json', import.meta.url)));
  const counts = { found: 0, 'offered first': 0, missed: 0, 'another card': 0 };
  for (const { name, card: meant } of cases) {
    const { card, candidates } = index.find(name);
    const isMeant = (card ?? candidates[0])?.name.split(' // ')[0] === meant;
    counts[card ? (isMeant ? 'found' : 'another card') : isMeant ? 'offered first' : 'missed']++;
  }
  const figures = Object.entries(counts).map(([outcome, count]) => `${count} ${outcome}`);
  console.log(`  ${cases.length} spoken names: ${figures.join(', ')}`);
}

async function reportPatch(index) {
  const start = cpuMilliseconds();
  for (const card of cards.slice(0, 100))
    await index.withNames([[card, [...card.names, { text: 'New', locale: 'ru' }]]]);
  console.log(`  a new name: ${((cpuMilliseconds() - start) / 100).toFixed(1)} ms CPU`);
}

function makeInputs(from) {
  const random = seededRandom(1);
  const some = (make) => Array.from({ length: 2000 }, () => make(from[random(from.length)].name));
  return {
    'whole name': some((name) => name),
    'one typo': some((name) => mistype(name, random)),
    'two typos': some((name) => mistype(mistype(name, random), random)),
    'first word': some((name) => name.split(' ')[0]),
    'common words': some(() => ['de la', 'of the', 'der', 'de de de de', 'e a de o'][random(5)]),
    '200 characters': some((name) => `${name} de la `.repeat(30).slice(0, 200)),
  };
}

function reportSpeed(index, from) {
  const time = (label, inputs, call) => {
    for (const input of inputs) call(input);
    const start = cpuMilliseconds();
    for (const input of inputs) call(input);
    console.log(`  ${label}: ${(((cpuMilliseconds() - start) * 1000) / inputs.length).toFixed(0)} µs`);
  };
  const inputs = makeInputs(from);
  for (const [label, names] of Object.entries(inputs)) time(label, names, (name) => index.find(name));
  const prefixes = inputs['whole name'].slice(0, 500).map((name) => name.slice(0, 3));
  time('autocomplete', prefixes, (prefix) => index.autocomplete(prefix, { limit: 20 }));
}

/** How often a card that is not loaded yet is taken for another. */
async function reportUnknownCards() {
  const isLeftOut = (_, at) => at % 10 === 0;
  const known = cards.filter((card, at) => !isLeftOut(card, at) && !isExtra(card));
  const index = await NameIndex.build(known);
  const unknown = cards
    .filter(isLeftOut)
    .filter((card) => !isExtra(card) && index.exact(card.name).status === 'NOT_FOUND');
  const mistaken = unknown.filter((card) => index.find(card.name).card);
  console.log(
    `  cards left out of the index that find another: ${percent(mistaken.length, unknown.length)} of ${unknown.length}`,
  );
}

/** New names from the first half of one real name and the second half of another in the same language. */
function tenTimesTheCards() {
  const random = seededRandom(1);
  const byLocale = new Map([['en', cards.map(({ name }) => name)]]);
  for (const { locale, text } of cards.flatMap(({ names }) => names)) {
    if (!byLocale.has(locale)) byLocale.set(locale, []);
    byLocale.get(locale).push(text);
  }
  const cross = (text, locale) => {
    const peers = byLocale.get(locale);
    const other = peers[random(peers.length)];
    return [text.slice(0, text.length >> 1), other.slice(other.length >> 1)].join('');
  };
  const invent = (card) => ({
    layout: card.layout,
    name: cross(card.name, 'en'),
    names: card.names.map((name) => ({ ...name, text: cross(name.text, name.locale) })),
  });
  return cards.concat(...Array.from({ length: 9 }, () => cards.map(invent)));
}

const index = await build('All languages', cards);
reportTypos('English typos', index, cards, false);
reportTypos('foreign typos', index, cards, true);
await reportUnknownCards();
reportSpokenNames(index);
await reportPatch(index);
reportSpeed(index, cards);

const englishOnly = cards.map((card) => ({ ...card, names: [] }));
reportTypos('English typos', await build('English only', englishOnly), englishOnly, false);

const many = tenTimesTheCards();
reportSpeed(await build('Ten times the cards', many), many);
