import type { Catalog } from '../../catalog/catalog.js';
import type { Passage } from '../../catalog/rulings.js';
import { hasCode } from '../../errors.js';
import type { EngineKind } from '../../records/drafting.js';
import { foldPassage } from '../../text/passage-text.js';
import { standardSymbols } from '../../text/symbols.js';
import { wordsOf } from '../../text/words.js';
import { deepLEngine } from './engines/deepl.js';
import type { Engine, EngineOptions, Job } from './engines/engine.js';
import { libreTranslateEngine } from './engines/libretranslate.js';
import { openAiEngine } from './engines/openai.js';
import { BROKEN_TAG } from './engines/protect.js';
import { draftFailed } from './engines/service.js';
import { jobFor } from './jobs.js';
import type { Draft, Failure } from './store-drafts.js';

const ENGINES: Record<EngineKind, (options: EngineOptions) => Engine> = {
  openai: openAiEngine,
  deepl: deepLEngine,
  libretranslate: libreTranslateEngine,
};

export const engineName = (kind: EngineKind, model: string | undefined): string =>
  model && kind === 'openai' ? `${kind} (${model})` : kind;

/** What the checks that people's texts get would not stop. */
function flawOf(text: string, english: string, key: string | undefined): string | undefined {
  if (key && key.length >= 8 && text.includes(key)) return 'The engine’s text has the key in it.';
  if (BROKEN_TAG.test(text)) return 'The engine garbled the tags around a symbol or a name.';
  if (text.length > 4 * english.length + 200) return 'The engine’s text is several times as long as the English.';
  const isCopy = foldPassage(text) === foldPassage(english) && wordsOf(english).length > 3;
  return isCopy ? 'The engine sent the English back.' : undefined;
}

/** One request's passages: a text for each, or why there is none. */
export type Answer = { readonly drafts: Draft[]; readonly failures: Failure[]; readonly wasRefused?: true };

/** Asks one engine, in requests that it accepts. */
export class Drafter {
  readonly name: string;
  private readonly engine: Engine;
  private mostTexts: number;

  constructor(
    kind: EngineKind,
    private readonly catalog: Catalog,
    private readonly options: EngineOptions,
  ) {
    this.name = engineName(kind, options.model);
    this.engine = ENGINES[kind](options);
    this.mostTexts = this.engine.limits.texts;
  }

  /** Takes as many as one request holds off the list's start. */
  takeBatch(waiting: Passage[]): Passage[] {
    let characters = 0;
    const fits = waiting.slice(0, this.mostTexts).filter(({ text }) => {
      characters += text.length;
      return characters <= this.engine.limits.characters;
    });
    return waiting.splice(0, Math.max(1, fits.length));
  }

  /** A request that fails is halved until the passages at fault stand alone, so that they cost no others. */
  async *answers(batch: readonly Passage[]): AsyncGenerator<Answer> {
    const { locale, glossary } = this.options;
    yield* this.ask(batch.map((passage) => ({ passage, ...jobFor(this.catalog, passage, locale, glossary) })));
  }

  private async *ask(jobs: readonly (Job & { passage: Passage })[]): AsyncGenerator<Answer> {
    let texts: string[];
    try {
      texts = await this.engine.translate(jobs);
      if (texts.length !== jobs.length) throw draftFailed(`The engine sent ${texts.length} texts for ${jobs.length}.`);
    } catch (error) {
      if (!hasCode(error, 'NOT_APPLICABLE')) throw error;
      if (jobs.length === 1) {
        const failures = jobs.map(({ passage }) => ({ passage, reason: error.message }));
        return yield { drafts: [], failures, wasRefused: true };
      }
      const half = Math.ceil(jobs.length / 2);
      let isAnyAtFault = false;
      for (const some of [jobs.slice(0, half), jobs.slice(half)])
        for await (const answer of this.ask(some)) {
          isAnyAtFault ||= answer.wasRefused === true;
          yield answer;
        }
      // Then it was the size: a LibreTranslate server has limits of its own.
      const isTooLarge = !isAnyAtFault && [400, 413].includes(Number(error.details.fields?.status));
      if (isTooLarge) this.mostTexts = Math.min(this.mostTexts, half);
      return;
    }
    const answer: Answer = { drafts: [], failures: [] };
    for (const [index, { passage }] of jobs.entries()) {
      const text = standardSymbols(texts[index] ?? '').trim();
      const reason = flawOf(text, passage.text, this.options.key);
      if (reason) answer.failures.push({ passage, reason });
      else answer.drafts.push({ passage, text });
    }
    yield answer;
  }
}
