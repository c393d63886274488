// One for each card of the starter sheets, made of those five cards alone.
import type { ObjectInput } from '../generated/graphql.js';
import type { Position, Table } from './position.js';

const OCULUS = 'Abhorrent Oculus';
const EFREET = 'Efreet Weaponmaster';
const NURTURING = 'Formless Nurturing';
const CODEBREAKER = 'Fugitive Codebreaker';
const LIGHTFORM = 'Lightform';

function laidOut(objects: Omit<ObjectInput, 'id'>[], rest: Partial<Table> = {}): Position {
  return {
    table: { objects: objects.map((object, index) => ({ id: `#${index + 1}`, ...object })), ...rest },
    selected: '#1',
  };
}

export const EXAMPLES = {
  [CODEBREAKER]: laidOut([
    { card: CODEBREAKER, zone: 'BATTLEFIELD', faceDown: 'DISGUISE' },
    { card: NURTURING, zone: 'GRAVEYARD' },
    { card: NURTURING, zone: 'GRAVEYARD' },
    { card: LIGHTFORM, zone: 'HAND' },
    { card: EFREET, zone: 'BATTLEFIELD', owner: 'B', faceDown: 'MORPH' },
    { card: OCULUS, zone: 'BATTLEFIELD', owner: 'B' },
    ...[EFREET, OCULUS, LIGHTFORM, NURTURING].map((card) => ({ card, zone: 'LIBRARY' as const })),
  ]),
  [EFREET]: laidOut([
    { card: EFREET, zone: 'HAND' },
    { card: CODEBREAKER, zone: 'BATTLEFIELD' },
    { card: OCULUS, zone: 'BATTLEFIELD', owner: 'B', faceDown: 'MANIFEST' },
  ]),
  [LIGHTFORM]: laidOut([
    { card: LIGHTFORM, zone: 'HAND' },
    { card: EFREET, zone: 'LIBRARY' },
  ]),
  [NURTURING]: laidOut([
    { card: NURTURING, zone: 'HAND' },
    { card: LIGHTFORM, zone: 'LIBRARY' },
  ]),
  [OCULUS]: laidOut(
    [
      { card: OCULUS, zone: 'BATTLEFIELD' },
      { card: CODEBREAKER, zone: 'LIBRARY' },
      { card: NURTURING, zone: 'LIBRARY' },
    ],
    { activePlayer: 'B', mainPhase: false, triggers: [{ source: '#1' }] },
  ),
};

export type ExampleName = keyof typeof EXAMPLES;

export const EXAMPLE_NAMES = Object.keys(EXAMPLES) as ExampleName[];

export const examplePosition = (name: ExampleName): Position => ({ ...EXAMPLES[name], example: name });
