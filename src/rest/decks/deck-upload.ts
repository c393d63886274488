// The ways in which a decklist arrives: as the body itself, in JSON, or from a form.

import { badInput } from '../../errors.js';
import { checkDeckSize } from '../../formats/decks/read-deck.js';
import { charsetOf } from '../../formats/open/encodings.js';
import { decodeText } from '../../formats/open/text.js';

function decode(bytes: Uint8Array, contentType: string, locale: string): string {
  checkDeckSize(bytes.length);
  return decodeText(bytes, { locale, encoding: charsetOf(contentType, bytes) });
}

async function fromForm(body: Buffer, contentType: string, locale: string): Promise<string> {
  const form = await new Response(body, { headers: { 'content-type': contentType } }).formData().catch(() => {
    throw badInput('The form data is malformed.');
  });
  const part = [...form.values()].find((value) => typeof value !== 'string' && value.size > 0) ?? form.get('list');
  if (!part) throw badInput('The form has neither a file nor a field `list`.');
  return typeof part === 'string' ? part : decode(new Uint8Array(await part.arrayBuffer()), part.type, locale);
}

function fromJson(body: Buffer): string {
  try {
    const { list } = JSON.parse(body.toString());
    if (typeof list === 'string') return list;
  } catch {
    // Refused below, as JSON of another shape is.
  }
  throw badInput('Expected JSON such as {"list": "4 Willbender"}. Or send the list itself as text/plain.');
}

export async function uploadedList(body: unknown, contentType: string, locale: string): Promise<string> {
  if (!Buffer.isBuffer(body) || body.length === 0) throw badInput('The request has no decklist in its body.');
  if (/^application\/json/i.test(contentType)) return fromJson(body);
  // curl calls any body a URL-encoded form.
  const isEncodedForm =
    /urlencoded/i.test(contentType) && /^(?:\w+=[^&\s]*&)*list=/.test(body.toString('latin1', 0, 1000));
  return isEncodedForm || /^multipart\//i.test(contentType)
    ? fromForm(body, contentType, locale)
    : decode(body, contentType, locale);
}
