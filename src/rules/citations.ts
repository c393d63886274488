// Every Comprehensive Rules number that the judge cites. Numbers move between editions, so they stand here alone.

export const EDITION = '2026-08-07';

const NUMBERS = {
  'morph-cast': ['702.37a', '702.37c'],
  'disguise-cast': ['702.168a', '702.168b'],
  'face-down-spell': ['708.4', '118.9', '202.3a'],
  'face-down-characteristics': ['708.2', '702.37c', '701.40a'],
  'disguise-ward': ['702.168a'],
  'effects-apply-on-top': ['613.1', '613.2b'],
  'no-name': ['201.2a'],
  'morph-turn-up': ['702.37e'],
  'disguise-turn-up': ['702.168d'],
  'manifest-turn-up': ['701.40b'],
  'manifest-reads-the-card': ['701.40b'],
  'special-action': ['116.2b'],
  'spell-stays-down': ['708.7'],
  'manifested-morph': ['701.40c', '701.40d'],
  'lost-abilities': ['702.37e', '702.168d'],
  'manifest-without-abilities': ['701.40b'],
  'instant-sorcery-stays-down': ['701.40g'],
  'no-enters-trigger': ['708.8'],
  'same-permanent': ['708.8', '110.5'],
  'attachments-stay': ['708.8', '110.5'],
  'legality-rechecked': ['704.5m', '704.5n', '608.2b'],
  'tapped-unchanged': ['110.5c'],
  'look-at-own': ['708.5'],
  'look-at-others': ['708.5'],
  'reveal-leaving-battlefield': ['708.9'],
  'reveal-leaving-stack': ['708.9'],
  'reveal-leaving-game': ['708.9'],
  'keep-apart': ['708.6'],
  'track-cause': ['708.6'],
  'double-faced-manifested': ['712.15', '712.15a'],
  'double-faced-front': ['712.8a', '712.15a'],
  'double-faced-stays-up': ['712.16'],
  'manifest-dread': ['701.62a'],
  'dread-short-library': ['701.62a', '609.3'],
  'dread-still-triggers': ['701.62b'],
  'additional-cost': ['118.8', '118.9d'],
  'empty-hand-draw': ['609.3'],
  'form-empty-library': ['704.5m'],
  'cast-timing': ['302.1', '117.1a'],
  'no-permission': ['702.37d', '702.168c'],
  manifest: ['701.40a'],
  cloak: ['701.58a'],
  ward: ['702.21a'],
  'turned-down-by-effect': ['708.2a'],
  'already-down': ['708.2b'],
  'enters-face-down': ['708.3'],
  'face-down-copy': ['708.10', '707.3'],
  'as-turned-up': ['708.11'],
  'state-based-actions': ['704.3'],
  'pay-in-full': ['118.3'],
  'cost-reduction': ['118.7a'],
  'leaving-player': ['800.4a'],
  megamorph: ['702.37b'],
  'x-in-cost': ['107.3d', '702.37f', '702.168e'],
  'no-mana-cost': ['701.40b', '202.1b'],
  'turned-up-by-effect': ['708.8'],
  'cannot-turn-up': ['101.2'],
  priority: ['117.1'],
  casting: ['601.2'],
  resolving: ['608.2'],
  targeting: ['115.1'],
  triggering: ['603.2'],
  transforming: ['701.27a'],
  'changing-zones': ['400.7'],
  'hidden-zones': ['400.2'],
  'game-over': ['104.1'],
} as const;

export type Topic = keyof typeof NUMBERS;

export const TOPICS = Object.keys(NUMBERS) as readonly Topic[];

/** Single rules within a topic, for a verdict that rests on just that part of it. */
const CLAUSES = {
  'face-down-body': ['face-down-characteristics', '708.2'],
  'morph-besides-manifest': ['manifested-morph', '701.40c'],
  'disguise-besides-manifest': ['manifested-morph', '701.40d'],
  'cloak-turn-up': ['cloak', '701.58b'],
  'morph-besides-cloak': ['cloak', '701.58c'],
  'disguise-besides-cloak': ['cloak', '701.58d'],
  'cloaked-instant': ['instant-sorcery-stays-down', '701.58g'],
  'only-what-allows-it': ['special-action', '708.7'],
  'ability-layer': ['lost-abilities', '613.1f'],
  'illegal-aura': ['legality-rechecked', '704.5m'],
  'illegal-equipment': ['legality-rechecked', '704.5n'],
  'illegal-targets': ['legality-rechecked', '608.2b'],
  'protection-from-aura': ['legality-rechecked', '702.16c'],
  'protection-from-equipment': ['legality-rechecked', '702.16d'],
  'no-life': ['state-based-actions', '704.5a'],
  'empty-draw': ['state-based-actions', '704.5b'],
  'no-toughness': ['state-based-actions', '704.5f'],
  'lethal-damage': ['state-based-actions', '704.5g'],
  'no-loyalty': ['state-based-actions', '704.5i'],
  'legend-rule': ['state-based-actions', '704.5j'],
  'world-rule': ['state-based-actions', '704.5k'],
  'cannot-be-attached': ['state-based-actions', '704.5p'],
  'counters-cancel': ['state-based-actions', '704.5q'],
  'siege-with-no-defense': ['state-based-actions', '704.5v'],
  'no-defense': ['state-based-actions', '704.5w'],
  'pay-life': ['pay-in-full', '119.4'],
  'total-cost': ['cost-reduction', '601.2f'],
  'last-player-wins': ['leaving-player', '104.2a'],
  'x-in-spell': ['casting', '107.3a'],
  'may-cast': ['casting', '601.3'],
  unpayable: ['casting', '118.6'],
  'land-is-played': ['casting', '305.9'],
  'split-second': ['casting', '702.61a'],
  'top-of-stack': ['resolving', '405.5'],
  'permanent-spell': ['resolving', '608.3'],
  'as-much-as-possible': ['resolving', '609.3'],
  counters: ['effects-apply-on-top', '122.1a'],
  hexproof: ['targeting', '702.11b'],
  shroud: ['targeting', '702.18a'],
  protection: ['targeting', '702.16b'],
  'no-target': ['targeting', '603.3d'],
  'nothing-to-transform': ['transforming', '701.27c'],
  'instant-cannot-enter': ['changing-zones', '400.4a'],
} as const satisfies Record<string, readonly [Topic, string]>;

/** What a verdict can rest on: a whole topic, or one rule of it. */
export type Basis = Topic | keyof typeof CLAUSES;

export interface RuleCitation {
  readonly number: string;
  readonly summary: string;
  /** The date of the Comprehensive Rules that `number` is from. */
  readonly edition: string;
  readonly topic: Topic;
}

export const isTopic = (id: string): id is Topic => Object.hasOwn(NUMBERS, id);

export const topicOf = (basis: Basis): Topic => (isTopic(basis) ? basis : CLAUSES[basis][0]);

export const numbersOf = (basis: Basis): readonly string[] => (isTopic(basis) ? NUMBERS[basis] : [CLAUSES[basis][1]]);

/** The topic and each of its clauses. */
export const basesOf = (topic: Topic): Basis[] => [
  topic,
  ...(Object.keys(CLAUSES) as Basis[]).filter((clause) => topicOf(clause) === topic),
];
