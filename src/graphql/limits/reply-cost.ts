// A list can be far longer than the estimate assumed, so a reply is also counted as it is made.
import {
  defaultFieldResolver,
  type FieldNode,
  type GraphQLError,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  getNamedType,
  getNullableType,
  isCompositeType,
  isIntrospectionType,
  isListType,
  isObjectType,
} from 'graphql';
import type { Context } from '../context.js';
import { LIMITS, pastLimit } from './limits.js';
import { countFieldsUnder } from './selections.js';

const knownCounts = new WeakMap<FieldNode, number>();

export const isTooCostly = ({ cost }: Context): boolean => cost > LIMITS.cost;

export const replyTooCostly = (): GraphQLError =>
  pastLimit('cost', (most) => `The reply would have over ${most} fields. Ask for fewer at a time.`);

function charge<List>(list: List, context: Context, { fieldNodes, fragments }: GraphQLResolveInfo): List {
  if (!Array.isArray(list)) return list;
  for (const node of fieldNodes) {
    const count = knownCounts.get(node) ?? countFieldsUnder(node, fragments);
    knownCounts.set(node, count);
    context.cost += list.length * count;
  }
  if (isTooCostly(context)) throw replyTooCostly();
  return list;
}

/** Makes every list of objects add to its request's cost, before its items are resolved. */
export function chargeForLists(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const field of Object.values(type.getFields())) {
      if (!isListType(getNullableType(field.type)) || !isCompositeType(getNamedType(field.type))) continue;
      const resolve = field.resolve ?? defaultFieldResolver;
      field.resolve = (parent, args, context, info) => {
        const list = resolve(parent, args, context, info);
        return list instanceof Promise
          ? list.then((items) => charge(items, context, info))
          : charge(list, context, info);
      };
    }
  }
}
