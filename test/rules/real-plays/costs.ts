import { castDown, castUp, graveyard, hand, pool, resolveTop, turnUp, up } from '../play.js';
import { asks, BEARS, disguised, FOR_MANA, ILLEGAL, is, manifested, morph, NEEDS_INFO, OF_B } from './step.js';

const paying = (mana, ...objects) => ({ players: pool(mana), objects });
const atLife = (life) => ({ players: [{ id: 'A', life }, { id: 'B' }], objects: [morph('c', 'Zombie Cutthroat')] });
const six = [1, 2, 3, 4, 5, 6].map((n) => graveyard(`g${n}`, 'Opt'));
const ids = six.map(({ id }) => id);
const breaker = disguised('c', 'Fugitive Codebreaker');
export const costs = [
  [
    'any three mana pay for a face-down cast',
    paying('{W}{U}{B}', hand('c', 'Exalted Angel')),
    [castDown('c'), { cost: '{3}', mana: '' }],
  ],
  ['two mana do not', paying('{W}{W}', hand('c', 'Exalted Angel')), [castDown('c'), ILLEGAL]],
  ['an empty pool is not an absent one', paying('', hand('c', 'Exalted Angel')), [castDown('c'), ILLEGAL]],
  [
    'megamorph is cast as morph',
    [hand('c', 'Den Protector')],
    [castDown('c'), is({ faceDown: 'MORPH' }, { assumes: /mana/i })],
  ],
  [
    'a land with disguise is cast',
    [hand('c', 'Branch of Vitu-Ghazi')],
    [castDown('c'), is({ types: ['Creature'], abilities: ['Ward {2}'] })],
  ],
  [
    'a morph card is not cast with disguise',
    [hand('c', 'Willbender')],
    [castDown('c', { using: 'DISGUISE' }), ILLEGAL],
  ],
  [
    'an unknown card needs its keyword',
    [hand('c')],
    [castDown('c'), NEEDS_INFO],
    [castDown('c', { using: 'DISGUISE' }), is({ faceDown: 'DISGUISE' })],
    [resolveTop(), is({ zone: 'BATTLEFIELD' })],
  ],
  ['no cast outside a main phase', { mainPhase: false, objects: [hand('c', 'Willbender')] }, [castDown('c'), ILLEGAL]],
  ['no cast without priority', { priority: 'B', objects: [hand('c', 'Willbender')] }, [castDown('c'), ILLEGAL]],
  ['no cast from a graveyard', [graveyard('c', 'Willbender')], [castDown('c'), ILLEGAL]],
  ["no cast from another's hand", [hand('c', 'Willbender', OF_B)], [castDown('c', { player: 'A' }), ILLEGAL]],
  [
    'no cast over a trigger',
    { objects: [hand('c', 'Willbender'), up('s', 'Soul Warden')], triggers: [{ source: 's' }] },
    [castDown('c'), ILLEGAL],
  ],
  [
    'a commander is cast face down',
    [up('c', 'Akroma, Angel of Fury', { zone: 'COMMAND' })],
    [castDown('c'), is({ zone: 'STACK' }, { assumes: /command/i })],
  ],
  [
    'Dream Chisel reduces the cast',
    paying('{U}{U}', hand('c', 'Willbender'), up('d', 'Dream Chisel')),
    [castDown('c'), { cost: '{2}' }],
  ],
  [
    "an opponent's Dream Chisel does not",
    [hand('c', 'Willbender'), up('d', 'Dream Chisel', OF_B)],
    [castDown('c'), { cost: '{3}' }],
  ],
  [
    'Thalia does not tax a face-down artifact',
    [hand('c', 'Whetwheel'), up('d', 'Thalia, Guardian of Thraben', OF_B)],
    [castDown('c'), { cost: '{3}' }],
  ],
  [
    'Sphere of Resistance taxes the cast, not the turning',
    [hand('c', 'Scornful Egotist'), up('d', 'Sphere of Resistance', OF_B)],
    [castDown('c'), { cost: '{4}' }],
    [resolveTop()],
    [turnUp('c'), { cost: '{U}' }],
  ],
  [
    'Goblin Warchief does not see a face-down Goblin',
    [hand('c', 'Skirk Marauder'), up('d', 'Goblin Warchief')],
    [castDown('c'), { cost: '{3}' }],
  ],
  [
    'Vedalken Orrery lets a morph be cast at any time',
    { activePlayer: 'B', objects: [hand('c', 'Willbender'), up('d', 'Vedalken Orrery')] },
    [castDown('c')],
  ],
  [
    'Exiled Doomsayer taxes morph, not a mana cost',
    [manifested('c', 'Willbender'), manifested('e', 'Willbender'), up('d', 'Exiled Doomsayer', OF_B)],
    [turnUp('c', { method: 'MORPH' }), { cost: '{3}{U}' }],
    [turnUp('e', FOR_MANA), { cost: '{1}{U}' }],
  ],
  ['a morph cost of {0}', paying('', morph('c', 'Proteus Machine')), [turnUp('c'), { cost: '{0}' }]],
  ['mana that is not spent stays', paying('{U}{G}', morph('c', 'Scornful Egotist')), [turnUp('c'), { mana: '{G}' }]],
  [
    'hybrid with generic',
    paying('{B}{R}{G}{G}', disguised('c', 'Shady Informant')),
    [turnUp('c'), { cost: '{2}{B/R}{B/R}', mana: '' }],
  ],
  ['hybrid needs its colors', paying('{B}{G}{G}{G}', disguised('c', 'Shady Informant')), [turnUp('c'), ILLEGAL]],
  [
    'two X are charged twice',
    paying('{R}{R}{R}{R}{R}', morph('c', 'Warbreak Trumpeter')),
    [turnUp('c'), { status: 'NEEDS_CHOICE' }],
    [turnUp('c', { x: 3 }), ILLEGAL],
    [turnUp('c', { x: 2 }), { cost: '{4}{R}', mana: '' }],
  ],
  ['X may be 0', [morph('c', 'Warbreak Trumpeter')], [turnUp('c', { x: 0 }), { cost: '{R}' }]],
  ['X joins the generic part', [disguised('c', "Aurelia's Vindicator")], [turnUp('c', { x: 2 }), { cost: '{5}{W}' }]],
  [
    'X carries into the trigger through the table',
    [morph('c', 'Bane of the Living')],
    [turnUp('c', { x: 2 })],
    [resolveTop(), { at: { c: { power: 2, toughness: 1 } } }],
  ],
  [
    'a manifested X creature gets no counters',
    [manifested('c', 'Endless One')],
    [turnUp('c', { x: 4 }), is({ zone: 'GRAVEYARD' })],
  ],
  [
    'Phyrexian mana is paid with life',
    paying('{C}{C}', manifested('c', 'Porcelain Legionnaire')),
    [turnUp('c'), { life: { A: 18 } }],
  ],
  ['twobrid mana', paying('{W}{U}{B}{R}{C}{C}', manifested('c', 'Reaper King')), [turnUp('c'), { mana: '' }]],
  ['{C} needs colorless mana', paying('{G}{G}{G}{G}', manifested('c', 'Thought-Knot Seer')), [turnUp('c'), ILLEGAL]],
  [
    'affinity does not reduce turning up',
    [manifested('c', 'Frogmite'), up('a', 'Ornithopter')],
    [turnUp('c'), { cost: '{4}' }],
  ],
  [
    'an adventurer pays its creature cost',
    [manifested('c', 'Bonecrusher Giant')],
    [turnUp('c'), is({ name: 'Bonecrusher Giant', manaValue: 3 }, { cost: '{2}{R}' })],
  ],
  ['all of a life total may be paid', atLife(5), [turnUp('c'), { life: { A: 0 }, lost: ['A'] }]],
  ['four life is too little', atLife(4), [turnUp('c'), ILLEGAL]],
  [
    'a changeling is a Zombie to discard',
    [morph('c', 'Putrid Raptor'), hand('z', 'Nameless Inversion'), hand('b', BEARS), hand('o', 'Gravecrawler', OF_B)],
    [turnUp('c'), asks('z')],
    [turnUp('c', { payWith: ['b'] }), ILLEGAL],
    [turnUp('c', { payWith: ['o'] }), ILLEGAL],
    [turnUp('c', { payWith: ['z'] }), { at: { z: { zone: 'GRAVEYARD' } } }],
  ],
  ['nothing to discard', [morph('c', 'Gathan Raiders')], [turnUp('c'), ILLEGAL]],
  [
    'an unknown card is any card',
    [morph('c', 'Gathan Raiders'), hand('h')],
    [turnUp('c', { payWith: ['h'] }), { at: { h: { zone: 'GRAVEYARD' } }, assumes: /Hellbent/ }],
  ],
  [
    'an unknown card may be no Zombie',
    [morph('c', 'Putrid Raptor'), hand('h')],
    [turnUp('c', { payWith: ['h'] }), NEEDS_INFO],
  ],
  [
    'too many cards',
    [morph('c', 'Gathan Raiders'), hand('h', 'Opt'), hand('i', 'Opt')],
    [turnUp('c', { payWith: ['h', 'i'] }), ILLEGAL],
  ],
  [
    'colors in hand: split, hybrid, devoid, adventure',
    [
      morph('c', "Dragon's Eye Savants"),
      hand('s', 'Fire // Ice'),
      hand('h', "Judge's Familiar"),
      hand('d', 'Eldrazi Skyspawner'),
      hand('i', 'Island'),
      hand('v', 'Ancestral Vision'),
    ],
    [turnUp('c'), asks('s', 'h', 'v')],
  ],
  [
    'a revealed card is seen by all',
    [morph('c', 'Temur Charger'), hand('h', BEARS), hand('s', 'Counterspell')],
    [
      turnUp('c', { payWith: ['h'] }),
      { had: { REVEALED: ['h'] }, shows: [BEARS], secret: ['Counterspell'] },
      { viewer: 'B' },
    ],
  ],
  [
    'a manifested Mountain is no Mountain',
    [morph('c', 'Skirk Volcanist'), up('m', 'Taiga'), manifested('n', 'Mountain')],
    [turnUp('c'), ILLEGAL],
  ],
  [
    'Blood Moon makes Mountains to sacrifice',
    [morph('c', 'Skirk Volcanist'), up('m', 'Tundra'), up('n', 'Bayou'), up('b', 'Blood Moon', OF_B)],
    [turnUp('c'), asks('m', 'n')],
  ],
  [
    'a stolen Island goes to its owner',
    [morph('c', 'Fathom Seer'), up('m', 'Island', { owner: 'B', controller: 'A', tapped: true }), up('n', 'Tundra')],
    [turnUp('c', { payWith: ['m', 'n'] }), { at: { m: { zone: 'HAND', controller: 'B', tapped: false } } }],
  ],
  [
    'a face-down Bird is no Bird',
    [morph('c', 'Raven Guild Initiate'), morph('b', 'Monastery Flock')],
    [turnUp('c'), ILLEGAL],
  ],
  [
    'a face-down creature made a Bird is revealed as it returns',
    {
      objects: [morph('c', 'Raven Guild Initiate'), morph('b', 'Willbender')],
      effects: [{ objects: ['b'], addsTypes: ['Bird'] }],
    },
    [turnUp('c', { payWith: ['b'] }), { had: { REVEALED: ['b'] } }],
  ],
  [
    'Gift of Doom sacrifices another',
    [morph('c', 'Gift of Doom'), morph('b', 'Willbender')],
    [turnUp('c'), asks('b')],
    [turnUp('c', { payWith: ['c'] }), ILLEGAL],
    [turnUp('c', { payWith: ['b'] }), is({ zone: 'GRAVEYARD' }, { had: { REVEALED: ['b'] } })],
  ],
  [
    'Codebreaker counts a split card once, and no adventurer',
    [
      breaker,
      graveyard('a', 'Fire // Ice'),
      graveyard('b', 'Bonecrusher Giant'),
      graveyard('d', 'Opt', OF_B),
      graveyard('e', 'Valakut Awakening'),
    ],
    [turnUp('c'), { cost: '{3}{R}' }],
  ],
  ['Codebreaker never costs less than {R}', [breaker, ...six], [turnUp('c'), { cost: '{R}' }]],
  [
    "Codebreaker's mana cost is not reduced",
    [manifested('c', 'Fugitive Codebreaker'), ...six],
    [turnUp('c'), asks('DISGUISE', 'MANA_COST')],
    [turnUp('c', FOR_MANA), { cost: '{1}{R}' }],
  ],
  [
    "a stolen Codebreaker counts its controller's graveyard",
    [{ ...breaker, controller: 'B' }, ...six],
    [turnUp('c'), { cost: '{5}{R}' }],
  ],
  [
    'Oculus is cast for mana and six cards',
    paying('{U}{U}{U}', hand('c', 'Abhorrent Oculus'), ...six),
    [castUp('c'), asks(...ids)],
    [castUp('c', { payWith: ids.slice(1) }), ILLEGAL],
    [castUp('c', { payWith: ids }), { mana: '', at: { g1: { zone: 'EXILE' } } }],
    [resolveTop(), is({ zone: 'BATTLEFIELD', power: 5 })],
  ],
  [
    'Oculus in a graveyard does not exile itself',
    [graveyard('c', 'Abhorrent Oculus'), ...six.slice(1)],
    [castUp('c', { withoutPayingManaCost: true }), ILLEGAL],
  ],
  [
    'a choice of ways ignores the pool',
    paying('{U}', manifested('c', 'Scornful Egotist')),
    [turnUp('c'), asks('MORPH', 'MANA_COST')],
  ],
];
