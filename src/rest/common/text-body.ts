import { z } from 'zod';
import type { App } from '../routes.js';
import { checkFormSize } from './body-size.js';

/** For a route that is posted one text: as JSON, as a form's field, or as the whole body, since curl calls any body a form. */
export function textBody<Name extends string>(
  app: App,
  name: Name,
  text: z.ZodString,
): z.ZodType<Record<Name, string>> {
  app.addContentTypeParser(
    'application/x-www-form-urlencoded',
    { parseAs: 'string' },
    async (_request: unknown, body: string) => {
      checkFormSize(body);
      return new URLSearchParams(body).get(name) ?? body;
    },
  );
  const shape = z.object({ [name]: text }) as z.ZodType as z.ZodType<Record<Name, string>>;
  return z.preprocess((given) => (typeof given === 'string' ? { [name]: given } : given), shape);
}
