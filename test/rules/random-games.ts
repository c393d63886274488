// Random tables, and random actions that are mostly aimed at something they could work on.
import fc from 'fast-check';
import { CARD_NAMES } from './cards.js';

const often = (value, otherwise) => fc.oneof({ arbitrary: value, weight: 3 }, { arbitrary: otherwise, weight: 1 });
const seldom = (value) => often(fc.constant(undefined), value);

/** Those whose text asks, looks or acts, which would else be too rare among the rest. */
const BUSY =
  'Refusal,Two Roads,Loan,Loan,Study,Study,Day Side,Seeker,Scroll,Spyglass,Mist,Shrieker,Zealot,Gardener,Watcher,Breeding Morph,Burning Morph,Blade,Blade,Lightform,Lightform,Morph Aura,Copying Morph,Day Side,Riddle Morph'.split(
    ',',
  );

export const anyCard = fc.option(
  fc.oneof(fc.constantFrom(...CARD_NAMES), { arbitrary: fc.constantFrom(...BUSY), weight: 2 }),
  { nil: undefined, freq: 12 },
);

const object = fc.record({
  card: anyCard,
  zone: often(
    fc.constantFrom('BATTLEFIELD', 'BATTLEFIELD', 'HAND', 'LIBRARY'),
    fc.constantFrom('LIBRARY', 'GRAVEYARD', 'STACK', 'EXILE'),
  ),
  owner: often(fc.constant(0), fc.nat(7)),
  controller: seldom(fc.nat(7)),
  faceDown: fc.oneof(
    fc.constant(undefined),
    fc.constantFrom('MORPH', 'DISGUISE', 'MANIFEST', 'MANIFEST', 'CLOAK', 'EFFECT'),
  ),
  tapped: fc.boolean(),
  damage: seldom(fc.nat(1)),
  counters: seldom(fc.constantFrom('+1/+1', '-1/-1', 'flying').map((kind) => [{ kind, count: 1 }])),
  host: seldom(fc.nat(20)),
});

const effect = fc.record({
  on: fc.nat(20),
  onlyWhile: seldom(fc.constantFrom('FACE_UP', 'FACE_DOWN')),
  does: fc.constantFrom(
    { losesAllAbilities: true },
    { cantBeTurnedFaceUp: true },
    { gainsAbilities: ['Hexproof', 'Morph {1}'] },
    { addsTypes: ['Bird', 'Aura'] },
    { setsColors: ['B'] },
    { setsPowerToughness: { power: 0, toughness: 1 } },
    { becomesCopyOf: 'Mega Morph' },
    { becomesCopyOf: 'Morph Land' },
  ),
});

function tableOf({ seats, mana, life, objects, effects }) {
  const players = Array.from({ length: seats }, (_, at) => ({ id: `p${at}`, mana, life }));
  const placed = objects.map(({ owner, controller, faceDown, host, ...rest }, at) => {
    const inPlay = rest.zone === 'BATTLEFIELD' || rest.zone === 'STACK';
    const hostAt = host % objects.length;
    const isAimed = hostAt !== at && objects[hostAt]?.zone === 'BATTLEFIELD';
    return {
      ...rest,
      id: `o${at}`,
      owner: `p${owner % seats}`,
      controller: inPlay && controller !== undefined ? `p${controller % seats}` : undefined,
      faceDown: inPlay ? faceDown : undefined,
      attachedTo: isAimed && rest.zone === 'BATTLEFIELD' ? `o${hostAt}` : undefined,
      targets: isAimed && rest.zone === 'STACK' ? [`o${hostAt}`] : undefined,
    };
  });
  const declared = effects.map(({ on, onlyWhile, does }) => ({
    objects: [`o${on % placed.length}`],
    onlyWhile,
    ...does,
  }));
  return { players, objects: placed, effects: declared };
}

export const anyTable = fc
  .record({
    seats: often(fc.integer({ min: 2, max: 3 }), fc.integer({ min: 4, max: 8 })),
    mana: seldom(fc.constant('{W}{U}{B}{R}{G}{G}{C}')),
    life: seldom(fc.constant(5)),
    objects: fc.array(object, { minLength: 4, maxLength: 16, size: 'max' }),
    effects: fc.array(effect, { maxLength: 3 }),
  })
  .map(tableOf);

const KINDS = [
  ...['turnFaceUp', 'turnFaceUp', 'turnFaceUp', 'turnFaceUp', 'resolveTop', 'resolveTop', 'resolveTop', 'resolveTop'],
  ...['castFaceDown', 'castFaceDown', 'castFaceUp', 'castFaceUp', 'manifest', 'cloak', 'manifestDread', 'turnFaceDown'],
  ...['transform', 'move', 'look', 'target', 'compareNames', 'leaveGame', 'endGame'],
  ...['activate', 'activate', 'activate', 'endTurn'],
];

export const anyPlans = fc.array(
  fc.record({
    kind: fc.constantFrom(...KINDS),
    first: fc.nat(99),
    second: fc.nat(99),
    seat: seldom(fc.nat(7)),
    isDetailed: fc.boolean(),
    method: fc.constantFrom(undefined, undefined, 'MORPH', 'DISGUISE', 'MANA_COST', 'EFFECT'),
    to: fc.constantFrom('GRAVEYARD', 'HAND', 'LIBRARY', 'EXILE', 'BATTLEFIELD', 'STACK'),
  }),
  { minLength: 4, maxLength: 14, size: 'max' },
);

const plan = (kind) => ({
  kind,
  first: 0,
  second: 1,
  seat: undefined,
  isDetailed: false,
  method: undefined,
  to: 'HAND',
});
const opening = (kind, ...objects) => [
  {
    objects: objects.map((each, at) => ({ id: `o${at}`, zone: 'BATTLEFIELD', owner: 'p0', ...each })),
    players: [{ id: 'p0' }, { id: 'p1' }],
  },
  [plan(kind), plan('resolveTop')],
];

/** Games that take a rare card and a rare action together, which a few hundred random ones may lack. */
export const RARE_GAMES = [
  opening('transform', { card: 'Day Side' }),
  opening('turnFaceUp', { card: 'Riddle Morph', faceDown: 'MORPH' }),
  opening('activate', { card: 'Blade' }, { card: 'Plain Morph', faceDown: 'MORPH' }),
];

/** It looks at zones and face-down causes only, so it is the same for tables that differ in hidden cards. */
export function actionFor(
  { objects, players, triggers = [] },
  { kind: planned, first, second, seat, isDetailed, method, to },
) {
  const pick = (index, test = (_) => true) => {
    const fitting = objects.some(test) ? objects.filter(test) : objects;
    return fitting[index % fitting.length]?.id;
  };
  const isWaiting = triggers.length > 0 || objects.some(({ zone }) => zone === 'STACK');
  const starts = planned === 'resolveTop' && first % 4 > 0 ? ['castFaceUp', 'activate'][first % 2] : planned;
  const kind = isWaiting ? (second % 2 ? 'resolveTop' : planned) : starts;
  const player = seat === undefined ? undefined : players[seat % players.length].id;
  if (objects.length === 0) return { endGame: {} };
  const inZone = (wanted) => (each) => each.zone === wanted;
  const some = (test?) => (isDetailed ? [pick(second, test)] : undefined);
  const onPermanent = { object: pick(first, inZone('BATTLEFIELD')), player };
  const faceUp = { object: pick(first, (each) => each.zone === 'BATTLEFIELD' && !each.faceDown), player };
  const fields = {
    transform: faceUp,
    castFaceDown: { object: pick(first, inZone('HAND')), player, using: isDetailed ? 'MORPH' : undefined },
    castFaceUp: {
      object: pick(first, inZone('HAND')),
      player,
      x: 1,
      withoutPayingManaCost: isDetailed,
      targets: second % 5 ? undefined : some(),
    },
    turnFaceUp: {
      object: pick(first, (each) => each.faceDown),
      player,
      method,
      x: isDetailed ? 1 : undefined,
      payWith: second % 3 ? undefined : some(),
      choice: some()?.[0],
    },
    resolveTop: { choose: second % 3 ? undefined : some() },
    manifest: { player, count: 1 + (second % 2) },
    cloak: { player, objects: some(inZone('HAND')) },
    manifestDread: { player, choose: some(inZone('LIBRARY')) },
    move: { object: pick(first), to },
    look: { object: pick(first), player },
    compareNames: { first: pick(first), second: pick(second) },
    activate: { ...faceUp, x: 1 },
    endTurn: {},
    leaveGame: { player },
    endGame: {},
  };
  return { [kind]: fields[kind] ?? onPermanent };
}

/** The same input with an answer to what the verdict asks, picked by the plan. */
export function answered(input, { asks, options, question }, { second }) {
  const count = question ? question.least + (second % (question.most - question.least + 1)) : 1;
  const picked = options.map((_, at) => options[(at + second) % options.length]).slice(0, count);
  if (asks === 'answers') return { ...input, answers: [...(input.answers ?? []), picked] };
  const [[kind, fields]] = Object.entries<object>(input.action);
  return { ...input, action: { [kind]: { ...fields, [asks]: asks === 'x' ? 1 : question ? picked : picked[0] } } };
}
