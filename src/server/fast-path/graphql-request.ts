// Reads only the plain forms of a GraphQL request. Anything else gives undefined, and is Apollo's to judge.
import { isUtf8 } from 'node:buffer';
import secureJson from 'secure-json-parse';
import type { GraphqlRequest } from '../../graphql/compiled.js';

type Json = Readonly<Record<string, unknown>>;

const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function requestOf({ query, operationName, variables, extensions }: Json, isGet: boolean): GraphqlRequest | undefined {
  const name = operationName ?? undefined;
  const given = variables ?? {};
  const extras = extensions ?? {};
  if ((name !== undefined && typeof name !== 'string') || !isObject(given) || !isObject(extras)) return undefined;
  const { persistedQuery } = extras;
  if (typeof query === 'string' && persistedQuery === undefined)
    return { query, operationName: name, variables: given, isGet };
  if (query !== undefined || !isObject(persistedQuery)) return undefined;
  const { version, sha256Hash: hash } = persistedQuery;
  return version === 1 && typeof hash === 'string' ? { hash, operationName: name, variables: given, isGet } : undefined;
}

/** Only with one of these can JSON name a prototype, and the guard against that costs more than parsing does. */
const MAY_POISON = /\\u|__proto__|constructor/;

export function parseJson(text: string): unknown {
  try {
    return MAY_POISON.test(text) ? secureJson.parse(text) : JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function requestInBody(body: Buffer): GraphqlRequest | undefined {
  const parsed: unknown = isUtf8(body) && parseJson(body.toString());
  return isObject(parsed) ? requestOf(parsed, false) : undefined;
}

export function requestInUrl(url: string): GraphqlRequest | undefined {
  const fields: Record<string, unknown> = Object.create(null);
  for (const [name, text] of new URL(url, 'http://localhost').searchParams) {
    const isJson = name === 'variables' || name === 'extensions';
    const value = isJson ? parseJson(text) : text;
    if (name in fields || (isJson && !isObject(value))) return undefined;
    fields[name] = value;
  }
  return requestOf(fields, true);
}
