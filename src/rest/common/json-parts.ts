// Replies that are put together from JSON which was written before.
import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { largeReply } from './large-reply.js';
import { failures } from './shapes.js';

/** The JSON of one item of a list, or of several with commas between them. */
export type JsonPart = string | Uint8Array;

const JSON_TYPE = 'application/json; charset=utf-8';
const COMMA = Buffer.from(',');
const ITEMS_IN_A_PART = 100;

export function* jsonItems<T>(items: readonly T[], objectOf: (item: T, index: number) => unknown): Generator<JsonPart> {
  for (let start = 0; start < items.length; start += ITEMS_IN_A_PART) {
    const objects = items.slice(start, start + ITEMS_IN_A_PART).map((item, at) => objectOf(item, start + at));
    yield JSON.stringify(objects).slice(1, -1);
  }
}

export function* eachAsJson(values: Iterable<unknown>): Generator<JsonPart> {
  for (const value of values) yield JSON.stringify(value);
}

/** For the schema of a route that sends parts: `shape` describes its reply, and does not type its handler. */
export function partsResponses(shape: unknown): Record<string, unknown> {
  return { 200: shape, ...failures };
}

type Lists = Record<string, Iterable<JsonPart> | undefined>;

function* objectParts(fields: { object: string }, lists: Lists): Generator<JsonPart> {
  yield JSON.stringify(fields).slice(0, -1);
  for (const [name, items] of Object.entries(lists)) {
    if (!items) continue;
    yield `,"${name}":[`;
    let count = 0;
    for (const item of items) {
      if (count++ > 0) yield COMMA;
      yield item;
    }
    yield ']';
  }
  yield '}';
}

/** The body for one object: `fields`, and then `lists`, whose items are made only as fast as they are read. */
export function jsonReply<Fields extends { object: string }>(
  reply: FastifyReply,
  fields: Fields,
  lists: Lists,
): Promise<Buffer | Readable> {
  reply.type(JSON_TYPE);
  return largeReply(objectParts(fields, lists));
}

/** As `jsonReply`, for lists that are short enough to send whole. */
export function wholeJsonReply<Fields extends { object: string }>(
  reply: FastifyReply,
  fields: Fields,
  lists: Lists,
): Buffer {
  reply.type(JSON_TYPE);
  return Buffer.concat(
    [...objectParts(fields, lists)].map((part) => (typeof part === 'string' ? Buffer.from(part) : part)),
  );
}
