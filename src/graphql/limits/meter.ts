import {
  __Schema,
  __Type,
  defaultFieldResolver,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  getNamedType,
  getNullableType,
  isCompositeType,
  isIntrospectionType,
  isListType,
  isObjectType,
} from 'graphql';
import { chunks } from '../../runtime/collections.js';
import { andThen } from '../../runtime/now-or-later.js';
import { isSliceOver, nextTurn } from '../../runtime/turns.js';
import { Context } from '../context.js';
import { countedFailure } from './failures.js';
import { chargeForList } from './reply-cost.js';

type Resolver = GraphQLFieldResolver<unknown, Context>;

/** Of a reply's cost: a few milliseconds' work. */
const UNITS_FOR_A_TURN = 2000;

/** The items of a list are completed in one go, unless they are promises. So a costly list's come a few at each turn. */
function chargedItems(list: unknown, context: Context, info: GraphQLResolveInfo): unknown {
  const costBefore = context.cost;
  chargeForList(list, context, info);
  const turns = Math.floor((context.cost - costBefore) / UNITS_FOR_A_TURN);
  if (turns < 4 || !Array.isArray(list)) return list;
  // An error as an item fails its place in the list.
  const stopped = (reason: unknown): unknown => countedFailure(reason, context, info);
  return [...chunks(list, Math.ceil(list.length / turns))].flatMap((items) => {
    const turn = nextTurn();
    return items.map((item) => turn.then(() => item, stopped));
  });
}

function chargingForItems(resolve: Resolver): Resolver {
  return (parent, args, context, info) =>
    andThen(resolve(parent, args, context, info), (list) => chargedItems(list, context, info));
}

/** A reply is long by its lists and by its aliases at the top, so others get their turns between those. */
function takingTurns(resolve: Resolver): Resolver {
  return (parent, args, context, info) =>
    isSliceOver() ? nextTurn().then(() => resolve(parent, args, context, info)) : resolve(parent, args, context, info);
}

// All schemas share the types of introspection, so these change once, and only for a caller's query.
for (const field of [__Schema.getFields().types, __Type.getFields().fields]) {
  const resolve = field?.resolve;
  if (!resolve) continue;
  const inTurns = takingTurns(resolve);
  field.resolve = (parent, args, context, info) =>
    (context instanceof Context ? inTurns : resolve)(parent, args, context, info);
}

function countingFailures(resolve: Resolver): Resolver {
  return (parent, args, context, info) => {
    try {
      const value = resolve(parent, args, context, info);
      return value instanceof Promise
        ? value.catch((error) => Promise.reject(countedFailure(error, context, info)))
        : value;
    } catch (error) {
      throw countedFailure(error, context, info);
    }
  };
}

/** Makes the resolvers count what no estimate can know: how long their lists are, and how often they fail. */
export function meterResolvers(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const field of Object.values(type.getFields())) {
      if (isListType(getNullableType(field.type)) && isCompositeType(getNamedType(field.type)))
        field.resolve = takingTurns(chargingForItems(field.resolve ?? defaultFieldResolver));
      else if (type === schema.getQueryType() && field.resolve) field.resolve = takingTurns(field.resolve);
      if (field.resolve) field.resolve = countingFailures(field.resolve);
    }
  }
}
