import { z } from 'zod';
import type { App } from '../routes.js';

/** For a route that is posted one text: as JSON, as a form's field, or as the whole body, since curl calls any body a form. */
export function textBody<Name extends string>(
  app: App,
  name: Name,
  text: z.ZodString,
): z.ZodType<Record<Name, string>> {
  app.addContentTypeParser('application/x-www-form-urlencoded', { parseAs: 'string' }, (_request, body, done) =>
    done(null, new URLSearchParams(body.toString()).get(name) ?? body.toString()),
  );
  const shape = z.object({ [name]: text }) as z.ZodType as z.ZodType<Record<Name, string>>;
  return z.preprocess((given) => (typeof given === 'string' ? { [name]: given } : given), shape);
}
