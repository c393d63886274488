// Most of a deck's reply is its cards, and decks share them. So a compiled query runs what it asks of an entry's card
// once for each card, keeps the JSON, and leaves a mark in the result for that JSON to replace.
import { randomUUID } from 'node:crypto';
import {
  type ASTNode,
  type DocumentNode,
  type ExecutionResult,
  extendSchema,
  type FieldNode,
  type GraphQLFieldResolver,
  type GraphQLObjectType,
  type GraphQLSchema,
  Kind,
  type OperationDefinitionNode,
  parse,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from 'graphql';
import type { Card } from '../catalog/cards.js';
import type { Catalog } from '../catalog/catalog.js';
import type { DeckEntry } from '../decks/deck.js';
import { KeptJson } from '../runtime/kept-json.js';
import { derived } from '../runtime/remember.js';
import type { Context } from './context.js';
import type { Variables } from './limits/query-cost.js';
import { chargeForList, isTooCostly, replyTooCostly } from './limits/reply-cost.js';
import { type Fragments, fragmentsOf } from './limits/selections.js';

/** No caller can know it, so none can put it in a reply. */
const MARK = randomUUID().slice(-12);
const MARKS = new RegExp(`"${MARK}(\\d+)"`);

type Execute = (root: unknown, context: Context, variables: Variables) => ExecutionResult | Promise<ExecutionResult>;
/** Undefined for a document that can't be compiled. */
type Compile = (schema: GraphQLSchema, document: DocumentNode) => Execute | undefined;

/** What one query asks of an entry's card. */
interface Selection {
  readonly id: number;
  readonly variables: readonly string[];
  readonly execute: Execute;
}

interface Root {
  readonly card: Card;
  readonly locale: string;
}

interface Kept {
  readonly json: KeptJson<Card>;
  /** What each counted for against the limit on a reply's cost. */
  readonly costs: WeakMap<Uint8Array, number>;
}

const keptOf = derived((_: Catalog): Kept => ({ json: new KeptJson(), costs: new WeakMap() }));
const selections = new WeakMap<FieldNode, Selection>();
let selectionsMade = 0;

const newReply = (): { parts: Uint8Array[]; variants: Map<unknown, string> } => ({ parts: [], variants: new Map() });

const readyCard: GraphQLFieldResolver<DeckEntry, Context> = ({ card }, _, context, info) => {
  const { id, variables, execute } = selections.get(info.fieldNodes[0] as FieldNode) as Selection;
  const { parts, variants } = context.once(newReply);
  const locale = context.localeOf(undefined, info);
  let variant = variants.get(id + locale);
  if (!variant) {
    variant = JSON.stringify([id, locale, variables.map((name) => [info.variableValues[name]])]);
    variants.set(id + locale, variant);
  }
  const { json, costs } = keptOf(context.catalog);
  let part = json.get(variant, card);
  if (part) context.cost += costs.get(part) ?? 0;
  else {
    const costBefore = context.cost;
    const result = execute({ card, locale } satisfies Root, context, info.variableValues);
    if (result instanceof Promise || result.errors) throw new Error('The card is left to Apollo.');
    part = json.keep(variant, card, JSON.stringify(result.data?.readyCard));
    costs.set(part, context.cost - costBefore);
  }
  if (isTooCostly(context)) throw replyTooCostly();
  return MARK + (parts.push(part) - 1);
};

const rootCard: GraphQLFieldResolver<Root, Context> = ({ card, locale }, _, context, info) => {
  context.passLocaleDown(locale, info);
  return chargeForList([card], context, info)[0];
};

/** Only compiled queries see it. */
const extended = derived((schema: GraphQLSchema): GraphQLSchema => {
  const fields = parse('extend type DeckEntry { readyCard: String! } extend type Query { readyCard: Card! }');
  const wider = extendSchema(schema, fields, { assumeValid: true });
  for (const [type, resolve] of Object.entries({ DeckEntry: readyCard, Query: rootCard }))
    Object.assign((wider.getType(type) as GraphQLObjectType).getFields().readyCard ?? {}, { resolve });
  return wider;
});

function variablesUnder(node: ASTNode, fragments: Fragments): string[] {
  const names: string[] = [];
  visit(node, {
    Variable: ({ name }) => void names.push(name.value),
    FragmentSpread: ({ name }) => void names.push(...variablesUnder(fragments[name.value] as ASTNode, fragments)),
  });
  return names;
}

function entryCardsIn(schema: GraphQLSchema, document: DocumentNode): FieldNode[] {
  const found: FieldNode[] = [];
  const types = new TypeInfo(schema);
  const Field = (node: FieldNode): void => {
    if (node.name.value === 'card' && types.getParentType()?.name === 'DeckEntry') found.push(node);
  };
  visit(document, visitWithTypeInfo(types, { Field }));
  return found;
}

/** As `compile`. What the query gives must go through `replyBytes`. */
export function compileWithReadyCards(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
  compile: Compile,
): Execute | undefined {
  const [field, another] = entryCardsIn(schema, document);
  // Two of them may have to be merged into one object.
  if (!field || another) return compile(schema, document);
  const name = { kind: Kind.NAME, value: 'readyCard' } as const;
  const fragments = fragmentsOf(document);
  const variables = [...new Set(variablesUnder(field, fragments))];
  const alone: OperationDefinitionNode = {
    ...operation,
    variableDefinitions: operation.variableDefinitions?.filter(({ variable }) =>
      variables.includes(variable.name.value),
    ),
    selectionSet: {
      kind: Kind.SELECTION_SET,
      selections: [{ kind: Kind.FIELD, name, selectionSet: field.selectionSet }],
    },
  };
  const definitions = document.definitions.map((each) => (each === operation ? alone : each));
  const execute = compile(extended(schema), { ...document, definitions });
  if (!execute) return undefined;
  const marked: FieldNode = { kind: Kind.FIELD, alias: field.alias ?? field.name, name };
  selections.set(marked, { id: selectionsMade++, variables, execute });
  return compile(
    extended(schema),
    visit(document, { Field: { leave: (node) => (node === field ? marked : undefined) } }),
  );
}

export function replyBytes(result: ExecutionResult, context: Context): Buffer {
  const text = `${JSON.stringify(result)}\n`;
  const { parts } = context.once(newReply);
  if (parts.length === 0) return Buffer.from(text);
  return Buffer.concat(
    text.split(MARKS).map((piece, at) => (at % 2 === 0 ? Buffer.from(piece) : (parts[Number(piece)] as Uint8Array))),
  );
}
