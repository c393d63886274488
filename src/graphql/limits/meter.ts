import {
  defaultFieldResolver,
  type GraphQLFieldResolver,
  type GraphQLSchema,
  getNamedType,
  getNullableType,
  isCompositeType,
  isIntrospectionType,
  isListType,
  isObjectType,
} from 'graphql';
import { isSliceOver, nextTurn } from '../../runtime/turns.js';
import type { Context } from '../context.js';
import { countedFailure } from './failures.js';
import { chargeForList } from './reply-cost.js';

type Resolver = GraphQLFieldResolver<unknown, Context>;

function chargingForItems(resolve: Resolver): Resolver {
  return (parent, args, context, info) => {
    const list = resolve(parent, args, context, info);
    return list instanceof Promise
      ? list.then((items) => chargeForList(items, context, info))
      : chargeForList(list, context, info);
  };
}

/** A reply is long by its lists and by its aliases at the top, so others get their turns between those. */
function takingTurns(resolve: Resolver): Resolver {
  return (parent, args, context, info) =>
    isSliceOver() ? nextTurn().then(() => resolve(parent, args, context, info)) : resolve(parent, args, context, info);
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
