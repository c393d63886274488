// Nothing else runs while a body is parsed, and a million small parts would take half a second. Call these first.
import type { FastifyBodyParser, FastifyInstance } from 'fastify';
import { badInput } from '../../errors.js';

/** No route takes a third as many. */
const MAX_VALUES = 100_000;
const MAX_FIELDS = 1000;
const QUICK_UP_TO_LENGTH = 100_000;

/** Commas and opening brackets outside strings stand for the values. */
export function checkJsonSize(json: string): void {
  if (json.length <= QUICK_UP_TO_LENGTH) return;
  let values = 0;
  let isInString = false;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '\\') at++;
    else if (character === '"') isInString = !isInString;
    else if (!isInString && (character === ',' || character === '[' || character === '{') && ++values > MAX_VALUES)
      throw badInput(`A JSON body may have ${MAX_VALUES.toLocaleString('en')} values at most.`);
  }
}

/** Fastify's own, after that check. */
export function jsonParser(app: Pick<FastifyInstance, 'getDefaultJsonParser'>): FastifyBodyParser<string> {
  const parse = app.getDefaultJsonParser('error', 'error');
  return (request, body, done) => {
    try {
      checkJsonSize(body);
    } catch (error) {
      return done(error as Error);
    }
    void parse(request, body, done);
  };
}

export function checkFormSize(form: string, contentType = ''): void {
  if (form.length <= QUICK_UP_TO_LENGTH) return;
  const starts = /^multipart\//i.test(contentType) ? /content-disposition/i : /&/;
  if (form.split(starts, MAX_FIELDS + 2).length > MAX_FIELDS + 1)
    throw badInput(`A form may have ${MAX_FIELDS.toLocaleString('en')} fields at most.`);
}
