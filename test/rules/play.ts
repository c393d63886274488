import { resolveAction } from '../../src/rules/index.js';
import { cards } from './cards.js';

export const up = (id, card?, more = {}) => ({ id, card, ...more });
export const down = (id, card, faceDown, more = {}) => ({ id, card, faceDown, ...more });
export const inZone =
  (zone) =>
  (id, card?, more = {}) => ({ id, card, zone, ...more });
export const [hand, library, graveyard, stack] = ['HAND', 'LIBRARY', 'GRAVEYARD', 'STACK'].map(inZone);

export const pool = (mana) => [{ id: 'A', mana }, { id: 'B' }];
export const THREE_PLAYERS = [{ id: 'A' }, { id: 'B' }, { id: 'C' }];

export const turnUp = (object, more = {}) => ({ turnFaceUp: { object, ...more } });
export const castDown = (object, more = {}) => ({ castFaceDown: { object, ...more } });
export const castUp = (object, more = {}) => ({ castFaceUp: { object, ...more } });
export const turnDown = (object) => ({ turnFaceDown: { object } });
export const move = (object, to) => ({ move: { object, to } });
export const look = (object, player?) => ({ look: { object, player } });
export const target = (object, player?) => ({ target: { object, player } });
export const resolveTop = (...choose) => ({ resolveTop: { choose } });

/** The last verdict, with its objects by id in `at`, and the objects of one kind of event from `had`. */
export function playAs(options, start, ...actions) {
  let table = Array.isArray(start) ? { objects: start } : start;
  let verdict;
  for (const action of actions) {
    if (verdict && verdict.status !== 'APPLIED')
      throw new Error(`An earlier step was ${verdict.status}: ${verdict.reason}`);
    verdict = resolveAction({ table, action, ...options }, cards);
    table = verdict.table;
  }
  return {
    ...verdict,
    at: Object.fromEntries(verdict.objects.map((object) => [object.id, object])),
    had: (kind) => verdict.events.filter((event) => event.kind === kind).map(({ object }) => object),
  };
}

export const play = (start, ...actions) => playAs({}, start, ...actions);
