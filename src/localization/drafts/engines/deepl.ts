// DeepL's API, version 2: https://github.com/DeepLcom/openapi
import { createHash } from 'node:crypto';
import { z } from 'zod';
import { UnmorphError } from '../../../errors.js';
import { fallbackChain, primaryLanguage } from '../../../text/locale.js';
import type { Engine, EngineOptions, Job } from './engine.js';
import { protect, restoreAll } from './protect.js';
import { Service } from './service.js';

const translated = z.object({ translations: z.array(z.object({ text: z.string() })) });
const storedGlossary = z.object({ glossary_id: z.string(), name: z.string().optional() });
const storedGlossaries = z.object({ glossaries: z.array(storedGlossary) });

/** By our stored tags. Any other language is its own code, in capitals. */
const CODES: Record<string, string> = {
  pt: 'PT-BR',
  'pt-PT': 'PT-PT',
  'es-419': 'ES-419',
  'zh-Hans': 'ZH-HANS',
  'zh-Hant': 'ZH-HANT',
  no: 'NB',
};
/** A request may have 128 KiB. This and the texts' limit leave room for tags, and for three bytes a character. */
const MAX_CONTEXT_LENGTH = 8000;

/** DeepL keeps glossaries in the account and cannot edit them, so ours is found by a name that has its hash. */
async function glossaryId(service: Service, { locale, glossary }: EngineOptions): Promise<string> {
  const entries = glossary.flatMap(({ english, preferred: [term] }) => (term ? `${english}\t${term}` : [])).join('\n');
  const start = `Unmorph ${locale} `;
  const name = start + createHash('sha256').update(entries).digest('hex').slice(0, 12);
  const { glossaries } = await service.call('GET', '/v2/glossaries', undefined, storedGlossaries);
  const known = glossaries.find((each) => each.name === name);
  if (known) return known.glossary_id;
  for (const old of glossaries.filter((each) => each.name?.startsWith(start)))
    await service.call('DELETE', `/v2/glossaries/${encodeURIComponent(old.glossary_id)}`, undefined, z.unknown());
  const body = { name, source_lang: 'en', target_lang: primaryLanguage(locale), entries, entries_format: 'tsv' };
  return (await service.call('POST', '/v2/glossaries', body, storedGlossary)).glossary_id;
}

async function contextOf(jobs: readonly Job[]): Promise<string> {
  let context = 'Rules and rulings of the card game Magic: The Gathering.';
  for (const job of jobs) {
    const [nearest] = await job.examples();
    const longer = nearest ? `${context}\n${nearest.english}\n${nearest.approved}` : context;
    if (longer.length > MAX_CONTEXT_LENGTH) break;
    context = longer;
  }
  return context;
}

export function deepLEngine(options: EngineOptions): Engine {
  const { locale, onProgress } = options;
  const service = new Service(options, /\/v2(\/translate)?$/, 'DeepL-Auth-Key');
  const code = fallbackChain(locale).flatMap((tag) => CODES[tag] ?? [])[0] ?? primaryLanguage(locale).toUpperCase();
  let glossary: Promise<string | undefined> | undefined;
  const goOnWithout = (error: unknown): undefined => {
    if (!(error instanceof UnmorphError)) throw error;
    onProgress?.(`Going on without the glossary. ${error.message}`);
  };
  return {
    limits: { texts: 50, characters: 12_000 },
    async translate(jobs) {
      if (jobs.some(({ terms }) => terms.length > 0)) glossary ??= glossaryId(service, options).catch(goOnWithout);
      const sent = jobs.map((job) => protect(job, { tag: 'x', isParsed: true, fixesNames: true }));
      const body = {
        text: sent.map(({ text }) => text),
        source_lang: 'EN',
        target_lang: code,
        tag_handling: 'xml',
        ignore_tags: ['x'],
        // Otherwise a tag with text in it would end a sentence.
        outline_detection: false,
        context: await contextOf(jobs),
        glossary_id: await glossary,
      };
      const { translations } = await service.call('POST', '/v2/translate', body, translated);
      return restoreAll(
        sent,
        translations.map(({ text }) => text),
      );
    },
  };
}
