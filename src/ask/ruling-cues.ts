// Rulings that Wizards repeats on many cards, and that answer more plainly than any one rule does.

/** Written as `RULE_CUES` are. Of the rulings with these words, the one that most cards carry is meant. */
export const RULING_CUES: readonly (readonly [quote: string, cues: string])[] = [
  [
    'changes characteristics but is otherwise the same permanent',
    'face up + target|fizzle|aura|equipment|counter|damage|new object|same creature|pump|summoning sick|attack|block',
  ],
  [
    'colorless and has a mana value of 0',
    'face down + color|colorless|mana value|mana cost|devotion|creature type|protection',
  ],
  ['both before and after', 'face up + enters the battlefield|enter'],
  ['even another face-down creature', 'face down + name|legend rule|legendary'],
  ['look at a face-down spell or permanent you control', 'face down + look|see|check'],
  [
    'You must also reveal all face-down spells and permanents',
    'face down + reveal|die|bounce|concede|end of the game|game ends',
  ],
  ['change whether that permanent is tapped or untapped', 'face up|face down + tapped|untap'],
  ['tries to return a face-down creature to the battlefield', 'face down + flicker|reanimate|come back'],
  ['face-down creature loses its abilities', 'face down|face up + lose all abilities|loses abilities'],
  ['can easily be differentiated', 'face down + track|order|mix|shuffle|differentiate|apart|swap'],
  [
    'manifested creature may still be turned face up after it loses its abilities',
    'manifest + lose all abilities|loses abilities',
  ],
  ['If a double-faced card is manifested', 'manifest + double faced|transform'],
  ['will cease to exist and won', 'token + flicker'],
  ['Equipment attached to the exiled creature will become unattached', 'flicker + aura|equipment|counter'],
];
