import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { formatsWriting, idsOf } from '../../formats/registry.js';
import {
  DELIMITERS,
  type ExportedFile,
  exportGlossary,
  exportTranslations,
} from '../../localization/exchange/export.js';
import { STATUSES } from '../../localization/queue/queue.js';
import { PASSAGE_KINDS } from '../../localization/texts/passages.js';
import type { Routes } from '../routes.js';
import { requireToken } from './caller.js';
import { cardParameter, localeParameter } from './parameters.js';

const delimiter = z
  .enum(Object.keys(DELIMITERS) as (keyof typeof DELIMITERS)[])
  .optional()
  .describe('For CSV. Without it: comma.');
const status = z.enum(STATUSES);

const translations = {
  summary: 'Downloads a locale’s translations, drafts included. Needs a token.',
  tags: ['Translations'],
  querystring: z.strictObject({
    locale: localeParameter,
    format: z.enum(idsOf(formatsWriting('translations', 'sheet'))),
    kind: z.enum(PASSAGE_KINDS).optional().describe('What to translate. Without it: RULING.'),
    card: cardParameter.optional(),
    set: z.string().optional().describe('A set’s code.'),
    status: z
      .union([status, z.array(status)])
      .optional()
      .describe('Only units with this queue status. May be repeated.'),
    delimiter,
  }),
};

const glossary = {
  summary: 'Downloads a locale’s glossary',
  tags: ['Translations'],
  querystring: z.strictObject({
    locale: localeParameter,
    format: z.enum(idsOf(formatsWriting('glossary'))),
    delimiter,
  }),
};

function sendFile(reply: FastifyReply, { name, mediaType, content }: ExportedFile): FastifyReply {
  return reply
    .type(typeof content === 'string' ? `${mediaType}; charset=utf-8` : mediaType)
    .header('content-disposition', `attachment; filename="${name}"`)
    .header('x-content-type-options', 'nosniff')
    .header('cache-control', 'private, no-store')
    .send(Buffer.from(content));
}

export const downloadRoutes: Routes = (app, services) => {
  const { database, catalog } = services;
  app.get(
    '/translations/export',
    { schema: translations, onRequest: async (request, reply) => void (await requireToken(services, request, reply)) },
    async ({ query }, reply) => {
      const statuses = [query.status ?? []].flat();
      return sendFile(reply, await exportTranslations(database, catalog.current, { ...query, statuses }));
    },
  );
  app.get('/glossary/export', { schema: glossary }, async ({ query }, reply) =>
    sendFile(reply, await exportGlossary(database, query)),
  );
};
