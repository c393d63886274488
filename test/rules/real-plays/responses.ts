// What happens between a trigger and its resolution, and what is remembered from before an event.
import { castUp, hand, move, pool, resolveTop, turnDown, turnUp, up } from '../play.js';
import {
  activate,
  BEARS,
  BY_EFFECT,
  casts,
  counters,
  DEAD,
  deck,
  disguised,
  END_TURN,
  ILLEGAL,
  is,
  manifested,
  morph,
  OF_B,
  resolves,
  resolvesOn,
  sized,
} from './step.js';

const ON_BATTLEFIELD = { zone: 'BATTLEFIELD' };
const forest = (id, card) => ({ id, card, faceDown: 'EFFECT', faceDownAs: 'Forest land' });
const efreet = morph('c', 'Efreet Weaponmaster');
const UNDECLARED = { assumes: /no `targets`/ };

export const responses = [
  [
    'Bonecrusher Giant burns the controller of the spell, and not its own',
    [up('c', 'Bonecrusher Giant // Stomp', OF_B), hand('s', 'Shock')],
    casts('s', 'c'),
    resolves({}, { life: { A: 18, B: 20 } }),
  ],
  [
    'a second "if you do" asks about the "may" before it',
    [up('r', 'Raccoon Rallier'), morph('c', 'Pine Walker', OF_B), hand('s', 'Take Out the Trash'), ...deck()],
    casts('s', 'c'),
    resolves({ c: DEAD, A1: { zone: 'LIBRARY' } }),
  ],
  [
    'Mimic Vat keeps the manifested card that it has just exiled',
    [up('v', 'Mimic Vat'), manifested('c', 'Opt'), { id: 'x', card: BEARS, zone: 'EXILE', exiledBy: 'v' }],
    [move('c', 'GRAVEYARD')],
    [resolveTop(), { at: { c: { zone: 'EXILE' }, x: DEAD } }],
  ],
  [
    'what follows a payment is not done without it',
    { players: pool(''), objects: [up('t', 'Timothar, Baron of Bats'), up('c', 'Vampire Nighthawk')] },
    [move('c', 'GRAVEYARD')],
    [resolveTop(), is(DEAD)],
  ],
  [
    'an "if you do" within a delayed trigger is named',
    { objects: [up('c', 'Shifty Doppelganger'), hand('b', BEARS)] },
    [activate('c')],
    [resolveTop(), is({ zone: 'EXILE' }, { assumes: /Not applied/ })],
  ],
  [
    'a bonus for each other creature than the enchanted one is named',
    [morph('c', 'Sagu Mauler'), up('a', 'Vampirism', { attachedTo: 'c' })],
    [turnUp('c'), { assumes: /for each other creature/ }],
  ],
  [
    'a shield counter is named',
    [morph('c', 'Pine Walker', counters('shield', 1)), hand('s', 'Murder')],
    casts('s', 'c'),
    [resolveTop(), { assumes: /shield counter/ }],
  ],
  [
    'a stun counter is named',
    [up('p', 'Pine Walker'), morph('c', 'Sagu Mauler', { tapped: true, ...counters('stun', 1) })],
    [turnUp('c')],
    [resolveTop(), { assumes: /stun counter/ }],
  ],

  [
    'Tunnel Tipster does not count a face-down Forest',
    [up('c', 'Tunnel Tipster'), up('y', 'Yedora, Grave Gardener'), up('b', BEARS)],
    [move('b', 'GRAVEYARD')],
    resolves({ b: { types: ['Land'] } }),
    [END_TURN, { triggers: 0 }],
  ],
  [
    'Oblivious Bookworm counts a face-down Forest',
    [up('c', 'Oblivious Bookworm'), up('y', 'Yedora, Grave Gardener'), up('b', BEARS), ...deck()],
    [move('b', 'GRAVEYARD')],
    resolves(),
    [END_TURN],
    resolves({ A1: { zone: 'HAND' } }),
  ],
  [
    'Salt Road Ambushers sees a Forest turn up as a creature, and the ruling against that is named',
    [up('s', 'Salt Road Ambushers'), forest('c', 'Sagu Mauler')],
    [turnUp('c'), { sources: ['s'], assumes: /was no creature/ }],
    resolves({ c: sized(8, 8) }),
  ],
  [
    'Salt Road Ambushers ignores a land that turns up',
    [up('s', 'Salt Road Ambushers'), morph('c', 'Zoetic Cavern')],
    [turnUp('c'), { triggers: 0 }],
  ],
  [
    "a trigger's only target is blinked, and is a target no longer",
    [efreet, up('b', BEARS), hand('s', 'Cloudshift')],
    [turnUp('c')],
    casts('s', 'b'),
    resolves(),
    resolves({ b: sized(2, 2) }),
  ],
  [
    'a trigger keeps its only target when another creature comes',
    [efreet, up('b', BEARS), hand('n', 'Hill Giant')],
    [turnUp('c')],
    [move('n', 'BATTLEFIELD')],
    [resolveTop('n'), ILLEGAL],
    resolves({ b: sized(5, 2), n: sized(3, 3) }),
  ],
  [
    "a trigger's only target leaves, and a morph that turns up does not take its place",
    [morph('c', 'Hidden Dragonslayer'), up('b', 'Craw Wurm', OF_B), morph('m', 'Pine Walker', OF_B)],
    [turnUp('c')],
    [move('b', 'HAND')],
    [turnUp('m')],
    resolves(),
    resolves({ m: ON_BATTLEFIELD }),
  ],
  [
    'a response that takes away one of two possible targets is named',
    [efreet, up('b', BEARS), up('n', 'Hill Giant')],
    [turnUp('c')],
    [move('b', 'HAND'), UNDECLARED],
  ],
  [
    'so is ward that a possible target loses by turning up',
    [morph('c', 'Icefeather Aven'), disguised('d', 'Nightdrinker Moroii', OF_B)],
    [turnUp('c')],
    [turnUp('d'), UNDECLARED],
  ],
  [
    'a response that leaves the possible targets alone needs no note',
    [efreet, up('b', BEARS), up('n', 'Hill Giant'), up('l', 'Island')],
    [turnUp('c')],
    [move('l', 'HAND'), { assumptions: [] }],
  ],
  [
    "Printlifter Ooze's token has its counters as it enters",
    [morph('c', 'Printlifter Ooze'), up('m', 'Mentor of the Meek'), up('b', BEARS)],
    [turnUp('c')],
    resolves({ token1: sized(3, 3) }, { triggers: 0 }),
  ],
  [
    'Control Magic turned face down gives its creature back',
    [up('a', 'Control Magic', { attachedTo: 'c' }), morph('c', 'Pine Walker', { ...OF_B, controller: 'A' })],
    [turnDown('a'), is({ controller: 'B' })],
  ],
  [
    'Control Magic that the table leaves without effect is named',
    [morph('c', 'Sagu Mauler'), up('a', 'Control Magic', { ...OF_B, attachedTo: 'c' })],
    [turnUp('c'), { assumes: /You control enchanted creature/ }],
  ],
  [
    'Equipment that moves is newer than Humility',
    [up('e', 'Cursed Windbreaker'), up('h', 'Humility'), manifested('c', BEARS)],
    [activate('e')],
    resolves({ c: { abilities: ['Flying'] } }),
  ],
  [
    'Humility that turns up is newer than an Aura',
    [manifested('h', 'Humility'), up('c', BEARS), up('a', 'Flight', { attachedTo: 'c' })],
    [turnUp('h', BY_EFFECT), is({ abilities: [] })],
  ],
  [
    'players sacrifice at once, so Blood Artist sees the morph go',
    [up('a', 'Blood Artist'), morph('c', 'Pine Walker', OF_B), hand('s', 'Innocent Blood')],
    casts('s'),
    resolves({ c: DEAD }, { sources: ['a', 'a'] }),
  ],
  [
    'the owner of two cards that Unidentified Hovership exiled manifests dread once',
    [
      up('h', 'Unidentified Hovership'),
      ...['x', 'y'].map((id) => ({ id, card: BEARS, zone: 'EXILE', exiledBy: 'h', ...OF_B })),
      ...deck('B'),
    ],
    [move('h', 'GRAVEYARD')],
    resolvesOn(['B1'], { B1: ON_BATTLEFIELD, B3: { zone: 'LIBRARY' } }),
  ],
  [
    'Clever Impersonator enters with the loyalty of what it copies',
    [up('p', 'Jace Beleren', { ...OF_B, ...counters('loyalty', 1) }), hand('c', 'Clever Impersonator')],
    [castUp('c')],
    [resolveTop('p'), is({ ...ON_BATTLEFIELD, ...counters('loyalty', 3) })],
  ],
];
