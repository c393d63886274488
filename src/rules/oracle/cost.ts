import type { RestingZone, Zone } from '../table.js';
import { type Count, type Filter, parseCount, parseFilter } from './filter.js';
import { type ManaCost, parseManaCost } from './mana.js';
import { NUMBER, numberOf } from './words.js';

/** Cards to discard, reveal, sacrifice, return or exile. */
export interface CardCost {
  readonly count: number;
  readonly filter: Filter;
  readonly from: Zone;
  /** Undefined for a card that is only revealed. */
  readonly to: RestingZone | undefined;
}

const OWN_COSTS = ['{T}', '{Q}', 'Sacrifice ~', 'Discard ~', 'Exile ~', 'Exile ~ from your graveyard'] as const;
export type OwnCost = (typeof OWN_COSTS)[number];

export interface Cost {
  mana?: ManaCost;
  /** The printed words of everything but the mana. */
  words?: string;
  life?: number;
  /** What is done to the object whose ability it is. */
  own?: readonly OwnCost[];
  /** Loyalty counters to put on it, or to take off. */
  loyalty?: number;
  cards?: CardCost;
  /** Less generic mana for each of something. */
  reduction?: { readonly amount: number; readonly per: Count; readonly text: string };
}

const cardShape = (
  verb: string,
  tail: string,
  from: Zone,
  to?: RestingZone,
): [RegExp, Zone, RestingZone | undefined] => [new RegExp(`^${verb} (${NUMBER}|another) (.+?)${tail}$`, 'i'), from, to];

const CARD_SHAPES = [
  cardShape('discard', '', 'HAND', 'GRAVEYARD'),
  cardShape('reveal', ' (?:in|from) your hand', 'HAND'),
  cardShape('sacrifice', '', 'BATTLEFIELD', 'GRAVEYARD'),
  cardShape('return', " to (?:its|their) owner(?:'s|s') hands?", 'BATTLEFIELD', 'HAND'),
  cardShape('exile', ' from your graveyard', 'GRAVEYARD', 'EXILE'),
  cardShape('exile', ' from your hand', 'HAND', 'EXILE'),
  cardShape('exile', '(?<= you control)(?: face up)?', 'BATTLEFIELD', 'EXILE'),
];

function parseCardCost(text: string): CardCost | undefined {
  for (const [shape, from, to] of CARD_SHAPES) {
    const [, count, what] = shape.exec(text) ?? [];
    const filter = what ? parseFilter(count === 'another' ? `another ${what}` : what) : undefined;
    if (filter) return { count: numberOf(count), filter, from, to };
  }
  return undefined;
}

/** Undefined for a cost with any part that this can't charge. */
export function parseCost(text: string): Cost | undefined {
  const [printed = '', rider, ...more] = text.replace(/\.$/, '').split('. ');
  const cost: Cost = {};
  for (const part of printed.split(', ')) {
    const mana = parseManaCost(part);
    const life = /^pay (\d{1,6}) life$/i.exec(part)?.[1];
    const cards = parseCardCost(part);
    const own = OWN_COSTS.find((each) => each === part);
    if (own) cost.own = [...(cost.own ?? []), own];
    else if (/^(?:[+-]\d{1,3}|0)$/.test(part)) cost.loyalty = Number(part);
    else if (mana && !cost.mana) cost.mana = mana;
    else if (life && cost.life === undefined) cost.life = Number(life);
    else if (cards && !cost.cards) cost.cards = cards;
    else return undefined;
    if (!mana) cost.words = [cost.words ?? [], part.replace('~', 'this')].flat().join(', ');
  }
  if (rider === undefined) return cost;
  const [, amount, counted] = /^This cost is reduced by \{(\d+)\} for each (.+)$/.exec(rider) ?? [];
  const per = counted && more.length === 0 ? parseCount(counted) : undefined;
  return per && { ...cost, reduction: { amount: Number(amount), per, text: `${rider}.` } };
}
