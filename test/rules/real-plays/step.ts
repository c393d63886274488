// A play is [name, table, ...steps], and a step is [action, what to expect, options]. Expectations are model-labelled.
import { castUp, down, library, resolveTop } from '../play.js';

export const morph = (id, card?, more = {}) => down(id, card, 'MORPH', more);
export const disguised = (id, card?, more = {}) => down(id, card, 'DISGUISE', more);
export const manifested = (id, card?, more = {}) => down(id, card, 'MANIFEST', more);
export const cloaked = (id, card?, more = {}) => down(id, card, 'CLOAK', more);
export const seats = (ids) => [...ids].map((id) => ({ id }));
export const counters = (kind, count) => ({ counters: [{ kind, count }] });

export const OF_B = { owner: 'B' };
export const BEARS = 'Grizzly Bears';
export const BY_EFFECT = { method: 'EFFECT' };
export const FOR_MANA = { method: 'MANA_COST' };
export const ILLEGAL = { status: 'ILLEGAL' };
export const NO_EFFECT = { status: 'NO_EFFECT' };
export const NEEDS_INFO = { status: 'NEEDS_INFO' };
export const asks = (...options) => ({ status: 'NEEDS_CHOICE', options });
export const sized = (power, toughness) => ({ power, toughness });
export const is = (fields, more = {}) => ({ at: { c: fields }, ...more });

/** Nothing is left for the caller to apply. */
export const WHOLE = { whole: true };
export const [DEAD, EXILED, IN_HAND] = ['GRAVEYARD', 'EXILE', 'HAND'].map((zone) => ({ zone }));
export const FACE_DOWN = { zone: 'BATTLEFIELD', name: null };
export const deck = (owner = 'A') =>
  [BEARS, 'Opt', 'Island', 'Hill Giant'].map((card, at) => library(`${owner}${at + 1}`, card, { owner }));
export const activate = (object, more = {}) => ({ activate: { object, ...more } });
export const END_TURN = { endTurn: {} };
/** A step that resolves the top of the stack whole, and leaves the objects so. */
export const resolves = (at = {}, more = {}) => [resolveTop(), { at, ...WHOLE, ...more }];
export const resolvesOn = (ids, at = {}, more = {}) => [resolveTop(...ids), { at, ...WHOLE, ...more }];
export const casts = (object, ...targets) => [castUp(object, targets.length > 0 ? { targets } : {})];
