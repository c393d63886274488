// A list can be far longer than the estimate assumed, so a reply is also counted as it is made.
import type { FieldNode, GraphQLError, GraphQLResolveInfo } from 'graphql';
import type { Context } from '../context.js';
import { LIMITS, pastLimit } from './limits.js';
import { countFieldsUnder } from './selections.js';

/** A unit is about this much of a reply, which bounds its bytes too. */
const CHARACTERS_FOR_A_UNIT = 50;
const PARAGRAPHS = new Set(['text', 'english', 'oracleText']);
const UNITS_FOR_A_PARAGRAPH = 5;

const knownCounts = new WeakMap<FieldNode, number>();

const unitsOf = ({ name, alias }: FieldNode): number =>
  (PARAGRAPHS.has(name.value) ? UNITS_FOR_A_PARAGRAPH : 1) +
  Math.floor((alias?.value.length ?? 0) / CHARACTERS_FOR_A_UNIT);

export const isTooCostly = ({ cost }: Context): boolean => cost > LIMITS.cost;

export const replyTooCostly = (): GraphQLError =>
  pastLimit('cost', (most) => `The reply would cost over ${most}. Ask for fewer fields or items at a time.`);

/** Adds a list of objects to its request's cost, before its items are resolved. */
export function chargeForList<List>(list: List, context: Context, { fieldNodes, fragments }: GraphQLResolveInfo): List {
  if (!Array.isArray(list)) return list;
  for (const node of fieldNodes) {
    const count = knownCounts.get(node) ?? countFieldsUnder(node, fragments, unitsOf);
    knownCounts.set(node, count);
    context.cost += list.length * count;
  }
  if (isTooCostly(context)) throw replyTooCostly();
  return list;
}
