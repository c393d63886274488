import type { DocumentStore } from '@apollo/server';
import type { DocumentNode } from 'graphql';
import { LRUCache } from 'lru-cache';

const MAX_BYTES = 16 * 1024 * 1024;
/** With its share of the tree. */
const BYTES_FOR_A_TOKEN = 300;

function sizeOf({ loc }: DocumentNode): number {
  let bytes = 1 + 2 * (loc?.source.body.length ?? 0);
  for (let token = loc?.startToken ?? null; token; token = token.next) bytes += BYTES_FOR_A_TOKEN;
  return bytes;
}

/** Parsed queries. Apollo's own store weighs them as JSON, which leaves out their text, tokens and comments. */
export function documentStore(): DocumentStore {
  const documents = new LRUCache<string, DocumentNode>({ maxSize: MAX_BYTES, sizeCalculation: sizeOf });
  return {
    get: async (key) => documents.get(key),
    set: async (key, document) => void documents.set(key, document),
    delete: async (key) => documents.delete(key),
  };
}
