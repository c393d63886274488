// The ways in which a decklist arrives: as the body itself, in JSON, or from a form.

import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Deck, DeckSource } from '../../decks/deck.js';
import { resolveDeck } from '../../decks/resolve-deck.js';
import { badInput } from '../../errors.js';
import { checkDeckSize } from '../../formats/decks/read-deck.js';
import { charsetOf } from '../../formats/open/encodings.js';
import { decodeText } from '../../formats/open/text.js';
import { checkFormSize, checkJsonSize } from '../common/body-size.js';

/** For a route's schema. */
export const TAKES_A_DECKLIST = {
  tags: ['decks'],
  description: 'Arena, MTGO, Moxfield, Archidekt, Cockatrice or CSV, in any language, up to 1 MB.',
  consumes: ['text/plain', 'application/json', 'multipart/form-data'],
  // It arrives as bytes, since a file may be in any encoding, so this describes the body and checks nothing.
  body: z.unknown().meta({
    description: 'The list itself; or, in JSON or a form, a field `list`.',
    anyOf: [{ type: 'string' }, { type: 'object', required: ['list'], properties: { list: { type: 'string' } } }],
  }),
};

function decode(bytes: Uint8Array, contentType: string, locale: string): string {
  checkDeckSize(bytes.length);
  return decodeText(bytes, { locale, encoding: charsetOf(contentType, bytes) });
}

async function fromForm(body: Buffer, contentType: string, locale: string): Promise<string> {
  checkFormSize(body.toString('latin1'), contentType);
  const form = await new Response(body, { headers: { 'content-type': contentType } }).formData().catch(() => {
    throw badInput('The form data is malformed.');
  });
  const part = [...form.values()].find((value) => typeof value !== 'string' && value.size > 0) ?? form.get('list');
  if (!part) throw badInput('The form has neither a file nor a field `list`.');
  return typeof part === 'string' ? part : decode(new Uint8Array(await part.arrayBuffer()), part.type, locale);
}

function fromJson(body: Buffer): string {
  const json = body.toString();
  checkJsonSize(json);
  try {
    const { list } = JSON.parse(json);
    if (typeof list === 'string') return list;
  } catch {
    // Refused below, as JSON of another shape is.
  }
  throw badInput('Expected JSON such as {"list": "4 Willbender"}. Or send the list itself as text/plain.');
}

async function uploadedList(body: unknown, contentType: string, locale: string): Promise<string> {
  if (!Buffer.isBuffer(body) || body.length === 0) throw badInput('The request has no decklist in its body.');
  if (/^application\/json/i.test(contentType)) return fromJson(body);
  // curl calls any body a URL-encoded form.
  const isEncodedForm =
    /urlencoded/i.test(contentType) && /^(?:\w+=[^&\s]*&)*list=/.test(body.toString('latin1', 0, 1000));
  return isEncodedForm || /^multipart\//i.test(contentType)
    ? fromForm(body, contentType, locale)
    : decode(body, contentType, locale);
}

export async function uploadedDeck(
  { body, headers }: FastifyRequest,
  source: DeckSource,
  locale: string,
): Promise<Deck> {
  return resolveDeck(source, await uploadedList(body, headers['content-type'] ?? '', locale), locale);
}
