// Queries that Apollo has answered a few times from the catalog alone are compiled to JavaScript.
// A compiled query gives only clean answers: anything with an error goes to Apollo, so errors are Apollo's own.
import {
  BREAK,
  type DocumentNode,
  type ExecutionResult,
  type GraphQLSchema,
  getVariableValues,
  type OperationDefinitionNode,
  print,
  visit,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { andThen, type NowOrLater } from '../runtime/now-or-later.js';
import type { Services } from '../services.js';
import { Context } from './context.js';
import { costCheck, type Variables } from './limits/query-cost.js';
import { countFieldsUnder, fieldsIn, fragmentsOf } from './limits/selections.js';
import { compileWithReadyCards, replyBytes } from './ready-cards.js';

/** An operation that passed validation and every limit. */
export interface Answered {
  readonly source: string;
  /** SHA-256 in hex, as a persisted query names it. */
  readonly hash: string;
  readonly document: DocumentNode;
  readonly operation: OperationDefinitionNode;
}

export interface GraphqlRequest {
  readonly query?: string;
  readonly hash?: string;
  readonly operationName?: string;
  readonly variables: Variables;
  /** A GET may not run a mutation. */
  readonly isGet: boolean;
}

type Result = ExecutionResult | undefined;
type Run = (variables: Variables, context: Context) => NowOrLater<Result>;

interface Entry {
  readonly name: string | undefined;
  readonly isQuery: boolean;
  timesAnswered: number;
  run: Run | undefined;
}

// Compiling takes milliseconds, which a query that is sent once or twice would not earn back.
const COMPILE_AFTER_ANSWERS = 3;
const MAX_QUERIES = 200;
const MAX_SOURCE_LENGTH = 10_000;
const MAX_FIELDS = 200;

/** Without the database, a compiled query can neither write nor read what needs a token, and may safely run again. */
class CatalogOnlyContext extends Context {
  override uncachedServices(): never {
    this.isCacheable = false;
    throw new Error('A compiled query has no database.');
  }
}

/** graphql-jit treats directives and introspection in ways of its own, so those stay with Apollo. */
function isPlain(document: DocumentNode): boolean {
  let plain = true;
  const refuse = (): typeof BREAK => {
    plain = false;
    return BREAK;
  };
  visit(document, {
    Directive: refuse,
    Name: ({ value }) => (value.startsWith('__') && value !== '__typename' ? refuse() : undefined),
  });
  return plain;
}

async function compile(schema: GraphQLSchema, { document, operation }: Answered): Promise<Run | undefined> {
  const fragments = fragmentsOf(document);
  const roots = fieldsIn(operation.selectionSet, fragments);
  const size = roots.reduce((sum, { node }) => sum + 1 + countFieldsUnder(node, fragments), 0);
  const isAlone = document.definitions.length === Object.keys(fragments).length + 1;
  if (size > MAX_FIELDS || !isAlone || !isPlain(document)) return undefined;
  const { compileQuery, isCompiledQuery } = await import('graphql-jit');
  const execute = compileWithReadyCards(schema, document, operation, (...parts) => {
    const compiled = compileQuery(...parts);
    return isCompiledQuery(compiled) ? compiled.query : undefined;
  });
  if (!execute) return undefined;
  const checkCost = costCheck(schema, document, operation);
  const definitions = operation.variableDefinitions ?? [];
  const takesOnlyText = definitions.every(({ type }) => /^String!?$/.test(print(type)));
  return (given, context) => {
    checkCost(given);
    if (takesOnlyText && definitions.every(({ variable }) => typeof given[variable.name.value] === 'string'))
      return execute(undefined, context, given);
    // graphql-jit's own reading of variables is laxer, and knows nothing of @oneOf.
    const { coerced } = getVariableValues(schema, definitions, given, { maxErrors: 0 });
    return coerced && execute(undefined, context, coerced);
  };
}

export class CompiledQueries {
  private readonly bySource = new LRUCache<string, Entry>({ max: MAX_QUERIES });
  private readonly byHash = new LRUCache<string, Entry>({ max: MAX_QUERIES });

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly services: Services,
  ) {}

  async noteAnswered(answered: Answered): Promise<void> {
    const { source, hash, operation } = answered;
    if (source.length > MAX_SOURCE_LENGTH) return;
    const entry = this.bySource.get(source) ?? {
      name: operation.name?.value,
      isQuery: operation.operation === 'query',
      timesAnswered: 0,
      run: undefined,
    };
    this.bySource.set(source, entry);
    this.byHash.set(hash, entry);
    if (++entry.timesAnswered === COMPILE_AFTER_ANSWERS) entry.run = await compile(this.schema, answered);
  }

  /** The body that Apollo would send. Where Apollo must answer, it gives undefined or throws. */
  answer({ query, hash, operationName, variables, isGet }: GraphqlRequest): NowOrLater<Buffer | undefined> {
    const entry = query === undefined ? this.byHash.get(hash ?? '') : this.bySource.get(query);
    if (!entry?.run || (isGet && !entry.isQuery)) return undefined;
    if (operationName !== undefined && operationName !== entry.name) return undefined;
    const context = new CatalogOnlyContext(this.services, {}, () => {});
    return andThen(entry.run(variables, context), (result) => {
      if (!context.isCacheable) entry.run = undefined;
      return context.isCacheable && result && !result.errors ? replyBytes(result, context) : undefined;
    });
  }
}
