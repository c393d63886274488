import type { graphql as typedGraphql } from '../generated/gql.js';
import type { TypedDocumentString } from '../generated/graphql.js';

export type Operation<Result, Variables> = TypedDocumentString<Result, Variables>;

/** An operation stays the text that it is; only its types are generated, so bundling needs no code generation. */
export const graphql = ((source: string): unknown => source) as typeof typedGraphql;

/** An operation followed by the fragments that it spreads, however deeply. */
export function withFragments<Document>(operation: Document, ...fragments: unknown[]): Document {
  return [operation, ...fragments].join('\n') as Document;
}
