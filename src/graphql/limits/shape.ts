// Checked ahead of validation, which takes quadratic time in some of these. The usual plugins run beside it instead.
import {
  type DocumentNode,
  GraphQLError,
  isExecutableDefinitionNode,
  Kind,
  Lexer,
  parse,
  type SelectionNode,
  type SelectionSetNode,
  Source,
  TokenKind,
} from 'graphql';
import { groupBy } from '../../runtime/collections.js';
import { LIMITS, pastLimit } from './limits.js';
import { fieldsIn, fragmentsOf, isIntrospection } from './selections.js';

function checkTokens(query: string): void {
  const lexer = new Lexer(new Source(query));
  let open = 0;
  for (let count = 1, { kind } = lexer.advance(); kind !== TokenKind.EOF; count += 1, { kind } = lexer.advance()) {
    if (count > LIMITS.tokens)
      throw pastLimit('tokens', (most) => `A query may have ${most} tokens. Send long values as variables.`);
    if (kind === TokenKind.BRACE_L || kind === TokenKind.BRACKET_L) open += 1;
    else if (kind === TokenKind.BRACE_R || kind === TokenKind.BRACKET_R) open -= 1;
    if (open > LIMITS.brackets) throw pastLimit('brackets', (most) => `A query may nest ${most} brackets.`);
  }
}

function checkSelections(document: DocumentNode): void {
  const fragments = fragmentsOf(document);
  let selections = 0;
  let aliases = 0;
  const opened = new Set<unknown>();
  const count = (node: SelectionNode): void => {
    if (node.kind === Kind.FRAGMENT_SPREAD) opened.add(fragments[node.name.value]);
    if (++selections > LIMITS.fields)
      throw pastLimit('fields', (most) => `A query may have ${most} fields, with its fragments written out.`);
  };
  const walk = (sets: SelectionSetNode[], levelsLeft: number, path: string): void => {
    const fields = sets.flatMap((set) => fieldsIn(set, fragments, count).map(({ node }) => node));
    for (const [key, nodes] of groupBy(fields, ({ alias, name }) => (alias ?? name).value)) {
      const at = path ? `${path}.${key}` : key;
      if (levelsLeft === 0) throw pastLimit('depth', (most) => `A query may be ${most} levels deep; ${at} is deeper.`);
      if (nodes.some(({ alias }) => alias) && ++aliases > LIMITS.aliases)
        throw pastLimit('aliases', (most) => `A query may have ${most} aliases. findCards takes many names at once.`);
      if (new Set(nodes).size > LIMITS.repeats)
        throw pastLimit('repeats', (most) => `A query may select one field ${most} times; ${at} is selected more.`);
      const below = nodes.flatMap(({ selectionSet }) => selectionSet ?? []);
      // The query that tools send for the schema is deep, and graphql-js has a rule of its own for it.
      walk(below, nodes.every(isIntrospection) && path === '' ? LIMITS.brackets : levelsLeft - 1, at);
    }
  };
  const definitions = document.definitions.filter(isExecutableDefinitionNode);
  for (const { kind, selectionSet } of definitions)
    if (kind === Kind.OPERATION_DEFINITION) walk([selectionSet], LIMITS.depth, '');
  // A fragment that nothing uses is validated all the same.
  for (const definition of definitions)
    if (definition.kind === Kind.FRAGMENT_DEFINITION && !opened.has(definition))
      walk([definition.selectionSet], LIMITS.depth, '');
}

/** Throws where a query is past a limit. Any other fault is left for Apollo to report. */
export function checkShape(query: string): void {
  if (query.length > LIMITS.length)
    throw pastLimit('length', (most) => `A query may have ${most} characters. Send long values as variables.`);
  let document: DocumentNode;
  try {
    checkTokens(query);
    document = parse(query, { noLocation: true });
  } catch (error) {
    if (error instanceof GraphQLError && !error.extensions.limit) return;
    throw error;
  }
  if (document.definitions.length > LIMITS.definitions)
    throw pastLimit('definitions', (most) => `A query may have ${most} operations and fragments.`);
  checkSelections(document);
}
