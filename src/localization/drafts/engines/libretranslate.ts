// https://github.com/LibreTranslate/LibreTranslate takes no glossary and no context, but leaves marked HTML alone.
import { z } from 'zod';
import { fallbackChain, primaryLanguage } from '../../../text/locale.js';
import { inflectionOf } from '../../glossary/inflection.js';
import type { Engine, EngineOptions } from './engine.js';
import { protect, restoreAll } from './protect.js';
import { Service } from './service.js';

const translated = z.object({ translatedText: z.union([z.array(z.string()), z.string()]) });

export function libreTranslateEngine(options: EngineOptions): Engine {
  const { locale, key } = options;
  const service = new Service(options, /\/translate$/);
  // Its models' own codes, which old and new servers both take.
  const target = fallbackChain(locale).includes('zh-Hant') ? 'zt' : primaryLanguage(locale).replace(/^no$/, 'nb');
  // A term can be put in as it is only where words have no endings.
  const fixesTerms = inflectionOf(locale) === undefined;
  const markup = { tag: 'span', attributes: ' translate="no"', isParsed: true, fixesNames: true, fixesTerms };
  return {
    limits: { texts: 10, characters: 1500 },
    async translate(jobs) {
      const sent = jobs.map((job) => protect(job, markup));
      const body = { q: sent.map(({ text }) => text), source: 'en', target, format: 'html', api_key: key };
      const { translatedText } = await service.call('POST', '/translate', body, translated);
      return restoreAll(sent, [translatedText].flat());
    },
  };
}
