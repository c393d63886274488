import { rulingOptions } from '../common/ruling-reply.js';

/** For a route that answers as JSON, text or Markdown. */
export const chatOptions = rulingOptions.pick({ lang: true, format: true, split: true, pretty: true });
