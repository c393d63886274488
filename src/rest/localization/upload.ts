import { z } from 'zod';
import { authorize } from '../../access/roles.js';
import { badInput, UnmorphError } from '../../errors.js';
import { charsetOf } from '../../formats/open/encodings.js';
import { MAX_FILE_BYTES } from '../../formats/read.js';
import { namesOf, UPLOAD_FORMATS } from '../../formats/registry.js';
import { importUpload, type Uploader, uploadTooLarge } from '../../import/upload.js';
import { sendError } from '../errors.js';
import type { Routes } from '../routes.js';
import { requireToken } from './caller.js';
import { cardParameter, localeParameter } from './parameters.js';

// A bare `?dryRun` means yes.
const flag = z.enum(['true', 'false', '1', '0', '']).optional();
const isOn = (value: z.infer<typeof flag>): boolean => value === 'true' || value === '1' || value === '';

const counts = z.object({ added: z.int(), changed: z.int(), unchanged: z.int() });
const notices = z.array(z.object({ file: z.string(), line: z.int().optional(), message: z.string() }));

const schema = {
  summary: `Imports one file (${namesOf(UPLOAD_FORMATS)}), sent as the body, of at most 64 MB. Needs a token.`,
  tags: ['Translations'],
  // Strict, since a misspelt dryRun must not store anything.
  querystring: z.strictObject({
    locale: localeParameter.optional(),
    card: cardParameter.optional(),
    filename: z
      .string()
      .regex(/^\P{Cc}{1,200}$/u)
      .optional()
      .describe('Its name in messages. It can give the locale and a sheet’s card, as in lightform.ru.txt.'),
    encoding: z.string().min(1).optional().describe('Such as windows-1251. It overrules detection, as a charset does.'),
    dryRun: flag.describe('Report what would change, and store nothing.'),
    approve: flag.describe('Publish instead of waiting for review. Needs a reviewer.'),
  }),
  response: {
    200: z.object({
      dryRun: z.boolean(),
      translations: counts,
      awaitingReview: z.int(),
      approvedTranslations: z.int(),
      comments: z.int().describe('Notes in the file that became comments.'),
      changes: z
        .array(z.object({ line: z.int(), english: z.string(), before: z.string().nullable(), after: z.string() }))
        .describe('With dryRun: the first 1,000 translations that would be added or changed.'),
      glossaryTerms: counts,
      names: counts,
      paragraphs: counts.extend({ removed: z.int() }),
      waitingSheet: z
        .object({ id: z.string().nullable() })
        .nullable()
        .describe('Set for a sheet that waits for review. `paragraphs` is then what its approval would change.'),
      releaseNotes: z
        .array(
          z.object({
            id: z.string(),
            title: z.string(),
            date: z.string().nullable(),
            setCode: z.string().nullable(),
            outcome: z.enum(['published', 'waiting', 'unchanged']),
            linked: z.int(),
            held: z.int().describe('Paragraphs that a reviewer has to settle.'),
            unmatched: z.int().describe('Bullets that no English ruling resembles.'),
          }),
        )
        .describe('Has one entry if the file is a set’s release notes.'),
      skipped: z.record(z.string(), z.int()).describe('Counts by reason.'),
      conflicts: notices.describe('Not applied, because someone else’s edit came first.'),
      refused: notices.describe('Unknown, or failing a check.'),
      warnings: notices.describe('Stored, but worth a look.'),
    }),
  },
};

export const uploadRoutes: Routes = (app, services) => {
  // The format is told by content, whatever the client calls it.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
  app.post(
    '/translations/import',
    {
      schema,
      bodyLimit: MAX_FILE_BYTES,
      errorHandler: (error, request, reply) =>
        sendError(error.statusCode === 413 ? uploadTooLarge() : error, request, reply),
      // Before the body is read, so that a stranger cannot make the server hold a large one.
      onRequest: async (request, reply) => void (await requireToken(services, request, reply)),
    },
    async (request, reply) => {
      const { body, headers, query } = request;
      const person = await requireToken(services, request, reply);
      if (headers['content-type']?.startsWith('multipart/'))
        throw new UnmorphError(
          'UNSUPPORTED_MEDIA',
          'Send the file itself as the body, not as a form: curl --data-binary @FILE.',
        );
      if (!Buffer.isBuffer(body) || body.length === 0) throw badInput('The body is empty. Send the file as the body.');
      const { locale, card, filename = 'upload' } = query;
      const upload = {
        bytes: body,
        file: filename,
        locale,
        card,
        encoding: query.encoding ?? charsetOf(headers['content-type'], body),
        dryRun: isOn(query.dryRun),
        approve: isOn(query.approve),
      };
      const uploader: Uploader = { name: person.name, require: (role, tag) => void authorize(person, role, tag) };
      const report = await importUpload(services.database, uploader, upload);
      return schema.response[200].parse(report);
    },
  );
};
