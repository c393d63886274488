// What a query will cost, worked out before it runs. One unit is about the work of one field of a reply.
import {
  type DocumentNode,
  type FieldNode,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  getNamedType,
  getNullableType,
  isListType,
  isObjectType,
  type OperationDefinitionNode,
  valueFromASTUntyped,
} from 'graphql';
import { LIMITS, pastLimit } from './limits.js';
import { countFieldsUnder, type Fragments, fieldsIn, fragmentsOf, isIntrospection } from './selections.js';

export type Variables = Readonly<Record<string, unknown>>;
type Field = GraphQLField<unknown, unknown>;

const ASSUMED_LIST_LENGTH = 5;
/** A longer page is refused by its own field, with a better message. */
const LONGEST_PAGE = 1000;
const COST_OF_A_VALUE = 10;
const CHARACTERS_FOR_A_UNIT = 10;
const COST_OF_AN_INTROSPECTION_FIELD = 250;
const COST_OF_A_SCAN = 10_000;
/** These go through every card or passage. */
const SCANS = new Set([
  'searchCards',
  'randomCard',
  'searchRulings',
  'coverage',
  'coverageBySet',
  'translationLocales',
  'translationQueue',
  'replacementPreview',
  'unsettledNotes',
]);

function fieldOf(type: GraphQLNamedType | null | undefined, { name }: FieldNode): Field | undefined {
  return isObjectType(type) ? type.getFields()[name.value] : undefined;
}

const isList = (field: Field | undefined): boolean => isListType(getNullableType(field?.type));

function costUnder(parent: FieldNode, field: Field | undefined, schema: GraphQLSchema, fragments: Fragments): number {
  let cost = 0;
  for (const { node, on } of fieldsIn(parent.selectionSet, fragments)) {
    const child = fieldOf(on ? schema.getType(on) : getNamedType(field?.type), node);
    // A connection's `nodes` are counted by its `first`.
    const length = isList(child) && node.name.value !== 'nodes' ? ASSUMED_LIST_LENGTH : 1;
    cost += 1 + length * costUnder(node, child, schema, fragments);
  }
  return cost;
}

function costOfInput(values: unknown[]): number {
  let cost = 0;
  const waiting = [...values];
  while (waiting.length > 0 && cost <= LIMITS.cost) {
    const value = waiting.pop();
    if (typeof value === 'string') cost += value.length / CHARACTERS_FOR_A_UNIT;
    if (typeof value !== 'object' || value === null) continue;
    const parts = Array.isArray(value) ? value : Object.values(value);
    cost += parts.length * COST_OF_A_VALUE;
    if (cost <= LIMITS.cost) waiting.push(...parts);
  }
  return cost;
}

function rootCost(
  node: FieldNode,
  field: Field | undefined,
  schema: GraphQLSchema,
  fragments: Fragments,
): (variables: Variables) => number {
  if (isIntrospection(node)) {
    const cost = countFieldsUnder(node, fragments) * COST_OF_AN_INTROSPECTION_FIELD;
    return () => cost;
  }
  const fixed = SCANS.has(node.name.value) ? COST_OF_A_SCAN : 1;
  const eachItem = costUnder(node, field, schema, fragments);
  const given = node.arguments ?? [];
  const firstAt = given.findIndex(({ name }) => name.value === 'first');
  const usualLength =
    field?.args.find(({ name }) => name === 'first')?.defaultValue ?? (isList(field) ? ASSUMED_LIST_LENGTH : 1);
  const answersEachInput = isList(field);
  return (variables) => {
    const values = given.map(({ value }) => valueFromASTUntyped(value, variables));
    const length =
      values[firstAt] ?? (answersEachInput ? values.find(Array.isArray)?.length : undefined) ?? usualLength;
    const items = typeof length === 'number' ? Math.min(Math.max(length, 1), LONGEST_PAGE) : 1;
    return fixed + costOfInput(values) + items * eachItem;
  };
}

/** For a valid document. The function that it returns throws where the operation costs too much with those variables. */
export function costCheck(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
): (variables: Variables) => void {
  const fragments = fragmentsOf(document);
  const root = schema.getRootType(operation.operation);
  const costs = fieldsIn(operation.selectionSet, fragments).map(({ node }) =>
    rootCost(node, fieldOf(root, node), schema, fragments),
  );
  const defaults = (operation.variableDefinitions ?? []).flatMap(({ variable, defaultValue }) =>
    defaultValue ? [[variable.name.value, valueFromASTUntyped(defaultValue)] as const] : [],
  );
  return (given) => {
    const variables = defaults.length > 0 ? { ...Object.fromEntries(defaults), ...given } : given;
    let total = 0;
    for (const cost of costs) {
      total += cost(variables);
      if (total > LIMITS.cost)
        throw pastLimit(
          'cost',
          (most) =>
            `A query may cost ${most}, and this one costs at least ${Math.ceil(total).toLocaleString('en')}. ` +
            'Send less input, or ask for smaller pages or fewer lists within lists.',
        );
    }
  };
}
