// Most of a reply about a card or a deck is cards, which replies share. So a compiled query runs what it asks of a card
// once for each card, keeps the JSON, and leaves a mark in the result for that JSON to replace.
import { randomUUID } from 'node:crypto';
import {
  type ASTNode,
  type DocumentNode,
  type ExecutionResult,
  extendSchema,
  type FieldNode,
  type GraphQLFieldMap,
  type GraphQLFieldResolver,
  type GraphQLObjectType,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  Kind,
  type NameNode,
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
import { andThen, type NowOrLater } from '../runtime/now-or-later.js';
import { derived } from '../runtime/remember.js';
import type { Context } from './context.js';
import type { Variables } from './limits/query-cost.js';
import { chargeForList, isTooCostly, replyTooCostly } from './limits/reply-cost.js';
import { type Fragments, fragmentsOf } from './limits/selections.js';

/** The types whose `card` is served in this way. */
const PARENTS = ['DeckEntry', 'Query'];
/** No caller can know it, so none can put it in a reply. */
const MARK = randomUUID().slice(-12);
const MARKS = new RegExp(`"${MARK}(\\d+)"`);

type Execute = (root: unknown, context: Context, variables: Variables) => ExecutionResult | Promise<ExecutionResult>;
/** Undefined for a document that can't be compiled. */
type Compile = (schema: GraphQLSchema, document: DocumentNode) => Execute | undefined;

/** What one query asks of a card. */
interface Selection {
  readonly id: number;
  readonly variables: readonly string[];
  readonly execute: Execute;
}

interface Root {
  readonly card: Card;
  readonly locale: string;
}

interface Reply {
  readonly parts: Uint8Array[];
  readonly variants: Map<string, string>;
  hasWaited: boolean;
}

interface Kept {
  readonly json: KeptJson<Card>;
  /** What each counted for against the limit on a reply's cost. */
  readonly costs: WeakMap<Uint8Array, number>;
}

const keptOf = derived((_: Catalog): Kept => ({ json: new KeptJson(), costs: new WeakMap() }));
const selections = new WeakMap<FieldNode, Selection>();
let selectionsMade = 0;

const newReply = (): Reply => ({ parts: [], variants: new Map(), hasWaited: false });

function markFor(card: Card, context: Context, info: GraphQLResolveInfo): NowOrLater<string> {
  const { id, variables, execute } = selections.get(info.fieldNodes[0] as FieldNode) as Selection;
  const reply = context.once(newReply);
  const { parts, variants } = reply;
  const locale = context.localeOf(undefined, info);
  let variant = variants.get(locale);
  if (!variant) {
    const given = variables.map((name) => JSON.stringify({ given: info.variableValues[name] }));
    variant = `${id} ${given.join()} ${locale}`;
    variants.set(locale, variant);
  }
  const mark = (part: Uint8Array): string => {
    if (isTooCostly(context)) throw replyTooCostly();
    return MARK + (parts.push(part) - 1);
  };
  const { json, costs } = keptOf(context.catalog);
  const known = json.get(variant, card);
  if (known) {
    context.cost += costs.get(known) ?? 0;
    return mark(known);
  }
  const costBefore = context.cost;
  const result = execute({ card, locale } satisfies Root, context, info.variableValues);
  const textOf = ({ data, errors }: ExecutionResult): string => {
    // Cards that run side by side have one locale between them.
    if (errors || (reply.hasWaited && variants.size > 1)) throw new Error('The card is left to Apollo.');
    return JSON.stringify(data?.cardAlone);
  };
  if (result instanceof Promise) {
    reply.hasWaited = true;
    // Not kept, since its cost can't be told from the others'.
    return result.then((made) => mark(Buffer.from(textOf(made))));
  }
  const part = json.keep(variant, card, textOf(result));
  costs.set(part, context.cost - costBefore);
  return mark(part);
}

const rootCard: GraphQLFieldResolver<Root, Context> = ({ card, locale }, _, context, info) => {
  context.passLocaleDown(locale, info);
  return chargeForList([card], context, info)[0];
};

/** Only compiled queries see it. */
const extended = derived((schema: GraphQLSchema): GraphQLSchema => {
  const fields = parse(`extend type DeckEntry { readyCard: String! }
    extend type Query { readyCard(id: ID, name: String): String, cardAlone: Card! }`);
  const wider = extendSchema(schema, fields, { assumeValid: true });
  const fieldsOf = (type: string): GraphQLFieldMap<never, Context> =>
    (wider.getType(type) as GraphQLObjectType).getFields();
  Object.assign(fieldsOf('Query').cardAlone ?? {}, { resolve: rootCard });
  for (const { card, readyCard } of PARENTS.map(fieldsOf)) {
    const findCard = card?.resolve ?? ((entry: DeckEntry): Card => entry.card);
    const resolve: GraphQLFieldResolver<never, Context> = (parent, args, context, info) =>
      andThen(findCard(parent, args, context, info), (found) => (found ? markFor(found as Card, context, info) : null));
    Object.assign(readyCard ?? {}, { resolve });
  }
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

function cardFieldsIn(schema: GraphQLSchema, document: DocumentNode): FieldNode[] {
  const found: FieldNode[] = [];
  const types = new TypeInfo(schema);
  const Field = (node: FieldNode): void => {
    if (node.name.value === 'card' && PARENTS.includes(types.getParentType()?.name ?? '')) found.push(node);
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
  const [field, another] = cardFieldsIn(schema, document);
  // Two of them may have to be merged into one object.
  if (!field || another) return compile(schema, document);
  const named = (value: string): NameNode => ({ kind: Kind.NAME, value });
  const fragments = fragmentsOf(document);
  const variables = [...new Set(variablesUnder(field.selectionSet as ASTNode, fragments))];
  const alone: OperationDefinitionNode = {
    ...operation,
    variableDefinitions: operation.variableDefinitions?.filter(({ variable }) =>
      variables.includes(variable.name.value),
    ),
    selectionSet: {
      kind: Kind.SELECTION_SET,
      selections: [{ kind: Kind.FIELD, name: named('cardAlone'), selectionSet: field.selectionSet }],
    },
  };
  const definitions = document.definitions.map((each) => (each === operation ? alone : each));
  const execute = compile(extended(schema), { ...document, definitions });
  if (!execute) return undefined;
  const marked: FieldNode = {
    ...field,
    alias: field.alias ?? field.name,
    name: named('readyCard'),
    selectionSet: undefined,
  };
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
  // Text and the numbers of parts, in turn.
  const pieces = text.split(MARKS).map((piece, at) => (at % 2 === 0 ? piece : (parts[Number(piece)] as Buffer)));
  const bytes = Buffer.allocUnsafe(pieces.reduce((sum, piece) => sum + Buffer.byteLength(piece), 0));
  let end = 0;
  for (const piece of pieces) {
    if (typeof piece !== 'string') bytes.set(piece, end);
    end += typeof piece === 'string' ? bytes.write(piece, end) : piece.length;
  }
  return bytes;
}
