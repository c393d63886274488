import { z } from 'zod';
import { badInput } from '../../errors.js';
import { resolveAction } from '../../judge/judge.js';
import { parseLocale } from '../../text/locale.js';
import { partsResponses } from '../common/json-parts.js';
import { langParameter } from '../common/parameters.js';
import { readerLocale } from '../common/reader-locale.js';
import { errorShape } from '../common/shapes.js';
import type { Routes } from '../routes.js';
import { resolveActionShape } from './input-shapes.js';
import { verdictShape } from './replies.js';
import { verdictJson } from './verdict-json.js';

const inputErrorShape = errorShape.extend({ path: z.string().optional(), candidates: z.array(z.string()).optional() });

const schema = {
  tags: ['judge'],
  summary: 'Judges one action on a table of face-down cards',
  querystring: z.object({ lang: langParameter }),
  body: resolveActionShape,
  response: { ...partsResponses(verdictShape), '4xx': inputErrorShape } as Record<string, unknown>,
};

function askedLanguage(tag: unknown, path: string): string | undefined {
  if (tag == null || tag === '') return undefined;
  if (typeof tag === 'string' && parseLocale(tag)) return tag;
  throw badInput(`${path}: expected a language tag such as ru or pt-BR.`, { path });
}

export const resolveRoute: Routes = (app, services) => {
  // The rules module checks the body itself, and refuses a table past a limit before reading it.
  app.setValidatorCompiler(() => () => true);
  app.post('/actions/resolve', { schema }, async ({ body, query }, reply) => {
    const catalog = services.catalog.current;
    if (typeof body !== 'object' || !body) throw badInput('input: expected a JSON object.', { path: 'input' });
    const lang = askedLanguage(body.locale, 'locale') ?? askedLanguage(query.lang, 'lang');
    const locale = readerLocale(lang, reply, catalog);
    const json = await verdictJson(catalog, resolveAction(catalog, Object.assign({}, body, { locale })), locale);
    reply.type('application/json; charset=utf-8');
    return json;
  });
};
