// No card's text is passed over: each sentence is either read into something that the judge acts on, or named.
import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from '@jest/globals';
import { cardSource, resolveAction } from '../../src/rules/index.js';
import { APPLIED_KEYWORDS, COMBAT_KEYWORDS } from '../../src/rules/oracle/keywords.js';
import { printed } from '../../src/rules/oracle/printed.js';
import { effectOfAbility, effectOfSpell } from '../../src/rules/wordings/effect.js';
import { describeWithData, readJsonLines } from '../support/shared-data.js';

const LISTED = JSON.parse(
  readFileSync(new URL('../fixtures/cases/face-down-cards.json', import.meta.url), 'utf8'),
).cards;
const READINGS = [
  'faceDown',
  'quality',
  'trigger',
  'continuous',
  'law',
  'activation',
  'arrival',
  'additionalCost',
  'spellEffect',
];

const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
const facesOf = (card) => [printed(card).front, printed(card).back ?? []].flat();
const isRead = (ability) =>
  READINGS.some((part) => ability[part]) ||
  COMBAT_KEYWORDS.has(ability.keyword) ||
  APPLIED_KEYWORDS.has(ability.keyword);

function scriptsOf(face) {
  const stacked = face.abilities.filter(({ trigger, activation }) => trigger || activation?.cost);
  const effects = stacked.map(({ text }) => effectOfAbility(text, face.name));
  return [...effects, effectOfSpell(face)].flatMap(({ scripts }) => scripts).filter(({ text }) => text);
}

/** What a verdict may have to quote, or to take as met. */
function leftOf(face) {
  const doubtful = ({ trigger, activation }) =>
    trigger?.conditional || trigger?.unread.length || activation?.conditional || (activation && !activation.cost);
  return [
    ...face.abilities.flatMap((ability) => ability.unapplied?.text ?? (doubtful(ability) ? ability.text : [])),
    ...scriptsOf(face).flatMap(({ unapplied }) => unapplied ?? []),
  ];
}

/** The card's abilities as a player meets them: on the battlefield or the stack, and then each one resolving. */
function* playsOf(card) {
  const { types, abilities } = printed(card).front;
  const isSpell = types.includes('Instant') || types.includes('Sorcery');
  const zone = isSpell ? 'STACK' : types.includes('Plane') ? 'COMMAND' : 'BATTLEFIELD';
  const objects = [
    { id: 'c', card: card.id, zone, counters: isSpell ? [] : ['+1/+1', 'loyalty'].map((kind) => ({ kind, count: 9 })) },
    ...['A', 'B'].flatMap((owner) => [
      { id: `up${owner}`, card: 'Ornithopter', owner },
      { id: `down${owner}`, card: 'Pine Walker', faceDown: 'MORPH', owner },
      { id: `dead${owner}`, card: 'Grizzly Bears', zone: 'GRAVEYARD', owner },
      ...[1, 2, 3, 4].map((at) => ({ id: `top${at}${owner}`, card: 'Island', zone: 'LIBRARY', owner })),
    ]),
  ];
  if (!isSpell) yield { table: { objects }, action: { look: { object: 'c' } } };
  const stacked = abilities.filter(({ trigger, activation }) => trigger || activation);
  const stacks = isSpell ? [[]] : stacked.map(({ text }) => [{ source: 'c', ability: text }]);
  for (const triggers of stacks) yield { table: { objects, triggers }, action: { resolveTop: {} } };
}

/** Every verdict that the first answers to its first question lead to, each later question taking its first answer. */
function verdictsOf(input, cards, answers = []) {
  const verdict = resolveAction({ ...input, answers }, cards);
  if (verdict.status !== 'NEEDS_CHOICE') return [verdict];
  const count = Math.max(verdict.question.least, 1);
  const starts = verdict.options.slice(count - 1, answers.length === 0 ? count + 3 : count);
  return starts.flatMap((_, at) => verdictsOf(input, cards, [...answers, verdict.options.slice(at, at + count)]));
}

describeWithData('a sweep of card text', () => {
  let cards;
  let all;
  beforeAll(() => {
    const rows = readJsonLines('data/scryfall/oracle-cards.jsonl.gz');
    cards = cardSource(rows);
    all = rows.map(({ oracle_id: id }) => cards.find(id));
  });

  test('every word of every card is in an ability, which is read or named', () => {
    const faults = all.flatMap((card) => {
      const abilities = facesOf(card).flatMap((face) => face.abilities);
      const kept = new Set(abilities.flatMap(({ text }) => wordsOf(text)));
      // An adventure or a flipped half is no part of the permanent, and a verdict says which face it casts.
      const faces = card.layout === 'split' || printed(card).back ? card.faces : card.faces.slice(0, 1);
      const words = faces.flatMap((face) =>
        face.typeLine ? wordsOf(face.oracleText?.replace(/\([^()]*\)/g, '') ?? '') : [],
      );
      return [
        ...words.filter((word) => !kept.has(word) && word !== 'and'),
        ...abilities.filter((ability) => !isRead(ability) && !ability.unapplied).map(({ text }) => text),
      ].map((text) => `${card.name}: ${text}`);
    });
    expect(faults).toEqual([]);
    expect(all.length).toBeGreaterThan(30_000);
  });

  test('what every spell or ability does is carried out or named, and no part is both', () => {
    const faults = all
      .flatMap(facesOf)
      .flatMap(scriptsOf)
      .filter(({ text, steps, unapplied }) =>
        unapplied === undefined
          ? steps.length === 0
          : !text.includes(unapplied) || (unapplied === text) !== (steps.length === 0),
      );
    expect(faults.map(({ text }) => text)).toEqual([]);
  });

  test('of the cards about face-down permanents most are applied whole, and verdicts quote the rest', () => {
    const silent = [];
    let whole = 0;
    for (const { name } of LISTED) {
      const card = cards.find(name);
      const left = leftOf(printed(card).front);
      const verdicts = [...playsOf(card)].flatMap((input) => verdictsOf(input, cards));
      const notes = verdicts.flatMap(({ assumptions }) => assumptions).filter((note) => note.includes('(c)'));
      const isNamed = notes.some((note) => note.startsWith('Not applied'));
      if (left.length === 0 && !isNamed) whole += 1;
      silent.push(
        ...left.filter((text) => !notes.some((note) => note.includes(text))).map((text) => `${name}: ${text}`),
      );
    }
    expect(silent).toEqual([]);
    expect(LISTED).toHaveLength(234);
    expect(whole).toBeGreaterThanOrEqual(197);
  });
});
