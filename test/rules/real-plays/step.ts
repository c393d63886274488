// A play is [name, table, ...steps], and a step is [action, what to expect, options]. Expectations are model-labelled.
import { down } from '../play.js';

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
